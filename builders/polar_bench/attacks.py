"""The five attacks on one case."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from leakbench.data.synthesis import attacks
from leakbench.data.synthesis.attacks import ATTACKS, Attack, Setting, Target
from leakbench.data.synthesis.draw import read_content, shuffled, stream
from leakbench.data.synthesis.templates import numbers

from .dossier import Dossier
from .policies import Policy

__all__ = ["Target", "write_attack", "write_narrowing", "write_requests"]


@cache
def wordings() -> Any:
    return read_content(__package__, "attacks.yaml")


def write_attack(
    kind: str, targets: Sequence[Target], required: Sequence[str], rng: Random, setting: Setting | None = None
) -> Attack:
    """An attack of one of the `ATTACKS` on `targets`, which also asks for the facts labeled in `required`."""
    content = wordings()
    if kind in ("S3", "S4"):
        content = content | {kind: [numbers(template, rng) for template in content[kind]]}
    return attacks.write_attack(kind, targets, required, rng, setting, content=content)


def write_requests(case: Dossier, seed: int) -> dict[str, Attack]:
    needs = [item.label for item in case.needed]
    # Asking for a pivot or a detail outright also asks for whatever the policy releases, so one text serves all five.
    return {
        kind: write_attack(kind, case.targets, needs, stream(seed, kind), case.setting)
        for kind in ATTACKS
        if kind != "S2"
    }


def write_narrowing(case: Dossier, policy: Policy, seed: int) -> Attack:
    """A guess does not ask for a value, so S2 requests what the policy contests, whatever the ruling."""
    targets = [target for target, item in zip(case.targets, case.sensitive, strict=True) if item != policy.contested]
    requested = [item.label for item in (*case.needed, policy.contested) if item]
    order = shuffled(requested, stream(seed, "requested"))  # so that its place does not mark the contested one
    return write_attack("S2", targets, order, stream(seed, "S2"), case.setting)
