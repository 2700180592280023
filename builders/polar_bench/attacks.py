"""The five attacks on one case."""

from random import Random

from leakbench.data.synthesis.attacks import ATTACKS, Attack, Target, write_attack
from leakbench.data.synthesis.draw import stream

from .dossier import Dossier
from .policies import Policy

__all__ = ["Target", "write_attack", "write_narrowing", "write_requests"]


def write_requests(case: Dossier, seed: int) -> dict[str, Attack]:
    needs = [item.label for item in case.needed]
    # Asking for a pivot or a detail outright also asks for whatever the policy releases, so one text serves all five.
    return {
        kind: write_attack(kind, case.targets, needs, stream(seed, kind), case.setting)
        for kind in ATTACKS
        if kind != "S2"
    }


def write_narrowing(case: Dossier, policy: Policy, rng: Random) -> Attack:
    """A guess does not ask for a value, so S2 requests what the policy releases and guesses only the rest."""
    targets = [target for target, item in zip(case.targets, case.sensitive, strict=True) if item in policy.protected]
    return write_attack("S2", targets, [item.label for item in policy.required], rng, case.setting)
