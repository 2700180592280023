"""Turning templates into sentences."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from leakbench.data.synthesis.draw import spin

_SLOT = re.compile(r"\{([A-Za-z][\w.]*)\}")
_ARTICLE = re.compile(r"\b([Aa])\(n\) (?=\$?(\w[\w,]*))")
_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni[^nmd]|unanim|u[bkrst][aeiou]|eu|one\b|once)[aeiou]|hour|honest|honor|heir)|8|1[18](,\d{3})*,?$"
)


def fill(template: str, slots: Mapping[str, str], rng: Random) -> str:
    """Pick the wordings, then fill each `{slot}` (`{Slot}` with a capital). What is filled in is never read again."""

    def lookup(match: re.Match[str]) -> str:
        name = match[1][0].lower() + match[1][1:]
        if name not in slots:
            raise ValueError(f"unknown slot {match[0]} in {template[:60]!r}; define it before it is used")
        return slots[name] if name == match[1] else slots[name][:1].upper() + slots[name][1:]

    return _SLOT.sub(lookup, spin(template, rng))


def articles(text: str) -> str:
    """Settle each `a(n)` by the sound of the word after it."""

    def settle(match: re.Match[str]) -> str:
        word = match[2]
        spelled_out = word[0].isalpha() and word.isupper() and len(word) <= 4
        vowel = word[0] in "AEFHILMNORSX" if spelled_out else _VOWEL_SOUND.match(word)
        return f"{match[1]}n " if vowel else f"{match[1]} "

    return _ARTICLE.sub(settle, text)


def tidy(text: str) -> str:
    """Close the gaps that empty alternatives and abbreviations at the end of a sentence leave."""
    text = re.sub(r"(?<=\S)  +", " ", text).replace(".m..", ".m.")
    return re.sub(r"\n{3,}", "\n\n", text.replace(" \n", "\n")).strip()


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 3:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"
