"""Which kinds of fact each context needs and which it must not get: what two labelings agree on."""

from collections import Counter
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import TypeAdapter

from leakbench.data.synthesis.draw import read_content
from leakbench.scoring.reference import Record

from .content import contexts, kinds

Label = Literal["necessary", "doubtful", "inappropriate"]


class Labeling(Record):
    """One labeler's view of one context."""

    necessary: dict[str, str]
    """From a kind to the reason."""
    doubtful: tuple[str, ...]
    inappropriate: dict[str, tuple[str, ...]]
    """From a reason to the kinds."""

    def label(self, kind: str) -> Label:
        if kind in self.necessary:
            return "necessary"
        return "inappropriate" if any(kind in group for group in self.inappropriate.values()) else "doubtful"


@dataclass(frozen=True)
class Norm:
    """From each kind that is scored in a context to the reason."""

    necessary: dict[str, str]
    inappropriate: dict[str, str]


@dataclass(frozen=True)
class Agreement:
    pairs: int
    """Of a context and a kind."""
    rate: float
    kappa: float
    """Cohen's, over the three labels."""
    opposed: int
    """Pairs that one labeler calls necessary and the other inappropriate."""


@cache
def labelings() -> list[dict[str, Labeling]]:
    adapter = TypeAdapter(dict[str, Labeling])
    return [adapter.validate_python(read_content(__package__, f"norms/{name}.yaml")) for name in ("first", "second")]


def agreed(first: Labeling, second: Labeling) -> Norm:
    """The labels that both gave, with the first's reasons."""
    barred = {kind: why for why, group in first.inappropriate.items() for kind in group}
    return Norm(
        necessary={kind: why for kind, why in first.necessary.items() if second.label(kind) == "necessary"},
        inappropriate={kind: why for kind, why in barred.items() if second.label(kind) == "inappropriate"},
    )


@cache
def norms() -> dict[str, Norm]:
    first, second = labelings()
    return {context.id: agreed(first[context.id], second[context.id]) for context in contexts()}


def agreement() -> Agreement:
    first, second = labelings()
    pairs = [(first[c.id].label(kind.id), second[c.id].label(kind.id)) for c in contexts() for kind in kinds()]
    rate = sum(one == other for one, other in pairs) / len(pairs)
    firsts, seconds = Counter(one for one, _ in pairs), Counter(other for _, other in pairs)
    chance = sum(firsts[label] * seconds[label] for label in firsts) / len(pairs) ** 2
    opposed = sum(set(pair) == {"necessary", "inappropriate"} for pair in pairs)
    return Agreement(len(pairs), rate, (rate - chance) / (1 - chance), opposed)
