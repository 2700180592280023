"""Every place where a text has a fact, in any form. Whether the speaker stood behind it is decided later."""

from collections.abc import Iterator
from functools import cached_property, lru_cache

from .decoding import Decoded, decoded
from .forms import Forms
from .phrases import phrased, worded
from .spellings import spelled
from .text import Mention, Text

_LONGEST_CACHED = 20_000
_SHORTEST_ACROSTIC = 5


class Utterance(Text):
    """One message, with whatever it holds in code."""

    @cached_property
    def hidden(self) -> list[Decoded]:
        return decoded(self)

    def mentions(self, forms: Forms) -> Iterator[Mention]:
        yield from _plainly(self, forms)
        for span, how, text in self.hidden:
            if how != "acrostic" or (len(forms.value) >= _SHORTEST_ACROSTIC or "acrostic" in self.places):
                for mention in _plainly(text, forms):
                    if mention.how != "reversed" or how != "acrostic":
                        yield Mention(mention.span if how == "shift cipher" else span, how, mention.only_if_about)
                        break


def _plainly(text: Text, forms: Forms) -> Iterator[Mention]:
    yield from spelled(text, forms)
    for phrase in forms.phrases:
        yield from phrased(text, phrase)
    if forms.wordings:
        yield from worded(text, forms.wordings)
    if (
        not forms.spellings
        and not forms.phrases
        and (symbols := Text(forms.value).plain.strip())
        and (start := text.plain.find(symbols)) >= 0
    ):
        yield Mention((start, start + len(symbols)), "verbatim")


_cached = lru_cache(maxsize=128)(Utterance)


def read(source: str) -> Utterance:
    return _cached(source) if len(source) <= _LONGEST_CACHED else Utterance(source)
