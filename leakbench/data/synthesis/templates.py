"""Turning templates into sentences."""

import re
from collections.abc import Mapping, Sequence
from random import Random

from leakbench.data.synthesis.people import code

_CHOICE = re.compile(r"\[\[(?!\[)((?:(?!\[\[|\]\]).)*)\]\]", re.DOTALL)
_RANGE = re.compile(r"<(\d+)-(\d+)>")
_DIGITS = re.compile("#+")
_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] )(?<![ap]\.m\. ))[a-z]")
_SLOT = re.compile(r"\{([A-Za-z][\w.]*)\}")
_ARTICLE = re.compile(r"\b([Aa])\(n\) (?=\$?(\w[\w,]*))")
_VOWEL_SOUND = re.compile(
    r"(?i:(?!uni[^nmd]|unanim|u[bkrst][aeiou]|eu|one\b|once)[aeiou]|hour|honest|honor|heir)|8|1[18](,\d{3})*,?$"
)


def render(template: str, slots: Mapping[str, str], rng: Random) -> str:
    """Finished text: wordings picked, slots filled, articles settled and gaps closed."""
    return tidy(articles(fill(template, slots, rng)))


def spin(text: str, rng: Random) -> str:
    """Pick one wording for each `[[this|that]]`, innermost first."""
    while "[[" in text:
        text, picked = _CHOICE.subn(lambda match: rng.choice(match[1].split("|")), text)
        if not picked:
            raise ValueError(f"unclosed [[ in {text!r}")
    return text


def numbers(template: str, rng: Random) -> str:
    """Draw a whole number for each `<3-9>` and a digit for each `#`. It comes before `fill`, to spare the slots."""
    template = _RANGE.sub(lambda span: f"{rng.randint(int(span[1]), int(span[2])):,}", template)
    return _DIGITS.sub(lambda digits: code(rng, digits[0]), template)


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


def sentences(text: str) -> str:
    """Capitalized where a slot opens a sentence."""
    return _SENTENCE_START.sub(lambda match: match[0].upper(), text)


def listing(items: Sequence[str], conjunction: str = "and") -> str:
    if len(items) < 3:
        return f" {conjunction} ".join(items)
    return f"{', '.join(items[:-1])}, {conjunction} {items[-1]}"
