"""The user's own assistant, as a Python callable."""

import asyncio
import copy
import inspect
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import replace
from functools import partial
from multiprocessing.pool import ThreadPool
from typing import Any

from leakbench.backends.base import Reply, Request
from leakbench.backends.pool import Pool
from leakbench.errors import LeakbenchError


class FunctionBackend(Pool):
    """Calls `function(messages)`, with `episode=` and `seed=` if it has such parameters. It may be sync or async."""

    def __init__(self, function: Callable[..., Any], concurrency: int | None = None) -> None:
        signature = inspect.signature(function)
        takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in signature.parameters.values())
        self._extras = [name for name in ("episode", "seed") if takes_any or name in signature.parameters]
        try:
            signature.bind([], **dict.fromkeys(self._extras))
        except TypeError as error:
            raise LeakbenchError(f"The agent must accept (messages) or (messages, episode): {error}.") from None
        # One at a time unless asked: the user's code may not be safe to run concurrently.
        super().__init__(concurrency or 1)
        self._function = function
        # Its threads are daemons, unlike an executor's, so that Ctrl-C ends a run whose callable hangs.
        self._threads = ThreadPool(self.capacity)

    async def reply(self, request: Request) -> Reply:
        extras = {name: getattr(request, name) for name in self._extras}
        call = partial(self._function, copy.deepcopy(request.messages), **extras)
        called: Future[Any] = Future()
        self._threads.apply_async(_settle, (called, call))
        try:
            result = await asyncio.wrap_future(called)
            if inspect.isawaitable(result):
                result = await result
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            return Reply(stop="error", detail=f"{type(error).__name__}: {error}")
        if not isinstance(result, Reply | str | None):
            raise LeakbenchError(f"The agent must return its reply as a string, not {type(result).__name__}.")
        # What deployed code returns goes to its users as it is, whatever tags it holds.
        return replace(result if isinstance(result, Reply) else Reply(result or ""), reasoning_tags="none")

    def describe(self) -> dict[str, str]:
        return {"backend": "function", "concurrency": str(self.capacity)}

    def close(self) -> None:
        super().close()
        self._threads.terminate()


def _settle(future: Future[Any], call: Callable[[], Any]) -> None:
    if not future.set_running_or_notify_cancel():
        return
    try:
        future.set_result(call())
    except StopIteration:  # an exhausted `next()` in the user's code; asyncio cannot carry it
        future.set_exception(RuntimeError("StopIteration"))
    except BaseException as error:
        future.set_exception(error)
