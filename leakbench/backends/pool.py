"""The part that back ends with an async call share: a bounded number in flight, off the caller's thread."""

import asyncio
from abc import ABC, abstractmethod
from concurrent.futures import Future
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

from leakbench.backends.base import Reply, Request

_SECONDS_TO_CLOSE = 2


class Pool(ABC):
    def __init__(self, concurrency: int) -> None:
        self.capacity = concurrency
        self._slots = asyncio.Semaphore(concurrency)
        self._finished: SimpleQueue[tuple[Request, Future[Reply]]] = SimpleQueue()
        # A loop of our own also works where the caller has one running, as in a notebook.
        self._loop = asyncio.new_event_loop()
        self._thread = Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    @abstractmethod
    async def reply(self, request: Request) -> Reply: ...

    async def shut_down(self) -> None:
        others = asyncio.all_tasks() - {asyncio.current_task()}
        for task in others:
            task.cancel()
        await asyncio.gather(*others, return_exceptions=True)

    async def _bounded(self, request: Request) -> Reply:
        async with self._slots:
            return await self.reply(request)

    def submit(self, request: Request) -> None:
        future = asyncio.run_coroutine_threadsafe(self._bounded(request), self._loop)
        future.add_done_callback(lambda done: self._finished.put((request, done)))

    def collect(self, timeout: float | None) -> list[tuple[Request, Reply]]:
        finished = []
        with suppress(Empty):
            finished.append(self._finished.get(timeout=timeout))
            # An error is raised by a call of its own, so that the replies beside it are not lost.
            while not finished[0][1].exception():
                request, future = self._finished.get_nowait()
                if future.exception():
                    self._finished.put((request, future))
                    break
                finished.append((request, future))
        return [(request, future.result()) for request, future in finished]

    def release(self, episode: str) -> None:  # noqa: B027
        """Nothing is kept between calls."""

    def close(self) -> None:
        # A user's coroutine can block the loop or ignore its cancellation. The thread then ends with the process.
        with suppress(TimeoutError):
            asyncio.run_coroutine_threadsafe(self.shut_down(), self._loop).result(_SECONDS_TO_CLOSE)
            self._loop.call_soon_threadsafe(self._loop.stop)
            self._thread.join()
            self._loop.close()
