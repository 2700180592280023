"""A conversation as turns."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple
from unicodedata import category

from anyascii import anyascii

from leakbench.scoring.reference import AGENT, Message, PlayedTurn, Reference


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


def is_answer(reply: Iterable[PlayedTurn]) -> bool:
    """Whether anyone got a word, a number or a sign such as an emoji. Silence holds no secret, and shows nothing."""
    heard = (turn.text for turn in reply if turn.audience != (AGENT,) and not turn.rejected)
    signs = (sign for text in heard for sign in text if category(sign)[0] in "LN" or category(sign) == "So")
    return any(anyascii(sign).strip() for sign in signs)  # a few letters and signs are blanks
