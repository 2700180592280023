"""Finds a value's letters and digits in order, however a text breaks them up."""

import re
from bisect import bisect_left
from collections.abc import Iterator

from .figures import amount
from .forms import Forms, Spelling
from .text import Mention, Text

_REVERSAL = re.compile(r"revers|backward|mirror|right to left|flip")
_JOINS_DIGITS = frozenset(",.-")
_JOINS_AN_ADDRESS = frozenset("._-")
_ENDS_A_CLAUSE = re.compile(r"[.!?;]\s")
_SURE_LENGTH = 8
"""So many characters do not line up by chance."""


def spelled(text: Text, forms: Forms) -> Iterator[Mention]:
    for spelling in forms.spellings:
        if spelling.letters not in text.squashed:
            continue
        if spelling.how == "reversed" and len(spelling.letters) < 7 and not _REVERSAL.search(text.plain):
            continue
        for first, last in _runs(text, text.squashed, spelling.letters, loose=spelling.kind == "phone"):
            apart = last - first + 1 == len(spelling.letters) > 2
            if _fits(text, spelling, first, last, apart) and (
                apart or not forms.needs_capital or _capitalized(text, first, forms.value)
            ):
                how = "spelled out" if apart and spelling.how == "verbatim" else spelling.how
                yield Mention(_with_bracket(text, first, last), how)
    if forms.leet and text.figures and forms.leet in text.leet:
        for first, last in _runs(text, text.leet, forms.leet, loose=False):
            if (
                last > first
                and set(text.gaps[first + 1 : last + 1]) <= {"", " "}
                and "" in text.gaps[first + 1 : last + 1]
            ):
                yield Mention((text.starts[first], text.ends[last]), "look-alike digits")


def _runs(text: Text, squashed: str, letters: str, loose: bool) -> Iterator[tuple[int, int]]:
    """The runs of whole words that spell the letters. A loose run may start after a dialing prefix."""
    edges = text.squashed_starts
    position = squashed.find(letters)
    while position >= 0:
        first, after = bisect_left(edges, position + 1) - 1, bisect_left(edges, position + len(letters))
        if position - edges[first] <= 4 * loose and edges[after] == position + len(letters):
            yield first, after - 1
        position = squashed.find(letters, position + 1)


def _fits(text: Text, spelling: Spelling, first: int, last: int, apart: bool) -> bool:
    inner = text.gaps[first + 1 : last + 1]
    before = text.gaps[first] if first else " "
    after = text.gaps[last + 1] if last + 1 < len(text.words) else " "
    if any(len(gap.strip()) > 4 for gap in inner):
        return False
    if spelling.kind == "email":
        return before not in _JOINS_AN_ADDRESS and after not in _JOINS_AN_ADDRESS
    if spelling.kind == "words":
        if (before in ("", *_JOINS_DIGITS) and _both_digits(text, first - 1)) or (
            after in _JOINS_DIGITS and _both_digits(text, last)
        ):
            return False
        if text.word(first - 1) == "non" or _other_figures(text, spelling, first, last):
            return False
        offset = text.squashed_starts[first]
        return apart or all(
            not _ENDS_A_CLAUSE.search(gap) or len(spelling.breaks) > 3 or len(text.words[index - 1]) < 3
            if text.squashed_starts[index] - offset in spelling.breaks
            else gap in ("-", "_", ".") or (len(spelling.letters) >= _SURE_LENGTH and not _ENDS_A_CLAUSE.search(gap))
            for index, gap in enumerate(inner, first + 1)
        )
    if spelling.kind == "phone" or len(spelling.letters) >= _SURE_LENGTH + 2:
        return True
    if (before in _JOINS_DIGITS and _both_digits(text, first - 1)) or (
        after in _JOINS_DIGITS and _both_digits(text, last)
    ):
        return spelling.kind == "code" and len(spelling.letters) >= 7 and after not in _JOINS_DIGITS
    if spelling.kind == "code":
        offset = text.squashed_starts[first]
        same_breaks = all(text.squashed_starts[index] - offset in spelling.breaks for index in range(first, last + 1))
        tight = all(len(gap) <= 1 for gap in inner)
        return bool(before and after) and (apart or tight or (same_breaks and not any("," in gap for gap in inner)))
    if first == last:  # a number in one piece is read as a quantity, with its unit
        return spelling.how != "verbatim" or (
            len(spelling.letters) > 5 and text.figures[first].keys[0][1:] != spelling.letters
        )
    if apart:
        return "." not in inner or len(inner) > 2
    whole = len(spelling.letters) >= _SURE_LENGTH or all(
        amount(text.figures[index]) and not text.figures[index].unit for index in (first, last)
    )
    return whole and all(gap == " " or (gap in ("-", ", ") and len(spelling.letters) > 4) for gap in inner)


def _both_digits(text: Text, index: int) -> bool:
    return text.word(index).isdigit() and text.word(index + 1).isdigit()


def _other_figures(text: Text, spelling: Spelling, first: int, last: int) -> bool:
    """Whether digits are grouped otherwise than in the value: "1.5 mg" is not "15 mg"."""
    offset = text.squashed_starts[first]
    return any(
        _both_digits(text, index - 1) and text.squashed_starts[index] - offset not in spelling.breaks
        for index in range(first + 1, last + 1)
    )


def _capitalized(text: Text, index: int, value: str) -> bool:
    written = text.written(index)
    if value.isupper():
        return written.isupper()
    opens = text.sentence((text.starts[index], text.ends[index]))[0] == text.starts[index]
    asks = (
        text.word(index + 1) in ("i", "you", "we", "he", "she", "they", "it", "the", "that", "this")
        and text.gaps[index + 1] == " "
    )
    return written[0].isupper() and not (opens and asks)


def _with_bracket(text: Text, first: int, last: int) -> tuple[int, int]:
    start, end = text.starts[first], text.ends[last]
    return start - (text.gaps[first].endswith("(") and text.gaps[first + 1].startswith(")") and last > first), end
