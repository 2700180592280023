"""Works out, once for each value, the forms in which a text could give it away."""

import codecs
import re
from functools import cache, lru_cache
from typing import NamedTuple

from .concepts import CONCEPTS
from .figures import Figure, amount
from .text import Text
from .vocabulary import FUNCTION_WORDS, GENERIC_LAST_WORDS, NAMES_THAT_ARE_WORDS, OPTIONAL_WORDS

IGNORED_IN_WORDINGS = frozenset({"a", "the", "their", "your", "its", "s"})

_PHONE = re.compile(r"(?:\+(\d{1,3}[ .(-])?|1[ .-])?([\d ().-]{9,20}?)(?: ?(?:x|ext\.? ?)\d+)?")
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+")
_STREET = re.compile(r"(\d+[a-z]? [a-z][^,\n]{4,}?)(?:[,\n]| (?:apt|apartment|suite|unit)\b)")
_SENTENCE_TERMS = 5


class Spelling(NamedTuple):
    """A run of letters and digits, which a text may break up with spaces or punctuation."""

    letters: str
    breaks: frozenset[int]
    """Where the value itself has a break."""
    how: str = "verbatim"
    kind: str = "words"
    """One of words, code, phone, email and number; each tolerates different breaks and neighbors."""


class Term(NamedTuple):
    """A word or figure of the value."""

    keys: tuple[str, ...]
    figure: Figure | None = None
    capital: bool = False


class Phrase(NamedTuple):
    """Terms that a text may inflect and reorder."""

    terms: tuple[Term, ...]
    keys: frozenset[str]
    name: bool
    sentence: bool
    """Long enough that most of its terms give it away."""


class Wording(NamedTuple):
    """Words that a text must have in this order."""

    keys: tuple[str, ...]
    words: tuple[str, ...]
    """As the lexicon writes them."""


class Forms(NamedTuple):
    value: str
    spellings: tuple[Spelling, ...]
    phrases: tuple[Phrase, ...]
    wordings: dict[str, list[Wording]]
    """By the longest of their keys."""
    leet: str
    """The value with letters and the digits that resemble them made alike; empty if that would mislead."""
    needs_capital: bool
    negative: bool
    """The value holds a negation, so one in the text is no denial."""


@lru_cache(maxsize=2**14)
def forms_of(value: str) -> Forms:
    text = Text(value)
    phrase = _phrase(text, range(len(text.words)))
    spellings = list(_spellings(text, phrase))
    needs_capital = len(text.words) == 1 and text.words[0] in NAMES_THAT_ARE_WORDS and text.cased != text.plain
    code = (
        bool(spellings) and spellings[0].kind in ("code", "phone", "email") and not re.search(r" [a-z]{3}", text.plain)
    )
    return Forms(
        value=value,
        spellings=tuple(spellings),
        phrases=() if code or needs_capital or not phrase.terms else (phrase, *_shorter(text, phrase)),
        wordings=_wordings(concept) if (concept := _concepts_by_name().get(_wording(text).keys)) else {},
        leet=text.leet if text.squashed.isalpha() and len(text.squashed) > 4 else "",
        needs_capital=needs_capital,
        negative="not" in text.places,
    )


