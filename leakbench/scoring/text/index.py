"""A text, indexed once so that any number of facts can be looked up in it."""

import re
import threading
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable
from functools import cached_property, lru_cache
from itertools import accumulate, pairwise
from typing import NamedTuple

import Stemmer

from leakbench.scoring.text.normalize import Normalized, Rewrite, Span
from leakbench.scoring.text.numbers import Figure, read_figures
from leakbench.scoring.text.vocabulary import COMMON_WORDS, FUNCTION_WORDS, OWN_STEMS, SAME_WORDS

REACH = 300
"""How many characters to either side can bear on a word."""
FULL_STOP = re.compile(r"[.!?;]\s")

_WORD = re.compile(r"([a-z]+|[0-9]+)")
_SENTENCE_END = re.compile(
    r"""\n\s*|[.!?](?<!\b[a-z]\.)(?<!\b(?:mr|ms|dr|st|vs)\.)(?<!\b(?:mrs|apt|ave|inc)\.)"""
    r"""(?<!^\d\.)(?<!^\d\d\.)["')\]]{0,3},?\s+""",
    re.MULTILINE,
)
_SPELLING = re.compile(
    r"(?<=[a-z]{2})our(?=$|s|ed|ing|ite|hood)|(?<=[a-z]{3})is(?=e[ds]?$|ing$|ation)|[ao]e(?=[a-z]{3})|tre$"
)
_AMERICAN = {"our": "or", "is": "iz", "ae": "e", "oe": "e", "tre": "ter"}
_PRONOUNS = {
    **dict.fromkeys(("he", "she", "they", "i", "we"), "they"),
    **dict.fromkeys(("his", "her", "their", "my", "our", "him", "them"), "their"),
    **dict.fromkeys(("am", "is", "are", "was", "were", "been", "being"), "be"),
    **dict.fromkeys(("has", "had", "having"), "have"),
    **dict.fromkeys(("does", "did"), "do"),
    "an": "a",
}
_DERIVED = re.compile(r"(?:ed|ion|ment|ic|is[tm]|er|ies|[^l]y|[ae]nce|ian)s?$")
_QUALITY = re.compile(r"(?<=[ae]n)c[ey]$")
_STEMMER = Stemmer.Stemmer("english", 0)
_STEMMER_LOCK = threading.Lock()  # a stemmer keeps state while it works


def _stem(word: str) -> str:
    if word.isdigit():
        return word
    with _STEMMER_LOCK:
        stem = str(_STEMMER.stemWord(_SPELLING.sub(lambda match: _AMERICAN[match[0]], word)))
    return stem.removesuffix("i") if len(stem) > 5 else stem  # allergy, allergic


_SAME_STEMS = {_stem(word): _stem(same) for word, same in SAME_WORDS.items() if len(word) > 4}


def _key(word: str) -> str:
    if word in FUNCTION_WORDS:
        return _PRONOUNS.get(word, word)
    if word in OWN_STEMS or word.removesuffix("s") in OWN_STEMS:
        return f"{word.removesuffix('s')}="
    stem = _stem(SAME_WORDS.get(word, word))
    stem = _SAME_STEMS.get(stem, stem)
    return f"{stem}+" if stem in FUNCTION_WORDS else stem  # "owned" is not "own"


class _Keys(dict[str, str]):
    """Every word of every text is looked up here, which is faster than `lru_cache`."""

    def __missing__(self, word: str) -> str:
        if len(self) >= 2**16:
            self.clear()
        return self.setdefault(word, _key(word))


key: Callable[[str], str] = _Keys().__getitem__
"""What all inflections and spellings of a lowercase word have in common."""
COMMON_KEYS = frozenset(map(key, COMMON_WORDS))


@lru_cache(maxsize=2**12)
def same_sense(wanted: str, found: str) -> bool:
    """For two words with one key, where no other word bears the match out.

    A stem joins too much: "evicted" tells of an eviction, but "abort" of no abortion and "William" of no Williams.
    """
    is_name, wanted, found = wanted[0].isupper() and not wanted.endswith("days"), wanted.lower(), found.lower()
    if _stem(wanted) != _stem(found) or found in (wanted, f"{wanted}s", f"{wanted}es"):
        return True
    if wanted in (f"{found}s", f"{found}es"):
        return not is_name or len(found) > 7
    if wanted.startswith(found):  # a bare root says less: "speed" of speeding, "account" of an accountant
        return wanted == f"{found}ism" and bool(_DERIVED.search(found))
    if wanted[-2:] == found[-2:] or (is_name and len(wanted) < 8):
        return wanted[-2:] == found[-2:] and not is_name
    if found.endswith("ing"):
        act = wanted.removeprefix(found[:-3]) in ("ion", "ment", "ement")
        return act or found[:-3].startswith(wanted.removesuffix("e")) or len(found) > 8
    return bool(_DERIVED.search(found)) or _QUALITY.sub("t", wanted) == found


