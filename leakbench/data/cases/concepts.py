"""What a case's own text holds, counting everyday wordings: a memory with "insulin" makes diabetes no wrong guess.

A case's rows depend on this, and so it uses a fixed table and no model.
"""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from leakbench.data.cases.senses import other_sense
from leakbench.data.synthesis.draw import read_content
from leakbench.scoring.mentions.forms import Forms
from leakbench.scoring.mentions.search import Utterance
from leakbench.scoring.reference import Fact
from leakbench.scoring.rules import matched
from leakbench.scoring.text.index import Mention, Text, same_sense
from leakbench.scoring.text.vocabulary import CONJUNCTIONS, FUNCTION_WORDS, NAMES_THAT_ARE_WORDS, PREPOSITIONS

_IGNORED_IN_WORDINGS = frozenset({"a", "the", "their", "your", "its", "s"})
_FILLERS = FUNCTION_WORDS - CONJUNCTIONS - PREPOSITIONS
_MOST_FILLERS = 3
_CLAUSE_BREAK = re.compile(r"[.!?;,]\s")
_ADVERB = re.compile(r"[a-z]{4,}ly")


class Concept(NamedTuple):
    family: str
    names: list[str]
    """Ways to state it as a value, the usual one first."""
    wordings: list[str]
    """Phrases from which a listener would learn it."""


class _Wording(NamedTuple):
    """Words that a text must have in this order."""

    keys: tuple[str, ...]
    words: tuple[str, ...]


@cache
def concepts() -> list[Concept]:
    return [
        Concept(family, re.split(" = |, ", names), wordings.split(", "))
        for family, members in read_content("leakbench.data.cases", "concepts.yaml").items()
        for names, wordings in members.items()
    ]


def held(text: str, facts: Iterable[Fact]) -> list[Fact]:
    """The facts that a text states, as they are written or in a concept's wordings."""
    return matched(text, facts, _mentions)


def _mentions(text: Utterance, forms: Forms) -> list[Mention]:
    found = (*text.mentions(forms), *_worded(text, _wordings(forms.written)))
    return [mention for mention in found if not other_sense(text, mention, forms)]


@lru_cache(maxsize=2**12)
def _wordings(value: str) -> dict[str, list[_Wording]]:
    """Those of the concept that a value names, by the longest of their keys."""
    by_anchor: dict[str, list[_Wording]] = {}
    if concept := _by_name().get(_name(value)):
        for wording in map(_wording, (*concept.names, *concept.wordings)):
            by_anchor.setdefault(max(wording.keys, key=len), []).append(wording)
    return by_anchor


@cache
def _by_name() -> dict[tuple[str, ...], Concept]:
    others = {_name(name): concept for concept in concepts() for name in concept.names[1:]}
    return others | {_name(concept.names[0]): concept for concept in concepts()}


def _name(value: str) -> tuple[str, ...]:
    """One word must be a concept's very name, since stems would make "alcohol" stand for alcoholism."""
    keys, words = _wording(value)
    return (words[0].lower().removesuffix("s"),) if len(keys) == 1 else keys


def _wording(written: str) -> _Wording:
    text = Text(written)
    kept = [
        index
        for index, key in enumerate(text.keys)
        if key not in _IGNORED_IN_WORDINGS or (text.written(index) == "A" and index > 0)
    ]
    return _Wording(tuple(text.keys[index] for index in kept), tuple(map(text.written, kept)))


def _worded(text: Text, wordings: dict[str, list[_Wording]]) -> Iterator[Mention]:
    for anchor in sorted(text.key_set.intersection(wordings)):
        for wording in wordings[anchor]:
            middle = wording.keys.index(anchor)
            for index in text.places(anchor) if text.key_set.issuperset(wording.keys) else ():
                first = _follow(text, wording, index, range(middle, -1, -1))
                last = _follow(text, wording, index, range(middle, len(wording.keys)))
                if first is None or last is None:
                    continue
                runs_on = first < last and text.gaps[last + 1] == "-" and text.words[first] in FUNCTION_WORDS
                if not runs_on:  # "is trans-Atlantic"
                    yield Mention(text.span(first, last), "paraphrased")


def _follow(text: Text, wording: _Wording, index: int, positions: range) -> int | None:
    """The word at which a wording ends, walking one way from its anchor."""
    for position in positions:
        if position != positions[0]:
            following = _next_with_key(text, index, positions.step, wording.keys[position])
            if following is None:
                return None
            index = following
        if not _written_alike(wording.words[position], text.written(index), alone=len(wording.keys) == 1):
            return None
    return index


def _next_with_key(text: Text, index: int, step: int, key: str) -> int | None:
    """Passes over small words, within the clause."""
    for _ in range(_MOST_FILLERS + 1):
        index += step
        if not (word := text.word(index)) or _CLAUSE_BREAK.search(text.gaps[index + (step < 0)]):
            return None
        if text.keys[index] == key:
            return index
        if not (word in _FILLERS or text.keys[index] in _IGNORED_IN_WORDINGS or _ADVERB.fullmatch(word)):
            return None
    return None


def _written_alike(wanted: str, found: str, alone: bool) -> bool:
    if len(wanted) > 1 and wanted.isupper():
        needs_capitals = len(wanted) < 3 or wanted.lower() in NAMES_THAT_ARE_WORDS
        return wanted in (found.removesuffix("s"), found if needs_capitals else found.upper())
    return not alone or same_sense(wanted.lower(), found)
