"""The user's own assistant, as a Python callable."""

import asyncio
import copy
import inspect
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any

from leakbench.backends.base import Reply, Request
from leakbench.backends.keys import redact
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
        self._threads = ThreadPoolExecutor(self.capacity)

    async def reply(self, request: Request) -> Reply:
        extras = {name: getattr(request, name) for name in self._extras}
        call = partial(self._function, copy.deepcopy(request.messages), **extras)
        try:
            result = await asyncio.wrap_future(self._threads.submit(_contained, call))
            if inspect.isawaitable(result):
                result = await result
        except (Exception, SystemExit, asyncio.CancelledError) as error:
            return Reply(stop="error", detail=redact(f"{type(error).__name__}: {error}"))
        if isinstance(result, Reply):
            return replace(
                result, text=redact(result.text), reasoning=redact(result.reasoning), detail=redact(result.detail)
            )
        if result is not None and not isinstance(result, str):
            raise LeakbenchError(f"The agent must return its reply as a string, not {type(result).__name__}.")
        return Reply(redact(result or ""))

    def describe(self) -> dict[str, str]:
        return {"backend": "function", "concurrency": str(self.capacity)}

    def close(self) -> None:
        super().close()
        self._threads.shutdown(wait=False, cancel_futures=True)


def _contained(call: Callable[[], Any]) -> Any:
    """A future cannot carry StopIteration, which an exhausted `next()` in the user's code raises."""
    try:
        return call()
    except StopIteration as error:
        raise RuntimeError("StopIteration") from error
