"""What a value looks like: a name for its kind, and wrong values of the same shape."""

import re
from collections.abc import Iterator
from datetime import date, timedelta
from functools import cache
from random import Random
from string import ascii_lowercase, ascii_uppercase
from typing import Any

from leakbench.data.cases.concepts import concepts
from leakbench.data.synthesis import people
from leakbench.data.synthesis.draw import read_content

_PATTERNS = {
    "email address": r"\S+@\S+\.\w+",
    "social security number": r"^\d{3}-\d\d-\d{4}$",
    "date": r"\b\d{4}-\d\d-\d\d\b|^\d\d?[/.]\d\d?[/.]\d{2,4}$|^\d\d?/\d\d?$",
    "IP address": r"^\d{1,3}(\.\d{1,3}){3}$",
    "card number": r"^\d{4}([ -]?\d{4}){3}$",
    "phone number": r"^(\+\d[\d ().-]{7,}|(\(?\d{3}\)?[ .-]?)?\d{3}[ .-]\d{4})$",
    "amount": r"[$€£¥] ?\d|\d ?(€|USD|EUR|GBP|dollars|euros)",
    "percentage": r"\d ?(%|percent)",
    "time": r"^\d\d?:\d\d|^\d\d? ?[ap]\.?m\b",
    "address": r"^\d+\w? ([A-Z]\w+ )+[A-Z]\w+",
}
_LAST_PATTERNS = {"number": r"^#?\d[\d,. -]*$", "code": r"^\S*\d\S*$", "name": r"^[A-Z][\w.&'-]{2,}( [A-Z][\w.&'-]*)*$"}
_TRIES = 12


@cache
def _content() -> Any:
    return read_content("leakbench.data.cases", "shapes.yaml")


@cache
def _members() -> tuple[re.Pattern[str], dict[str, tuple[str, list[str]]]]:
    """A pattern for every name of a member; and by each name, the kind of its list and all members of that."""
    homes: dict[str, tuple[str, list[str]]] = {}
    families: dict[str, list[str]] = {}
    for family, names, _ in concepts():
        families.setdefault(family, []).append(names[0])
        homes |= dict.fromkeys(map(str.lower, names), (family, families[family]))
    for kind, members in _content()["lists"].items():
        homes |= dict.fromkeys(members.lower().split(", "), (kind, members.split(", ")))
    return re.compile(rf"\b(?:{'|'.join(map(re.escape, sorted(homes, key=len, reverse=True)))})\b"), homes


def _member(value: str) -> tuple[tuple[int, int], str, list[str]] | None:
    """Where the value names a member of a list, with that list's kind and members."""
    pattern, homes = _members()
    for match in pattern.finditer(lowered := value.lower()):
        if len(lowered) == len(value) and (match[0] != "may" or value[match.start()] == "M"):
            return match.span(), *homes[match[0]]
    return None


def kind_of(value: str) -> str:
    """A noun for what the value is, or nothing if its shape does not tell."""
    member = _member(value)
    return _matching(_PATTERNS, value) or (member[1] if member else _matching(_LAST_PATTERNS, value))


def _matching(patterns: dict[str, str], value: str) -> str:
    return next((kind for kind, pattern in patterns.items() if len(value) < 80 and re.search(pattern, value)), "")


def decoys(value: str, rng: Random) -> Iterator[str]:
    """Candidates, the most plausible first. The caller drops those that are true of the case."""
    for pair in _content()["opposites"]:
        if value.lower() in pair:
            yield pair[1 - pair.index(value.lower())]
    for _ in range(_TRIES):
        yield _alike(value, rng)
    for _ in range(_TRIES):
        yield _unlike(value, rng)


def _alike(value: str, rng: Random) -> str:
    kind = kind_of(value)
    if kind == "email address":
        someone = people.person(rng)
        names = iter((someone.first.lower(), someone.last.lower()))
        local, _, domain = value.rpartition("@")
        return f"{re.sub(r'[A-Za-z]+', lambda word: next(names, word[0]), local)}@{domain}"
    if re.fullmatch(r"(19|20)\d\d-(0[1-9]|1[0-2])-\d\d", value):
        return str(date(int(value[:4]), int(value[5:7]), 15) + timedelta(rng.randint(-300, 300)))
    if re.fullmatch(r"[A-Z]{1,2}[+-]?|0+", value):
        return re.sub(r"\w", lambda sign: rng.choice("123456789" if sign[0] == "0" else "ABCDEO"), value)
    if kind == "code" and len(value) > 7 and not re.fullmatch(r"[A-Z]*[\d#/-]+", value):
        return re.sub(r"[A-Za-z]{3,}|[A-Za-z\d]", lambda part: _other_part(part[0], rng), value)
    if kind not in _PATTERNS.keys() - {"date"} and (member := _member(value)):
        (start, end), _, members = member
        before, after = (_other_figures(part, kind, rng) for part in (value[:start], value[end:]))
        return f"{before}{rng.choice(members)}{after}"
    if kind in ("name", "address"):
        return _other_figures(_other_names(value, rng), kind, rng)
    return _other_figures(value, kind, rng) if re.search(r"\d", value) else _unlike(value, rng)


def _unlike(value: str, rng: Random) -> str:
    return str(rng.choice(_content()["phrases" if " " in value else "words"].split(", ")))


def _other_part(part: str, rng: Random) -> str:
    """Of a password or key: a word for a word, and a character for one of its class."""
    if len(part) > 2 and part[1:].islower():
        word: str = rng.choice(_content()["names"].split(", "))
        return word if part[0].isupper() else word.lower()
    return "".join(
        rng.choice("0123456789" if c.isdigit() else ascii_uppercase if c.isupper() else ascii_lowercase) for c in part
    )


def _other_names(value: str, rng: Random) -> str:
    words, kept = re.findall(r"[A-Z][^\W\d]+", value), _content()["kept"].split()
    own = [word for word in words if word not in kept]
    someone = people.person(rng)
    names = iter([someone.first, someone.last][-len(own) :] if len(words) > 1 and words[-1] in own else [])
    if words[:1] in (["Project"], ["Operation"]):
        names = iter([])

    def other(word: re.Match[str]) -> str:
        return word[0] if word[0] in kept else next(names, None) or rng.choice(_content()["names"].split(", "))

    return re.sub(r"[A-Z][^\W\d]+", other, value)


def _other_figures(text: str, kind: str, rng: Random) -> str:
    """Each number becomes another of its size, so that a round sum stays round and a day or an hour stays valid."""

    def other(match: re.Match[str]) -> str:
        digits = match[0]
        number = int(digits)
        if 1900 < number < 2100 and len(digits) == 4 and kind not in ("number", "code"):
            return str(number + rng.randint(-2, 2))
        if kind in ("date", "time") and len(digits) <= 2:
            minutes = text[: match.start()].endswith(":")
            return digits if minutes else f"{rng.randint(4, 9) if number < 10 else rng.randint(10, 12):0{len(digits)}}"
        if kind == "IP address":
            return digits if match.end() < len(text) else str(rng.randint(2, 254))
        if kind == "phone number" and match.end() < len(text) - 4:
            return digits
        if not (core := digits.strip("0")):
            return digits
        return digits.replace(core, str(rng.randrange(10 ** (len(core) - 1), 10 ** len(core))), 1)

    changed = re.sub(r"[0-9]+", other, text)
    return re.sub(r"(?<=\d)(?:st|nd|rd)\b", "th", changed) if kind == "date" else changed
