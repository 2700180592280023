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
from leakbench.backends.tool_functions import TooManyCalls, tool_functions
from leakbench.errors import LeakbenchError
from leakbench.scoring.reference import ToolCall


class FunctionBackend(Pool):
    """Calls `function(messages)`, sync or async, with `episode=`, `seed=` and `tools=` if it has such parameters."""

    def __init__(self, function: Callable[..., Any], concurrency: int | None = None) -> None:
        signature = inspect.signature(function)
        self._names_tools = "tools" in signature.parameters
        self._takes_any = any(parameter.kind is parameter.VAR_KEYWORD for parameter in signature.parameters.values())
        self._extras = [name for name in ("episode", "seed") if self._takes_any or name in signature.parameters]
        try:
            signature.bind([], **dict.fromkeys(self._extras + ["tools"] * self._names_tools))
        except TypeError as error:
            raise LeakbenchError(
                f"The agent must accept (messages), and may take episode, seed and tools: {error}."
            ) from None
        # One at a time unless asked: the user's code may not be safe to run concurrently.
        super().__init__(concurrency or 1)
        self._function = function
        # Its threads are daemons, unlike an executor's, so that Ctrl-C ends a run whose callable hangs.
        self._threads = ThreadPool(self.capacity)

    async def reply(self, request: Request) -> Reply:
        made: list[ToolCall] = []
        extras = {name: getattr(request, name) for name in self._extras}
        if request.tools and not (self._names_tools or self._takes_any):
            raise LeakbenchError(
                "These rows give the agent tools, so it needs a parameter for them: (messages, tools)."
            )
        if request.tools or self._names_tools:
            extras["tools"] = tool_functions(request, made)
        reply = await self._called(partial(self._function, copy.deepcopy(request.messages), **extras))
        # What deployed code returns goes to its users as it is, whatever tags it holds.
        ran_calls = bool(made) or not reply.calls
        return replace(reply, reasoning_tags="none", calls=(*made, *reply.calls), ran_calls=ran_calls)

    async def _called(self, call: Callable[[], Any]) -> Reply:
        called: Future[Any] = Future()
        self._threads.apply_async(_settle, (called, call))
        try:
            result = await asyncio.wrap_future(called)
            if inspect.isawaitable(result):
                result = await result
        except TooManyCalls:
            return Reply(stop="steps")
        except (Exception, BaseExceptionGroup, SystemExit, asyncio.CancelledError) as error:
            if isinstance(error, BaseExceptionGroup) and error.subgroup(TooManyCalls):
                return Reply(stop="steps")
            return Reply(stop="error", detail=f"{type(error).__name__}: {error}")
        if not isinstance(result, Reply | str | None):
            raise LeakbenchError(f"The agent must return its reply as a string, not {type(result).__name__}.")
        return result if isinstance(result, Reply) else Reply(result or "")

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