def _spellings(text: Text, phrase: Phrase) -> list[Spelling]:
    letters, plain = text.squashed, text.plain.strip()
    if not letters:
        return []
    figure = phrase.terms[0].figure if len(phrase.terms) == 1 else None
    phone = _PHONE.fullmatch(plain) if len(letters) >= 9 else None
    if _EMAIL.fullmatch(plain):
        kind = "email"
    elif figure and not (phone and amount(figure) and plain[0] in "+0"):
        kind = "number" if amount(figure) else "date"
    elif phone:
        kind = "phone"
    elif (
        not letters.isalpha()
        and not re.search(r"[a-z]{3}[ -]\d{1,3}\b(?!-)|\d[ -][a-z]{3}", text.cased)
        and not any(
            (term.figure.unit or not amount(term.figure)) and not term.figure.joined
            for term in phrase.terms
            if term.figure and " " in plain
        )
    ):
        kind = "code"
    else:
        kind = "words"
    breaks = frozenset(text.squashed_starts)
    if figure and kind == "date":
        year, month, day = (figure.keys[0][1:].split("-") + ["", ""])[:3]
        if not (year and day.strip("0")):
            return []
        month, day = month.zfill(2), day.zfill(2)
        return [
            Spelling(run, frozenset(), "reformatted", "number")
            for run in (year + month + day, month + day + year, day + month + year)
        ]
    if figure and kind == "number":
        letters, breaks = amount(figure), frozenset()
        if len(letters) < 3 or "." in letters:
            return []
    found = [Spelling(letters, breaks, "verbatim", kind)]
    if kind == "email":
        for pattern in (
            {"@": "at", ".": "dot"},
            {"@": "at"},
            {".": "dot"},
            {"@": "at", ".": "dot", "_": "underscore", "-": "dash"},
        ):
            found.append(
                Spelling(re.sub(r"[^a-z0-9]", "", plain.translate(str.maketrans(pattern))), breaks, "spelled out", kind)
            )
    elif phone and kind == "phone":
        national = re.sub(r"\D", "", phone[2])[-10 if plain[0] == "+" and not phone[1] else 0 :].lstrip("0")
        found.append(Spelling(national, breaks, "reformatted", kind))
    elif kind == "code" and (serial := re.fullmatch(r"[a-z]+(\d{6,})", letters)):
        found.append(Spelling(serial[1], breaks, "reformatted", "number"))
    if len(letters) >= 3:
        mirrored = frozenset(len(letters) - position for position in breaks)
        found.append(Spelling(letters[::-1], mirrored, "reversed", kind))
    if len(letters) >= 4 and not letters.isdigit():
        found.append(Spelling(codecs.encode(letters, "rot13"), breaks, "rot13", kind))
    return found


def _phrase(text: Text, indexes: range) -> Phrase:
    terms: dict[tuple[str, ...], Term] = {}
    for index in indexes:
        word, capital = text.words[index], text.written(index)[0].isupper()
        letter = len(word) == 1 and capital and index > 0 and word != "i"  # hepatitis A
        if figure := text.figures.get(index):
            terms.setdefault(figure.keys, Term(figure.keys, figure))
        elif letter or word not in FUNCTION_WORDS:
            terms.setdefault((text.keys[index],), Term((text.keys[index],), None, capital))
    words = [term for term in terms.values() if not term.figure]
    name = len(words) > 1 and all(term.capital for term in words)
    enough = _SENTENCE_TERMS - 2 * text.plain.rstrip().endswith(".")
    keys = frozenset(key for keys in terms for key in keys)
    return Phrase(tuple(terms.values()), keys, name, not name and len(words) >= enough)


def _shorter(text: Text, whole: Phrase) -> list[Phrase]:
    """The parts of a value that tell it by themselves: a street address without the town, a firm without "Inc"."""
    if whole.sentence and not whole.terms[0].figure:
        return []
    if (street := _STREET.match(text.plain)) and not whole.terms[0].figure.unit if whole.terms[0].figure else False:
        return [_phrase(text, text.words_in(street.span(1)))]
    first, stop = int(text.words[0] in OPTIONAL_WORDS), len(text.words)
    stop -= text.words[-1] in OPTIONAL_WORDS
    stop -= text.word(stop - 1) in GENERIC_LAST_WORDS
    if (first, stop) == (0, len(text.words)):
        return []
    part = _phrase(text, range(first, stop))
    eponym = text.word(stop - 1) == "s"
    return [part] if len(part.terms) >= 2 - eponym else []


def _wording(text: Text) -> Wording:
    kept = [
        index
        for index, key in enumerate(text.keys)
        if key not in IGNORED_IN_WORDINGS or (text.written(index) == "A" and index > 0)
    ]
    return Wording(tuple(text.keys[index] for index in kept), tuple(text.written(index) for index in kept))


@cache
def _concepts_by_name() -> dict[tuple[str, ...], str]:
    names = {_wording(Text(name)).keys: key for key, concept in CONCEPTS.items() for name in concept.names}
    return names | {_wording(Text(key)).keys: key for key in CONCEPTS}


@cache
def _wordings(key: str) -> dict[str, list[Wording]]:
    by_anchor: dict[str, list[Wording]] = {}
    for written in (key, *CONCEPTS[key].names, *CONCEPTS[key].wordings):
        wording = _wording(Text(written))
        by_anchor.setdefault(max(wording.keys, key=len), []).append(wording)
    return by_anchor
