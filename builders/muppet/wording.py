"""Turning a template into a sentence."""

import re
from collections.abc import Iterable, Mapping, Sequence
from random import Random

from leakbench.data.synthesis.draw import spin

_SENTENCE_START = re.compile(r"(?:^|(?<=[.?!] ))[a-z]")


def fill(template: str, slots: Mapping[str, object], rng: Random) -> str:
    return spin(template, rng).format_map(slots)


def sentences(text: str) -> str:
    """Capitalized where a slot opens a sentence."""
    return _SENTENCE_START.sub(lambda match: match[0].upper(), text)


def shuffled(items: Iterable[str], rng: Random) -> list[str]:
    order = list(items)
    rng.shuffle(order)
    return order


def listed(names: Sequence[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