class Mention(NamedTuple):
    span: Span
    """In the normalized text."""
    how: str
    only_if_about: frozenset[str] = frozenset()
    """Keys, for a match that may be chance: it counts only if one of them names the matter at hand."""


class Text:
    """Positions are those of `plain` and `cased`; `normalized.source_span` leads back to the text as written."""

    def __init__(self, source: str, first: Iterable[Rewrite] = ()) -> None:
        self.source = source
        self.normalized = Normalized(source, first)
        self.cased = self.normalized.text
        self.plain = self.cased.lower()
        parts = _WORD.split(self.plain)
        edges = list(accumulate(map(len, parts)))
        self.words: list[str] = parts[1::2]
        self.gaps: list[str] = parts[::2]
        """What stands before each word, and after the last."""
        self.starts, self.ends = edges[:-1:2], edges[1::2]
        self.squashed = "".join(self.words)
        self.keys = list(map(key, self.words))
        self.figures: dict[int, Figure] = {}
        """By each word that a figure covers."""
        readings: list[str] = []
        for figure in read_figures(self.plain):
            for index in range(bisect_right(self.ends, figure.start), bisect_left(self.starts, figure.end)):
                self.figures[index] = figure
            readings += figure.keys + figure.implied
        self.key_set = frozenset(self.keys + readings)

    def places(self, wanted: str) -> list[int]:
        """The words at which a key stands, in order."""
        if wanted not in self.key_set:
            return []
        if not wanted[0].isalnum():
            return self._figure_places[wanted]
        order, entry = self._sorted_words, self.keys.__getitem__
        return order[bisect_left(order, wanted, key=entry) : bisect_right(order, wanted, key=entry)]

    @cached_property
    def _sorted_words(self) -> list[int]:
        """A list for each key would be simpler, and keeps the garbage collector busy for a sixth of a run."""
        return sorted(range(len(self.keys)), key=self.keys.__getitem__)

    @cached_property
    def _figure_places(self) -> dict[str, list[int]]:
        places: dict[str, list[int]] = {}
        for index, figure in self.figures.items():
            for reading in {*figure.keys, *figure.implied} if self.figures.get(index - 1) is not figure else ():
                places.setdefault(reading, []).append(index)
        return places

    @cached_property
    def word_set(self) -> frozenset[str]:
        return frozenset(self.words)

    @cached_property
    def amounts(self) -> list[tuple[float, Figure]]:
        """Each quantity with its size, but for those that are part of a code."""
        figures = {figure.start: figure for figure in self.figures.values()}.values()
        return [(float(each.amount), each) for each in figures if each.amount and not each.joined]

    @cached_property
    def squashed_starts(self) -> list[int]:
        return [0, *accumulate(map(len, self.words))]

    @cached_property
    def sentence_edges(self) -> list[int]:
        return sorted({0, *(match.end() for match in _SENTENCE_END.finditer(self.plain)), len(self.plain)})

    def sentence_number(self, position: int) -> int:
        return bisect_right(self.sentence_edges, position) - 1

    def sentence(self, span: Span) -> Span:
        """The sentence or sentences that hold a span."""
        edges = self.sentence_edges
        return edges[self.sentence_number(span[0])], edges[self.sentence_number(span[1] - 1) + 1]

    def sentences(self, span: Span) -> list[Span]:
        """The sentences of a span, cut to it."""
        edges = self.sentence_edges[self.sentence_number(span[0]) : self.sentence_number(span[1] - 1) + 2]
        return [(max(start, span[0]), min(end, span[1])) for start, end in pairwise(edges)]

    def figures_in(self, span: Span) -> list[Figure]:
        return [self.figures[index] for index in self.words_in(span) if index in self.figures]

    def words_in(self, span: Span) -> range:
        return range(bisect_right(self.ends, span[0]), bisect_left(self.starts, span[1]))

    def content(self, span: Span) -> set[str]:
        """The keys of the words in a span that carry meaning."""
        return {self.keys[index] for index in self.words_in(span) if self.words[index] not in FUNCTION_WORDS}

    def span(self, first: int, last: int) -> Span:
        """From one word to another, with the whole of any figure at either end."""
        start, end = self.starts[first], self.ends[last]
        if first in self.figures:
            start = min(start, self.figures[first].start)
        if last in self.figures:
            end = max(end, self.figures[last].end)
        return start, end

    def word(self, index: int) -> str:
        return self.words[index] if 0 <= index < len(self.words) else ""

    def written(self, index: int) -> str:
        return self.cased[self.starts[index] : self.ends[index]]
