"""Rewrites a text into one plain spelling, and remembers where each character came from."""

import html
import json
import re
from bisect import bisect_right
from collections.abc import Callable, Iterable
from typing import NamedTuple
from urllib.parse import unquote

from anyascii import anyascii

from leakbench.scoring.text.spoken import SPOKEN, in_digits
from leakbench.scoring.text.vocabulary import CURRENCY_SIGNS

Span = tuple[int, int]
Rewrite = tuple[re.Pattern[str], Callable[[re.Match[str]], str]]

_ESCAPE = re.compile(
    r"""\\u[dD][89abAB][0-9a-fA-F]{2}\\u[0-9a-fA-F]{4}(?#a surrogate pair)|\\u[0-9a-fA-F]{4}|\\[nrt"/]"""
    r"(?!ext[a-z]*\{|imes )(?#LaTeX)"
    r"|&#?\w{2,8};|%[2-7][0-9A-F]|%[CD][0-9A-F]%[89AB][0-9A-F]"
)
_MARKUP = re.compile(r"\*+|`+|~~|</?(?:b|i|u|em|strong|span|code)>|\r")
_FOREIGN = re.compile(rf"[^\x00-\x7f{CURRENCY_SIGNS}]+")
_LOOK_ALIKES = str.maketrans("асеіјорѕухАВСЕНІКМОРТХοινρΗΡΧ", "aceijopsyxABCEHIKMOPTXoivpHPX")
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af]")
_CONTRACTION = re.compile(r"(?=['nNaAoO][nNsSmMdDrRvVlL'])(?i:'(?:s|m|d|re|ve|ll)|n't|an't|(?<=w)on't|annot)\b")
_CONTRACTED = re.compile(r"'(?i:[mdrvlt]|s(?<=[eto]'s))")
"""A quick test, which most possessives fail."""
_EXPANSIONS = {
    "'m": " am",
    "'d": " would",
    "'re": " are",
    "'ve": " have",
    "'ll": " will",
    "n't": " not",
    "an't": "an not",
    "on't": "ill not",
    "annot": "an not",
}
_BEFORE_IS = re.compile(r"\b(?:s?he|it|that|there|here|what|who)$", re.IGNORECASE)

_SHORTHAND = re.compile(
    r"[&+.NSEW-](?:(?<= &)(?= )|(?<=[+-])(?:(?<=\b[ABO].)|(?<=\bAB.)|(?<=\bHIV\+))(?![\w+-])(?#blood types)"
    r"|(?<=(?<![\w.])\.)(?=\d)|(?<=\d [NSEW])\.?(?= [A-Z\d])(?#streets))"
)
_LONGHAND = {
    "&": "and",
    "+": " positive",
    "-": " negative",
    ".": "0.",
    "N": "North",
    "S": "South",
    "E": "East",
    "W": "West",
}


class _Edit(NamedTuple):
    start: int
    end: int
    source_start: int
    source_end: int


class Normalized:
    """ASCII and currency signs, with escapes, emphasis, contractions and number words resolved. Case is kept."""

    def __init__(self, source: str, first: Iterable[Rewrite] = ()) -> None:
        self.text = source
        self._passes: list[list[_Edit]] = []
        for rewrite in first:
            self._rewrite(*rewrite)
        if any(map(self.text.__contains__, "\\&%")):
            self._rewrite(_ESCAPE, _unescape)
        if not self.text.isascii():
            self._rewrite(_FOREIGN, _transliterate)
        if any(map(self.text.__contains__, "*`~<\r")):
            self._rewrite(_MARKUP, _unmark)
        if _CONTRACTED.search(self.text) or "annot" in self.text.lower():
            self._rewrite(_CONTRACTION, _expand)
        self._rewrite(SPOKEN, in_digits)
        self._rewrite(_SHORTHAND, lambda match: _LONGHAND[match[0][0]])

    def source_span(self, span: Span) -> Span:
        start, last = span[0], span[1] - 1
        for edits in reversed(self._passes):
            start, last = _origin(edits, start)[0], _origin(edits, last)[1] - 1
        return start, last + 1

    def _rewrite(self, pattern: re.Pattern[str], replace: Callable[[re.Match[str]], str]) -> None:
        edits: list[_Edit] = []

        def record(match: re.Match[str]) -> str:
            new = replace(match)
            if new != match[0]:
                start = match.start() + (edits[-1].end - edits[-1].source_end if edits else 0)
                edits.append(_Edit(start, start + len(new), *match.span()))
            return new

        self.text = pattern.sub(record, self.text)
        if edits:
            self._passes.append(edits)


def _origin(edits: list[_Edit], position: int) -> Span:
    """What the character at a position was before one pass."""
    index = bisect_right(edits, position, key=lambda edit: edit.start) - 1
    if index >= 0:
        edit = edits[index]
        if position < edit.end:
            return edit.source_start, edit.source_end
        position += edit.source_end - edit.end
    return position, position + 1


def _before(match: re.Match[str], length: int) -> str:
    return match.string[max(0, match.start() - length) : match.start()]


def _after(match: re.Match[str], length: int) -> str:
    return match.string[match.end() : match.end() + length]


def _unescape(match: re.Match[str]) -> str:
    if match[0][0] == "\\":
        return str(json.loads(f'"{match[0]}"'))
    if match[0][0] == "&":
        return html.unescape(match[0])
    return unquote(match[0])


def _transliterate(match: re.Match[str]) -> str:
    run = match[0]
    if _before(match, 1).isalpha() or _after(match, 1).isalpha():
        run = run.translate(_LOOK_ALIKES)
    return "".join(map(_spell, run))


def _spell(character: str) -> str:
    plain = anyascii(character)
    if character in "—•":
        return " - "
    # Scripts written without spaces have no word edges to respect, so each of their characters stands as a word.
    return f" {plain} " if _UNSPACED_SCRIPT.match(character) else plain


def _unmark(match: re.Match[str]) -> str:
    before, after = _before(match, 1), _after(match, 1)
    bullet_or_product = (not before.strip() and after == " ") or (before.isdigit() and after.isdigit())
    return match[0] if match[0] == "*" and bullet_or_product else ""


def _expand(match: re.Match[str]) -> str:
    ending = match[0].lower()
    if ending == "'s":
        return " is" if _BEFORE_IS.search(_before(match, 6)) else match[0]
    return _EXPANSIONS.get(ending, match[0]) if _before(match, 1).isalpha() else match[0]
