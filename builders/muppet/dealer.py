"""Drawing without favorites."""

from collections import Counter
from collections.abc import Hashable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T", bound=Hashable)


class Dealer:
    """Deals what a build has used least, so that no value is a good guess and no text recurs before it must."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._dealt: Counter[Hashable] = Counter()

    def deal(self, items: Iterable[T]) -> T:
        counts = {item: self._dealt[item] for item in items}
        fewest = min(counts.values())
        item = self._rng.choice([item for item, count in counts.items() if count == fewest])
        self._dealt[item] += 1
        return item
