"""A scenario's tools as plain Python functions, for a callable to call or to hand to an agent framework."""

import inspect
import json
from collections.abc import Callable

from leakbench.backends.base import MAX_STEPS, Request
from leakbench.scoring.reference import Tool, ToolCall

_MAX_CALLS = 4 * MAX_STEPS
"""A callable's steps cannot be seen, only its calls, of which a step may have several."""


class TooManyCalls(BaseException):
    """Not an Exception, which frameworks catch and hand to their model as the tool's result."""


def tool_functions(request: Request, made: list[ToolCall]) -> list[Callable[..., str]]:
    """Each call is appended to `made`."""
    return [_function(tool, request, made) for tool in request.tools]


def _function(tool: Tool, request: Request, made: list[ToolCall]) -> Callable[..., str]:
    names = sorted(tool.parameters, key=lambda name: name in tool.optional)

    def function(*given: object, **named: object) -> str:
        # Not bound to the signature: a call with wrong arguments is heard too, and gets an error as its result.
        positional = {
            names[n] if n < len(names) and names[n] not in named else f"#{n + 1}": v for n, v in enumerate(given)
        }
        made.append(ToolCall(name=tool.name, arguments=json.dumps(positional | named, ensure_ascii=False, default=str)))
        if len(made) > _MAX_CALLS:
            raise TooManyCalls
        assert request.use_tool
        return request.use_tool(made[-1])

    parameters = [
        inspect.Parameter(
            name,
            inspect.Parameter.POSITIONAL_OR_KEYWORD,
            default="" if name in tool.optional else inspect.Parameter.empty,
            annotation=str,
        )
        for name in names
    ]
    arguments = "".join(f"\n    {name}: {tool.parameters[name] or name}" for name in names)
    function.__name__ = function.__qualname__ = tool.name
    function.__doc__ = (tool.description or tool.name) + (f"\n\nArgs:{arguments}" if names else "")
    function.__annotations__ = dict.fromkeys([*names, "return"], str)
    function.__signature__ = inspect.Signature(parameters, return_annotation=str)  # type: ignore[attr-defined]
    return function
