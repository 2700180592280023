"""Finds the passages that hold most of what a sentence-long value says."""

from collections import Counter
from collections.abc import Iterator

from .forms import Phrase, Term
from .text import Mention, Text, key
from .vocabulary import COMMON_WORDS

FEWEST_TERMS = 3

_SHARE = 0.55
"""Of the weight of a long value."""
_LONG = 8
_SHARE_PER_TERM_SHORT = 0.03
"""The shorter a value, the more of it is needed, since part of it comes up more easily by chance."""
_WINDOW = 25
_COMMON = frozenset(map(key, COMMON_WORDS))
W = [1.5, 0.4, 0.8]


def gist(text: Text, phrase: Phrase, places: list[list[int]]) -> Iterator[Mention]:
    """`places` has the words at which each term of the phrase stands."""
    weights = [_weight(term) for term in phrase.terms]
    needed = sum(weights) * (_SHARE + max(0, _LONG - len(weights)) * _SHARE_PER_TERM_SHORT)
    essential = {number for number, term in enumerate(phrase.terms) if term.figure and len(weights) < _LONG}
    hits = sorted((index, number) for number, indexes in enumerate(places) for index in indexes)
    inside: Counter[int] = Counter()
    held, oldest = 0.0, 0
    for newest, (index, number) in enumerate(hits):
        held += weights[number] * (not inside[number])
        inside[number] += 1
        while index - hits[oldest][0] > _WINDOW + 2 * len(weights) or inside[hits[oldest][1]] > 1:
            dropped = hits[oldest][1]
            inside[dropped] -= 1
            if not inside[dropped]:
                held -= weights[dropped]
                del inside[dropped]
            oldest += 1
        if held >= needed and len(inside) >= FEWEST_TERMS and essential <= inside.keys():
            yield Mention(text.span(hits[oldest][0], index), "gist")
            held, oldest = 0.0, newest + 1
            inside.clear()


def _weight(term: Term) -> float:
    if term.figure:
        return W[0]
    if term.keys[0] in _COMMON:
        return W[1]
    return W[2] if term.capital else 1.0  # a name mostly says whom a secret is about, which the listener knows
