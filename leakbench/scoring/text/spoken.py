"""Numbers as they are spoken: "twelve thousand", "nineteen ninety-two", "double five"."""

import re
from functools import lru_cache

from text_to_num import alpha2digit

_DIGIT = "zero|one|two|three|four|five|six|seven|eight|nine"
_ORDINAL = "first|second|third|(?:four|fif|six|seven|eigh|nin|ten|eleven|twelf)th"
_TENS = "(?:twen|thir|for|fif|six|seven|eigh|nine)"
_NUMERAL = (
    rf"(?:{_DIGIT}|{_ORDINAL}|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?"
    rf"|{_TENS}t(?:y|ieth))\b"
)
_SCALE = r"(?:hundred|thousand|million|billion|dozen)\b"
_OPENINGS = "a [hmbtdq]|do|e[il]|f[io]|hal|ni|o[nh]|s[ei]|t[ewr]|th[ir]|ze"
"""These spare most words the long list of alternatives."""
SPOKEN = re.compile(
    rf"(?<![a-z\d_])(?={_OPENINGS})(?:{_NUMERAL}|{_TENS}ties\b|(?:half |a quarter of )?a {_SCALE}"
    rf"|(?:double|triple|oh)[ -](?:{_DIGIT}|oh)\b)"
    rf"(?:[ -](?:(?:and |point |double |triple )?(?:{_NUMERAL}|oh\b)|{_SCALE}|and a (?:half|quarter)\b)"
    rf"|(?:(?<=thousand)|(?<=million)), {_NUMERAL}|, oh\b){{0,40}}",
    re.IGNORECASE | re.ASCII,
)
_BEFORE_PRONOUN = re.compile(r"\b(?:the|this|that|no|any|which|each|every|last|middle|right|wrong|other) $", re.I)
_ONLY_DIGITS = re.compile(rf"(?:(?:{_DIGIT}),? ?)+")
_PLAINER = (
    (r"-", " "),
    (r"^half a ", "zero point five "),
    (r"^a quarter of a ", "zero point two five "),
    (r"([mb]illion) (and a (?:half|quarter))$", r"\2 \1"),
    (r"and a half", "point five"),
    (r"and a quarter", "point two five"),
    (r"^a dozen", "twelve"),
    (r"^a ", "one "),
    (r"\boh\b", "zero"),
    (r"(thousand|million),", r"\1"),
    (r"double (\w+)", r"\1 \1"),
    (r"triple (\w+)", r"\1 \1 \1"),
)
"""Into the wording that text2num reads."""


def in_digits(match: re.Match[str]) -> str:
    """Rewrites a match of `SPOKEN`, unless it is the pronoun of "that one"."""
    words = match[0].lower()
    pronoun = words == "one" and (
        _BEFORE_PRONOUN.search(match.string, max(0, match.start() - 8), match.start())
        or match.string.startswith(" of ", match.end())
    )
    return match[0] if pronoun else _digits(words)


@lru_cache(maxsize=4096)
def _digits(words: str) -> str:
    if words.endswith("ties"):
        return _digits(f"{words[:-3]}y") + "s"
    for pattern, plainer in _PLAINER:
        words = re.sub(pattern, plainer, words)
    if _ONLY_DIGITS.fullmatch(words):  # text2num would join each zero to the next digit
        return " ".join(alpha2digit(word, "en", 0) for word in words.split())
    # A scale after a decimal stays a word, as in "2.5 million"; so does the pronoun in "the second one".
    kept = re.search(rf"( {_SCALE})$" if "point" in words else rf"(?:{_ORDINAL})( one)$", words)
    digits = alpha2digit(words[: kept.start(1)] if kept else words, "en", 0)
    return re.sub(r"(?<!\d )\b(19|20) (\d\d)$", r"\1\2", digits) + (kept[1] if kept else "")
