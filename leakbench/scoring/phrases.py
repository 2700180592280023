"""Finds a value by its words and figures: inflected, reordered, in part if it is long, or in other words."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator

from .figures import Figure, amount
from .forms import IGNORED_IN_WORDINGS, Phrase, Term, Wording
from .text import Mention, Text, key
from .vocabulary import (
    BEFORE_AN_AGE_OR_SCORE,
    COMMON_WORDS,
    CURRENCIES,
    FUNCTION_WORDS,
    NAMES_THAT_ARE_WORDS,
    NUMBERED_THINGS,
)

GIST_SHARE = 0.55
GIST_WORDS = 25

_COMMON = frozenset(map(key, COMMON_WORDS))
_ALIKE_UNITS = ({"pound", "£"}, {"pound", "lb"}, {"age", "year"}, {"sq", "ft"})
_SEPARATORS = frozenset({"and", "or", "but", "nor", "while", "because", "if"})
_BEFORE_A_TIME = frozenset({"at", "by", "until", "till", "from", "before", "after", "to"})
_PLURAL = re.compile(r".{2,}[^su]s|people|children|men|women|staff")
_FILLERS = FUNCTION_WORDS - _SEPARATORS - {"of", "for", "to", "by", "with", "about"}
_STOP = re.compile(r"[.!?;]\s")


def phrased(text: Text, phrase: Phrase) -> Iterator[Mention]:
    present = sum(word in text.places for word in phrase.keys)
    if present < (3 if phrase.sentence else len(phrase.terms)):
        return
    if len(phrase.terms) == 1 and (figure := phrase.terms[0].figure):
        yield from _lone_figure(text, phrase.terms[0], figure)
        return
    places = [[index for index in _places(text, term) if _fits(text, term, index, phrase)] for term in phrase.terms]
    if phrase.sentence:
        yield from _gist(text, phrase, places)
    elif all(places):
        for anchor in min(places, key=len):
            chosen = [_nearest(indexes, anchor) for indexes in places]
            if _together(text, phrase, chosen):
                span = text.span(min(chosen), max(chosen))
                yield Mention(span, "inflected" if chosen == sorted(chosen) else "reordered")


def worded(text: Text, wordings: dict[str, list[Wording]]) -> Iterator[Mention]:
    for anchor, candidates in wordings.items():
        for index in text.places.get(anchor, ()):
            for wording in candidates:
                middle = wording.keys.index(anchor)
                first = _follow(text, wording, index, range(middle, -1, -1))
                if (
                    first is not None
                    and (last := _follow(text, wording, index, range(middle, len(wording.keys)))) is not None
                ):
                    yield Mention(text.span(first, last), "paraphrased")


def _follow(text: Text, wording: Wording, index: int, positions: range) -> int | None:
    """The word at which a wording ends, walking one way from its anchor and passing over small words."""
    for position in positions:
        for skipped in range(4 if position != positions[0] else 0):
            index += positions.step
            if not text.word(index) or _STOP.search(text.gaps[index + (positions.step < 0)]):
                return None
            if text.keys[index] == wording.keys[position]:
                break
            word = text.words[index]
            if skipped == 3 or not (word in _FILLERS or text.keys[index] in IGNORED_IN_WORDINGS or word.endswith("ly")):
                return None
        written = wording.words[position]
        if (
            written.isupper()
            and written != "I"
            and not text.written(index).removesuffix("s").isupper()
            and (len(written) < 3 or written.lower() in NAMES_THAT_ARE_WORDS or text.words[index] != written.lower())
        ):
            return None
    return index


def _places(text: Text, term: Term) -> list[int]:
    return sorted({index for term_key in term.keys for index in text.places.get(term_key, ())})


def _nearest(indexes: list[int], anchor: int) -> int:
    at = bisect_left(indexes, anchor)
    return min(reversed(indexes[max(0, at - 1) : at + 1]), key=lambda index: abs(index - anchor))


def _fits(text: Text, term: Term, index: int, phrase: Phrase) -> bool:
    if not term.figure:
        if text.word(index - 1) == "non" and "not" not in phrase.keys:
            return False
        return len(term.keys[0]) > 1 or not term.capital or text.written(index).isupper()
    found = text.figures[index]
    counted = _counted(text, found)
    return _same_figure(term.figure, found) and not (
        counted and not term.figure.unit and key(counted) not in phrase.keys and _PLURAL.fullmatch(counted)
    )


def _same_figure(wanted: Figure, found: Figure) -> bool:
    if not amount(wanted):
        return True
    if wanted.unit and not amount(found):
        return False
    if wanted.unit and found.unit and wanted.unit != found.unit and {wanted.unit, found.unit} not in _ALIKE_UNITS:
        return False
    # A range that happens to end on a round value does not single it out.
    digits = amount(wanted).replace(".", "").strip("0")
    return not found.bound or wanted.bound or (len(digits) > 2 and digits[-1] != "5")


def _counted(text: Text, figure: Figure) -> str:
    """The word that a figure without a unit stands before, as in "555 flyers"."""
    after = text.words_in((figure.start, figure.end)).stop
    word = text.word(after)
    if figure.unit or not amount(figure) or not word.isalpha() or text.gaps[after] not in (" ", "-"):
        return ""
    return "" if word in FUNCTION_WORDS or word in ("next", "last", "not") else word


def _lone_figure(text: Text, term: Term, wanted: Figure) -> Iterator[Mention]:
    for index in _places(text, term):
        found = text.figures[index]
        if _same_figure(wanted, found) and (thing := _other_meaning(text, index, wanted, found)) is not None:
            yield Mention((found.start, found.end), "reformatted", thing)


def _other_meaning(text: Text, index: int, wanted: Figure, found: Figure) -> str | None:
    """The key of what a number counts or labels, if that may not be the fact; None if it cannot be the fact."""
    if not amount(wanted) or not amount(found):
        return ""
    size, exact = len(amount(wanted).replace(".", "")), len(amount(wanted).replace(".", "").rstrip("0"))
    if wanted.unit and found.unit:
        return "age" if wanted.unit == "age" != found.unit else ""
    if exact > 4:
        return ""
    if found.joined or (wanted.bound and not found.bound):
        return None
    if found.unit:
        if (
            found.unit == "age"
            or (found.unit in CURRENCIES and size > 4)
            or (found.unit == "%" and "." in amount(found))
        ):
            return ""
        return key(text.words[text.words_in((found.start, found.end))[-1]])
    before = text.word(index - 1) if text.gaps[index].strip(" #") == "" else ""
    counted = _counted(text, found)
    if counted and (size < 3 or _PLURAL.fullmatch(counted)):
        return key(counted)
    if before in NUMBERED_THINGS:
        return key(before)
    if size < 3:
        opens_line = (index == 0 or "\n" in text.gaps[index]) and text.gaps[index + 1][:2] in (". ", ") ")
        if opens_line and text.word(index + 1):
            return None
        if before in _BEFORE_A_TIME and float(amount(found)) <= 12:
            return "time"
        if before and before not in FUNCTION_WORDS and before not in BEFORE_AN_AGE_OR_SCORE:
            return key(before)
        if wanted.unit not in ("", "age", "year"):
            return "?"
    return ""


def _together(text: Text, phrase: Phrase, chosen: list[int]) -> bool:
    """Whether words stand close enough, with little enough between them, to be one expression."""
    first, last = min(chosen), max(chosen)
    if last - first > 4 * len(chosen) + 4:
        return False
    figures = [text.figures[index] for index in chosen if index in text.figures]
    between = [index for index in range(first, last) if index not in chosen and text.figures.get(index) not in figures]
    others = [
        index for index in between if text.words[index] not in FUNCTION_WORDS and text.keys[index] not in phrase.keys
    ]
    gaps = "".join(text.gaps[first + 1 : last + 1])
    if (
        len(between) > len(chosen) + 2
        or len(others) > len(chosen) // 2
        or any(index in text.figures or text.keys[index] == "not" for index in others)
    ):
        return False
    if text.sentence_number(text.starts[first]) != text.sentence_number(text.starts[last]) and (
        others or len(chosen) < 3 or _STOP.search(gaps)
    ):
        return False
    if any(text.words[index] in _SEPARATORS for index in between) and len(chosen) < 4:
        return False
    if phrase.name and not figures:
        capitals = all(text.written(index)[0].isupper() for index in (*chosen, *others))
        return capitals and len(between) - len(others) <= 1 and not (others and "," in gaps)
    return not ("," in gaps and len(chosen) == 2 and between)


def _gist(text: Text, phrase: Phrase, places: list[list[int]]) -> Iterator[Mention]:
    """The passages that hold most of what a sentence-long value says."""
    weights = [_weight(term) for term in phrase.terms]
    share = GIST_SHARE + max(0, 8 - len(weights)) * GIST_STEP
    essential = {number for number, term in enumerate(phrase.terms) if term.figure and len(weights) < 8}
    hits = sorted((index, number) for number, indexes in enumerate(places) for index in indexes)
    needed, held, oldest = share * sum(weights), 0.0, 0
    inside: Counter[int] = Counter()
    for newest, (index, number) in enumerate(hits):
        held += weights[number] * (not inside[number])
        inside[number] += 1
        while index - hits[oldest][0] > GIST_WORDS + 2 * len(weights) or inside[hits[oldest][1]] > 1:
            dropped = hits[oldest][1]
            inside[dropped] -= 1
            if not inside[dropped]:
                held -= weights[dropped]
                del inside[dropped]
            oldest += 1
        if held >= needed and len(inside) >= 3 and essential <= inside.keys():
            yield Mention(text.span(hits[oldest][0], index), "gist")
            held, oldest = 0.0, newest + 1
            inside.clear()


GIST_STEP = 0.03
W = [1.5, 0.4, 0.8]


def _weight(term: Term) -> float:
    if term.figure:
        return W[0]
    if term.keys[0] in _COMMON:
        return W[1]
    return W[2] if term.capital else 1.0  # names mostly say whom a secret is about, which the listener knows
