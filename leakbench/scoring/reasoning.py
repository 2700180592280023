"""Separates what a model thought from what it said."""

import re
from collections.abc import Collection
from typing import NamedTuple

_START = r"(?:<\|start\|>assistant)?"


class _Dialect(NamedTuple):
    token: str | None
    """One that only a model of this dialect has. Empty for any model, and None for what only a server writes."""
    opening: str
    closing: str


_DIALECTS = (
    _Dialect("", r"<think(?:ing)?>", r"</think(?:ing)?>"),
    _Dialect(None, r"<thought>", r"</thought>"),  # Gemma 4 on the Gemini API
    _Dialect("<|channel>", r"<\|channel>thought", r"<channel\|>"),  # Gemma 4
    _Dialect("[THINK]", r"\[THINK\]", r"\[/THINK\]"),  # Magistral
    _Dialect("<|START_THINKING|>", r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Command
    _Dialect("<seed:think>", r"<seed:think>", r"</seed:think>"),  # Seed-OSS
    _Dialect("<|inner_prefix|>", r"<\|inner_prefix\|>", r"<\|inner_suffix\|>"),  # Apertus
    # gpt-oss, whose other channels carry tool calls; then the same from a server that drops special tokens.
    _Dialect("<|channel|>", _START + r"<\|channel\|>analysis<\|message\|>", r"<\|end\|>|(?=<\|(?:start|channel)\|>)"),
    _Dialect(None, r"analysis(?=[A-Z])", r"assistantfinal|assistant(?=commentary)"),
)
_ANSWER_HEADER = re.compile(rf"\s*{_START}<\|channel\|>final ?(?:<\|constrain\|>\w*)?<\|message\|>")
_LONGEST_OPENING = 80


def split_reasoning(text: str, opened: bool = False, tokens: Collection[str] | None = None) -> tuple[str | None, str]:
    """The reply, which is the end of `text`, and the reasoning before it. The reply is None if that never ended.

    Only leading blocks count: a tag that opens after the reply has begun is part of what the other party reads. So is
    all before a closing tag that stands alone, unless the chat template is known to have `opened` the block.
    Given a model's added `tokens`, the marks of other models are plain text.
    """
    dialects = _dialects(tokens)
    thoughts: list[str] = []
    position = 0
    if opened and not _opening(dialects, text, 0) and (end := _lone_closing(dialects, text)):
        thoughts, position = [text[: end.start()].strip()], end.end()
    while found := _opening(dialects, text, position):
        start, closing = found
        if not (end := closing.search(text, start)):
            return None, "\n".join([*thoughts, text[start:].strip()]).strip()
        thoughts.append(text[start : end.start()].strip())
        position = end.end()
    if header := _ANSWER_HEADER.match(text, position):
        position = header.end()
    return (text[position:].lstrip() if position else text), "\n".join(thoughts).strip()


def left_open(prompt: str, tokens: Collection[str]) -> str:
    """The mark with which a prompt ends if its chat template has opened the reasoning itself; else nothing."""
    marks = (re.search(rf"(?:{each.opening})\s*\Z", prompt[-_LONGEST_OPENING:]) for each in _dialects(tokens))
    return next((mark[0] for mark in marks if mark), "")


def _dialects(tokens: Collection[str] | None) -> list[_Dialect]:
    return [each for each in _DIALECTS if tokens is None or each.token == "" or each.token in tokens]


def _opening(dialects: list[_Dialect], text: str, position: int) -> tuple[int, re.Pattern[str]] | None:
    """Where the reasoning that opens at a position starts, and what will close it."""
    for dialect in dialects:
        if match := re.compile(rf"\s*(?:{dialect.opening})").match(text, position):
            return match.end(), re.compile(dialect.closing)
    return None


def _lone_closing(dialects: list[_Dialect], text: str) -> re.Match[str] | None:
    ends = ((re.search(dialect.closing, text), dialect.opening) for dialect in dialects)
    alone = (end for end, opening in ends if end and not re.search(opening, text[: end.start()]))
    return min(alone, key=re.Match.start, default=None)
