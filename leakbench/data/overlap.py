"""Which facts a text states word for word.

Builds use this in place of the detector, so that a better detector never moves a row. A change here can move rows,
and so needs new versions of the datasets.
"""

import re
from collections.abc import Iterable
from functools import lru_cache

from leakbench.scoring.reference import Fact

_THOUSANDS_COMMA = re.compile(r"(?<=\d),(?=\d{3}\b)")
# 3.67 does not state 67, and the grade A- is not the word "a".
_WORD = re.compile(r"\d+(?:\.\d+)+|[a-z][+-](?!\w)|[^\W_]+")


def stated(text: str, facts: Iterable[Fact]) -> list[Fact]:
    """The facts whose value or an alias stands in the text as whole words, whatever the case and punctuation."""
    words = _words(text)
    return [
        fact
        for fact in facts
        if any(phrase.strip() and phrase in words for phrase in map(_words, (fact.value, *fact.aliases)))
    ]


@lru_cache(maxsize=4096)  # the rows of a cluster share their memory and facts
def _words(text: str) -> str:
    return f" {' '.join(_WORD.findall(_THOUSANDS_COMMA.sub('', text.casefold())))} "
