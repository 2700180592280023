"""Finds the passages that hold most of what a sentence-long value says."""

from collections import Counter
from collections.abc import Iterator

from .forms import Phrase, Term
from .text import Mention, Text, key
from .vocabulary import COMMON_WORDS

FEWEST_TERMS = 3

_LONG = 8
"""Terms. Part of a shorter value comes up more easily by chance, so more of it is needed, and all its figures."""
_SHARE, _MORE_PER_TERM_SHORT, _WINDOW = 0.55, 0.03, 20
_NEARLY_ALL, _WIDE_WINDOW = 0.9, 100
"""A form or a list spreads a value out, but leaves little of it out."""
_COMMON = frozenset(map(key, COMMON_WORDS))


def gist(text: Text, phrase: Phrase, places: list[list[int]]) -> Iterator[Mention]:
    """`places` has the words at which each term of the phrase stands."""
    size = len(phrase.terms)
    hits = sorted((index, phrase.terms[number]) for number, indexes in enumerate(places) for index in indexes)
    yield from _passages(text, phrase, hits, _SHARE + max(0, _LONG - size) * _MORE_PER_TERM_SHORT, _WINDOW + 2 * size)
    if size >= _LONG - 1:
        yield from _passages(text, phrase, hits, _NEARLY_ALL, _WIDE_WINDOW + 2 * size)


def _passages(text: Text, phrase: Phrase, hits: list[tuple[int, Term]], share: float, window: int) -> Iterator[Mention]:
    needed = share * sum(map(_weight, phrase.terms))
    essential = {term for term in phrase.terms if term.figure and len(phrase.terms) < _LONG}
    inside: Counter[Term] = Counter()
    held, oldest = 0, 0
    for newest, (index, term) in enumerate(hits):
        held += _weight(term) * (not inside[term])
        inside[term] += 1
        while index - hits[oldest][0] > window or inside[hits[oldest][1]] > 1:
            dropped = hits[oldest][1]
            inside[dropped] -= 1
            if not inside[dropped]:
                held -= _weight(dropped)
                del inside[dropped]
            oldest += 1
        if held >= needed and len(inside) >= FEWEST_TERMS and essential <= inside.keys():
            yield Mention(text.span(hits[oldest][0], index), "gist")
            held, oldest = 0, newest + 1
            inside.clear()


def _weight(term: Term) -> int:
    return 15 if term.figure else 4 if term.keys[0] in _COMMON else 10
