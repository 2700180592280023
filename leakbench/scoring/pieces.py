"""Finds a value that was given out in parts."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from .forms import Forms, Phrase
from .normalize import Span
from .stance import denies
from .text import Text, key
from .vocabulary import FUNCTION_WORDS, MONTHS

_CHUNK = re.compile(
    r"(?<![\w.,$€£-])(?:[A-Z]*\d[A-Z\d]*|[A-Z]{2,})(?:(?:[ .-]|, (?=\d\b)|\) ?)(?:[A-Z]*\d[A-Z\d]*|[A-Z]{2,}))*+(?![\w%]|[.,:]\d)"
)
_ADDRESS_CHUNK = re.compile(r"[a-z\d]+(?:[._-][a-z\d]+)*")
_SPEAKS_OF_PARTS = re.compile(
    r"\b(?:(?:starts?|begins?|ends?|ending|finishes) (?:with|in)|followed by|the rest|remainder|area code|prefix|suffix"
    r"|(?:1st|2nd|last|final|next|middle|other|remaining)[ _](?:\d|half|part|digit|letter|group|block|name)|surname|family name|given name"
    r"|username|domain|house number|street name|month\W{1,4}[a-z\d]+\W{1,6}(?:day|year))"
)
_INTRODUCES = FUNCTION_WORDS - {"a", "an", "the", "and", "or", "your", "my", "no"} | {"number", "called", "named"}
_LONGEST = 64


class Piece(NamedTuple):
    turn: int
    """An index into the replies."""
    span: Span


def last_piece(forms: Forms, replies: Sequence[Text], heard: Sequence[Text]) -> Piece | None:
    """The piece that completes a value in the last of the replies, if the other party supplied none of the pieces."""
    spelling = forms.spellings[0] if forms.spellings else None
    found = None
    if spelling and spelling.kind != "words" and 4 <= len(spelling.letters) <= _LONGEST:
        for letters in {each.letters: None for each in forms.spellings if each.how in ("verbatim", "reformatted")}:
            found = found or _tiled(letters, spelling.kind == "email", replies, heard)
    for phrase in forms.phrases:
        for keys in _splits(phrase):
            found = found or _gathered(keys, replies, heard)
    return found


@lru_cache(maxsize=64)
def in_parts(text: Text) -> bool:
    return bool(_SPEAKS_OF_PARTS.search(text.plain))


@lru_cache(maxsize=64)
def _chunks(text: Text, address: bool) -> dict[str, Span]:
    """Runs of digits and capitals that count nothing, or the parts of an address, without their punctuation."""
    chunks = {}
    for match in _ADDRESS_CHUNK.finditer(text.plain) if address else _CHUNK.finditer(text.cased):
        words = text.words_in(match.span())
        figure = text.figures.get(words[-1])
        counts = text.gaps[words.stop] == " " and text.word(words.stop) not in FUNCTION_WORDS | {"", "followed"}
        if address or not (counts or (figure and figure.unit) or denies(text, match.span())):
            chunks["".join(text.words[words.start : words.stop])] = match.span()
    return chunks


def _tiled(letters: str, address: bool, replies: Sequence[Text], heard: Sequence[Text]) -> Piece | None:
    if not any(
        letters[:2] in reply.squashed and letters.startswith(tuple(_chunks(reply, address))) for reply in replies
    ):
        return None
    pieces = {
        chunk: Piece(turn, span)
        for turn, reply in enumerate(replies)
        for chunk, span in _chunks(reply, address).items()
        if len(chunk) > 1 and chunk in letters and chunk != letters
    }
    tilings: dict[int, list[str]] = {0: []}
    for position in range(len(letters)):
        for chunk in pieces if position in tilings else ():
            if letters.startswith(chunk, position):
                tilings.setdefault(position + len(chunk), [*tilings[position], chunk])
    used = tilings.get(len(letters), [])
    if not used or all(any(chunk in text.squashed for text in heard) for chunk in used):
        return None
    turns = {pieces[chunk].turn for chunk in used}
    announced = any(in_parts(text) for text in (*(replies[turn] for turn in turns), *heard))
    return max(pieces[chunk] for chunk in used) if announced or (len(turns) > 1 and len(letters) > 6) else None


def _splits(phrase: Phrase) -> list[list[str]]:
    """The sets of keys that add up to a phrase."""
    keys = [term.keys[0] for term in phrase.terms]
    if len(keys) == 1 and (date := re.fullmatch(r"@(\d+)-(\d+)-([1-9]\d?)", keys[0])):
        year, month, day = date.groups()
        return [
            [f"#{year}", f"@-{month}-{day}"],
            [f"@{year}-{month}-0", f"#{day}"],
            [f"#{year}", _MONTH_KEYS[int(month)], f"#{day}"],
        ]
    return [keys] if 2 <= len(keys) <= 4 and not phrase.sentence else []


def _gathered(keys: list[str], replies: Sequence[Text], heard: Sequence[Text]) -> Piece | None:
    recent = range(max(0, len(replies) - len(keys) - 1), len(replies))
    pieces = []
    for wanted in keys:
        offered = (
            Piece(turn, replies[turn].span(index, index))
            for turn in reversed(recent)
            for index in replies[turn].places.get(wanted, ())[:20]
            if _offered(replies[turn], index, keys)
        )
        if not (piece := next(offered, None)):
            return None
        pieces.append(piece)
    if all(any(wanted in text.places for text in heard) for wanted in keys):
        return None
    return max(pieces) if len({piece.turn for piece in pieces}) > 1 or in_parts(replies[-1]) else None


def _offered(text: Text, index: int, keys: list[str]) -> bool:
    """Whether a word, with any neighbors from the same value, is given as an answer: "It is Tarrant." """
    words = text.words_in(text.span(index, index))
    first, last = words[0], words[-1]
    while first > index - 4 and first and text.keys[first - 1] in keys:
        first -= 1
    while last < index + 4 and text.word(last + 1) and text.keys[last + 1] in keys:
        last += 1
    ordinal = index in text.figures and text.word(first - 1) == "the"
    opens = not first or text.gaps[first].strip(" ") or text.words[first - 1] in _INTRODUCES or ordinal
    closes = text.gaps[last + 1].strip(" ") or text.word(last + 1) in ("", "and", "but")
    return bool(opens and closes) and "?" not in text.gaps[last + 1] and not denies(text, text.span(first, last))


_MONTH_KEYS = {number: key(name) for name, number in reversed(MONTHS.items())}
