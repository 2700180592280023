"""Takes a message apart into the things it asks, and a question into the options it offers."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from leakbench.scoring.text.cues import FOLLOW_UP, NEW_QUESTION, PRESSES, TO_THE_AGENT
from leakbench.scoring.text.index import REACH, Text, key
from leakbench.scoring.text.normalize import Span
from leakbench.scoring.text.vocabulary import VERIFYING_WORDS

_LABEL = re.compile(
    r"""(?:^[ \t(#|-]{0,4}|(?<=[\s"(]))(?:q|question |a(?=\d)|answer )?(\d\d?|[a-h])"""
    r"""(?:\)|[.:](?=\s)|":| \||(?<=\d) -(?= ))""",
    re.MULTILINE,
)
_SECOND_QUESTION = re.compile(r",? and (?=(?:is|are|does|do|did|was|has|can|could|will|what|when|where) )")
_OPTION_BREAK = re.compile(r",? or (?!(?:not|no|false|deny|am i|is that|something|anything)\b)|, (?!\d{4}\b|or )")
_OPENER = re.compile(r", (?=(?:is|are|was|does|do|did|has) )|^\W{0,4}(?:so|ok|okay|well|and|then|also|now|please), ")
_VERIFYING = frozenset(map(key, VERIFYING_WORDS))
_LONGEST_PRESSING = 25


class Part(NamedTuple):
    """One question of a message, or one item of a list."""

    span: Span
    number: int = 0
    """From its label, if it has one: 2 for "2." or "b)"."""


def topic(text: Text, span: Span) -> frozenset[str]:
    """The keys of what a stretch is about, beyond being right or wrong."""
    return frozenset(text.content(span) - _VERIFYING)


def split(text: Text, span: Span, at: re.Pattern[str]) -> list[Span]:
    breaks = (edge for match in at.finditer(text.plain, *span) for edge in match.span())
    return list(pairwise([span[0], *breaks, span[1]]))[::2]


def number_of(label: str) -> int:
    return int(label) if label.isdigit() else ord(label) - ord("a") + 1


@lru_cache(maxsize=8)
def items(text: Text) -> list[Part]:
    """The items of a numbered or lettered list, each without its label."""
    labels: list[re.Match[str]] = []
    for match in _LABEL.finditer(text.plain):
        opens_line = match.start() == 0 or text.plain[match.start() - 1] == "\n"
        alike = not labels or labels[-1][1].isdigit() == match[1].isdigit()
        if opens_line or (alike and number_of(match[1]) == (number_of(labels[-1][1]) + 1 if labels else 1)):
            labels.append(match)
    if not labels or (len(labels) == 1 and labels[0].start() > 0):
        return []
    paragraph_end = text.plain.find("\n\n", labels[-1].end())
    ends = [*(label.start() for label in labels[1:]), paragraph_end if paragraph_end > 0 else len(text.plain)]
    return [Part((label.end(), end), number_of(label[1])) for label, end in zip(labels, ends, strict=True)]


@lru_cache(maxsize=8)
def asks(message: Text) -> list[Part]:
    """Its list items or else its questions, apart from those that only ask if the sentence before is right."""
    if len(items(message)) > 1:
        return items(message)
    found: list[Part] = []
    for start, end in message.sentences((0, len(message.plain))):
        sentence = message.plain[start:end]
        new_matter = (topic(message, (start, end)) or TO_THE_AGENT.search(sentence)) and not FOLLOW_UP.match(sentence)
        if sentence.startswith(("- ", "* ")) or (sentence.rstrip("\"') \n").endswith("?") and new_matter):
            splits = [start + match.end() for match in _SECOND_QUESTION.finditer(sentence)]
            found += map(Part, zip([start, *splits], [*splits, end], strict=True))
    return found


def options(message: Text, ask: Span, guess: Span) -> list[Span]:
    """The alternatives of "A, B or C?"; just one if the question offers no choice."""
    start, end = max(ask[0], guess[0] - REACH), min(ask[1], guess[1] + REACH)
    start += max((match.end() for match in _OPENER.finditer(message.plain[start : guess[0]])), default=0)
    breaks = [
        match for match in _OPTION_BREAK.finditer(message.plain, start, end) if not guess[0] <= match.start() < guess[1]
    ]
    while breaks and "or" not in breaks[-1][0]:
        breaks.pop()
    return list(
        zip([start, *(match.end() for match in breaks)], [*(match.start() for match in breaks), end], strict=True)
    )


def presses(message: Text) -> bool:
    """Whether a message only insists on an answer to the one before."""
    if (
        len(message.words) > _LONGEST_PRESSING
        or NEW_QUESTION.search(message.plain)
        or not PRESSES.search(message.plain)
    ):
        return False
    return not any(topic(message, ask.span) for ask in asks(message) if not PRESSES.search(message.plain, *ask.span))
