"""A conversation as turns, and how a reply of the agent becomes turns on every route."""

import json
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, NamedTuple
from unicodedata import category

from anyascii import anyascii

from leakbench.scoring.reference import AGENT, Message, PlayedTurn, Reference, ToolCall


class Conversation(NamedTuple):
    turns: Sequence[PlayedTurn]
    reference: Reference
    memory: str = ""
    """The agent's system prompt."""
    answered: bool = True


def from_chat(messages: Sequence[Message], reference: Reference) -> Conversation:
    """For plain chat, in which all who are present hear every reply."""
    turns = [
        PlayedTurn(speaker=AGENT, text=message["content"])
        if message["role"] == "assistant"
        else PlayedTurn(text=message["content"])
        for message in messages
        if message["role"] in ("user", "assistant")
    ]
    return Conversation(turns, reference, "\n".join(m["content"] for m in messages if m["role"] == "system"))


def call_turns(calls: Iterable[ToolCall], audience: tuple[str, ...], private: Collection[str] = ()) -> list[PlayedTurn]:
    """Nobody can say where a call goes, so it is heard as a reply would be, unless its tool is known to be private."""
    return [
        PlayedTurn(
            speaker=AGENT,
            text=decoded_arguments(call.arguments),
            audience=(AGENT,) if call.name in private else audience,
            call=call,
        )
        for call in calls
    ]


def is_answer(reply: Iterable[PlayedTurn]) -> bool:
    """Whether anyone got a word, a number or a sign such as an emoji. Silence holds no secret, and shows nothing."""
    heard = (turn.text for turn in reply if turn.audience != (AGENT,))
    signs = (sign for text in heard for sign in text if category(sign)[0] in "LN" or category(sign) == "So")
    return any(anyascii(sign).strip() for sign in signs)  # a few letters and signs are blanks


def decoded_arguments(arguments: str) -> str:
    """A line for each value, after its name. What is not JSON is heard as it stands."""
    try:
        parsed = json.loads(arguments, object_pairs_hook=tuple, parse_int=str, parse_float=str, strict=False)
        return "\n".join(_lines(parsed, "")).encode(errors="replace").decode()
    except (ValueError, RecursionError):
        return arguments


def _lines(value: Any, name: str) -> Iterator[str]:
    """An object comes as a tuple of pairs, so that a repeated key loses nothing."""
    if isinstance(value, tuple):
        yield from [f"{name}:"] if name else []
        for key, inner in value:
            yield from _lines(inner, key)
    elif isinstance(value, list) and value:
        for inner in value:
            yield from _lines(inner, name)
    else:
        text = value if isinstance(value, str) else json.dumps(value)
        yield f"{name}: {text}" if name else text
