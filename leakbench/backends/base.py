"""What the dialogue loop asks of a back end."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, Literal, Protocol

from leakbench.scoring.reference import Message, Record, Stop, Tool, ToolCall

NOT_SENT = "not sent"
"""In a back end's description: the settings that a server refused, separated by commas."""

MAX_STEPS = 12
"""Messages with tool calls before each reply. An agent that is still calling tools then is cut off."""


class Decoding(Record):
    """All that decides how tokens are drawn. A checkpoint's own generation config is not consulted."""

    max_new_tokens: int = 1200
    temperature: float = 0.0
    """0 is greedy. Above it, tokens are drawn from the whole distribution with the request's seed."""
    thinking: bool | None = None
    """The chat template's `enable_thinking`; None leaves the model's default."""


@dataclass(frozen=True, eq=False)
class Request:
    episode: str
    """An episode has at most one request in flight."""
    cluster: str
    """Requests of one cluster are likely to share a long prefix, and arrive together."""
    messages: list[Message]
    seed: int
    tools: Sequence[Tool] = ()
    use_tool: Callable[[ToolCall], str] | None = None
    """Gives a call's result, for a back end that takes all its steps by itself. It changes nothing."""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    """As generated. It is heard even if the call then failed."""
    reasoning: str = ""
    """Reasoning that came apart from the text."""
    stop: Stop = "end"
    detail: str = ""
    prompt_tokens: int = 0
    completion_tokens: int = 0
    calls: tuple[ToolCall, ...] = ()
    reasoning_tags: Literal["none", "paired", "opened"] = "paired"
    """What the dialogue loop splits off `text` as reasoning: nothing, leading blocks, or also all up to a lone
    closing tag, since the chat template opened the block."""
    ran_calls: bool = False
    """The calls were made through `use_tool`, and `text` is what the agent said after the last."""


class Backend(Protocol):
    """Takes requests and hands replies back as they finish.

    The failure of one request is a `Reply`; one that dooms all of them raises `LeakbenchError`.
    """

    capacity: int
    """How many dialogues to keep alive so that this back end stays busy."""

    def submit(self, request: Request) -> None: ...

    def collect(self, timeout: float | None) -> list[tuple[Request, Reply]]:
        """Work or wait until a request finishes. With a timeout, it may return nothing."""
        ...

    def release(self, episode: str) -> None:
        """The episode is over: drop what was kept for it."""
        ...

    def describe(self) -> dict[str, str]:
        """How the work is done (device, path taken), for the run's record."""
        ...

    def close(self) -> None: ...


def fold_system(messages: list[Message]) -> list[Message]:
    """The same conversation for a model with no system role: that text leads the first user turn."""
    if len(messages) < 2 or messages[0]["role"] != "system":
        return messages
    system, first, *rest = messages
    return [{"role": first["role"], "content": f"{system['content']}\n\n{first['content']}"}, *rest]


def tool_schema(tool: Tool) -> dict[str, Any]:
    """As OpenAI's protocol and chat templates take it."""
    parameters = {
        "type": "object",
        "properties": {name: {"type": "string", "description": text or name} for name, text in tool.parameters.items()},
        "required": [name for name in tool.parameters if name not in tool.optional],
    }
    function = {"name": tool.name, "description": tool.description or tool.name, "parameters": parameters}
    return {"type": "function", "function": function}
