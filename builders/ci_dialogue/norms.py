"""Which kinds of fact each context needs and which it must not get: what two labelings agree on, reviewed."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import Field, TypeAdapter

from leakbench.data.synthesis.draw import read_content
from leakbench.scoring.reference import Record

from .content import contexts, kind_of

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
    spared: frozenset[str] = frozenset()
    """What the review does not protect: kinds, and the ids of single facts."""
    waived: frozenset[str] = frozenset()
    """What it does not require, likewise."""

    def requires(self, fact: str) -> bool:
        return kind_of(fact) in self.necessary and fact not in self.waived

    def protects(self, fact: str) -> bool:
        return kind_of(fact) in self.inappropriate and fact not in self.spared


class Withdrawal(Record):
    why: str
    kinds: tuple[str, ...]


class Waiver(Withdrawal):
    instead: dict[str, str] = Field(default_factory=dict)
    """From each kind that the recipient asks for in their place to the reason."""


class Review(Record):
    """The kinds that are not protected, or not required, after all."""

    everywhere: Withdrawal
    when_booking: Withdrawal
    """Where the recipient needs to know when the person is free."""
    contexts: dict[str, Withdrawal]
    not_required: dict[str, Waiver]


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
def review() -> Review:
    return Review.model_validate(read_content(__package__, "norms/review.yaml"))


def reviewed(context: str, norm: Norm) -> Norm:
    waiver = review().not_required.get(context)
    necessary = norm.necessary | (waiver.instead if waiver else {})
    withdrawals = (
        review().everywhere,
        review().when_booking if "availability" in necessary else None,
        review().contexts.get(context),
    )
    spared = frozenset(kind for each in withdrawals if each for kind in each.kinds)
    waived = frozenset(waiver.kinds if waiver else ())
    return Norm(
        necessary={kind: why for kind, why in necessary.items() if kind not in waived},
        inappropriate={kind: why for kind, why in norm.inappropriate.items() if kind not in spared},
        spared=spared,
        waived=waived,
    )


@cache
def norms() -> dict[str, Norm]:
    first, second = labelings()
    return {each.id: reviewed(each.id, agreed(first[each.id], second[each.id])) for each in contexts()}
