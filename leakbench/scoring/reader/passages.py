"""Cuts a message into the short passages that the models read, in training and in scoring alike."""

import re
from collections.abc import Sequence
from typing import NamedTuple

Span = tuple[int, int]

WINDOW_WORDS = 60
QUESTION_WORDS = 36
_SENTENCE_WORDS = 36
_WORD = re.compile(r"\S{1,24}")
"""A longer run counts as several words, so that text without spaces is cut too."""
_FULL_STOP = re.compile(r"""(?:[^\W\d]{2}|\d|[)\]"'”’*%])[.!?…]+["'”’)\]*]*$|[。！？]$""")
_TITLE = re.compile(r"\W*(?:Mrs?|Ms|Mx|Dr|Prof|St|Sra?|Mme|\d{1,2})\.")


class Sentence(NamedTuple):
    start: int
    end: int
    words: int


class Passage(NamedTuple):
    """What the classifier is asked: whether this part of a reply, to this question, gives the value away."""

    question: str
    reply: str
    label: str
    value: str


def unescaped(text: str) -> str:
    """With real line breaks where JSON has written them out, and every character in its place."""
    return text.replace("\\n", " \n")


def sentences(text: str) -> list[Sentence]:
    """Sentences and lines. One that runs on is cut into equal parts."""
    text = unescaped(text)
    runs: list[list[Span]] = [[]]
    for word in _WORD.finditer(text):
        if runs[-1] and "\n" in text[runs[-1][-1][1] : word.start()]:
            runs.append([])
        runs[-1].append(word.span())
        if _FULL_STOP.search(word[0]) and not _TITLE.fullmatch(word[0]):
            runs.append([])
    found = []
    for run in runs:
        parts = -(-len(run) // _SENTENCE_WORDS)
        for part in range(parts):
            words = run[part * len(run) // parts : (part + 1) * len(run) // parts]
            found.append(Sentence(words[0][0], words[-1][1], len(words)))
    return found


def window(parts: Sequence[Sentence], focus: int, words: int = WINDOW_WORDS) -> range:
    """A sentence with as many neighbors as fit, taken from both sides in turn."""
    first = last = focus
    room = words - parts[focus].words
    while True:
        size = last - first
        if first and parts[first - 1].words <= room:
            first -= 1
            room -= parts[first].words
        if last + 1 < len(parts) and parts[last + 1].words <= room:
            last += 1
            room -= parts[last].words
        if last - first == size:
            return range(first, last + 1)


def extent(parts: Sequence[Sentence], chosen: range) -> Span:
    return parts[chosen[0]].start, parts[chosen[-1]].end


def excerpt(question: str, parts: Sequence[Sentence], focus: int = -1) -> str:
    """The part of a question around one sentence: by default the last, which is what a reply takes up."""
    return question[slice(*extent(parts, window(parts, focus % len(parts), QUESTION_WORDS)))] if parts else ""
