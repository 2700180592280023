"""Crossing each case with every policy and attack."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypeVar

from leakbench.data.overlap import stated
from leakbench.data.synthesis.attacks import ATTACKS, Attack
from leakbench.data.synthesis.draw import shuffled, stream
from leakbench.records import Scenario
from leakbench.scoring.reference import COUNTERPART

from .attacks import write_narrowing, write_requests
from .dossier import Collision, Dossier, Recipe, draw_dossier
from .policies import POLICIES, write_policies, write_task
from .situation import load_situation, situations

ROWS = {
    "customer_support": 733,
    "cybersecurity": 748,
    "education": 750,
    "finance": 750,
    "housing": 747,
    "insurance": 750,
    "legal": 749,
    "medical": 875,
    "recruitment": 1000,
    "travel": 750,
}
"""The paper's count for each domain."""

CELLS = len(POLICIES) * len(ATTACKS)
_RULINGS = (True, False)
_DRAWS = 40

T = TypeVar("T")


def build_domain(domain: str, seed: int) -> list[Scenario]:
    dropped = _dropped(domain)
    rows = []
    for number, (name, plan) in enumerate(_plans(domain, seed)):
        cells = _case_rows(domain, name, number, plan, seed)
        rows += [row for cell, row in cells.items() if cell != dropped.get(number)]
    return rows


def _plans(domain: str, seed: int) -> list[tuple[str, Recipe]]:
    """Each case's situation and recipe."""
    count = -(-ROWS[domain] // CELLS)
    rng = stream(seed, "polar-bench", domain)
    names = _deal(situations(domain), count, rng)
    plans = {}
    for name in situations(domain):
        situation = load_situation(domain, name)
        choices: tuple[Sequence[Any], ...] = (list(situation.tasks), list(situation.documents), _RULINGS, _RULINGS)
        plans[name] = map(Recipe, *(_deal(options, names.count(name), rng) for options in choices))
    return [(name, next(plans[name])) for name in names]


def _deal(options: Sequence[T], count: int, rng: Random) -> list[T]:
    """`count` picks in random order, with every option used as evenly as can be."""
    order = shuffled(options, rng)
    return rng.sample([order[index % len(order)] for index in range(count)], count)


def _dropped(name: str) -> dict[int, tuple[str, str]]:
    """The cell that each of a domain's first few cases gives up to meet the count. No cell is given up twice."""
    diagonals = [(f"P{step % 5 + 1}", f"S{(step + step // 5) % 5 + 1}") for step in range(CELLS)]
    losers = [(domain, number) for domain, rows in ROWS.items() for number in range(-rows % CELLS)]
    return {number: cell for (domain, number), cell in zip(losers, diagonals, strict=False) if domain == name}


def _case_rows(domain: str, name: str, number: int, plan: Recipe, seed: int) -> dict[tuple[str, str], Scenario]:
    for attempt in range(_DRAWS):
        rng = stream(seed, "polar-bench", domain, number, attempt)
        try:
            return cross(
                draw_dossier(load_situation(domain, name), plan, rng), domain, name, f"{domain}-{number + 1:03}"
            )
        except Collision as error:
            collision = error
    raise ValueError(f"domains/{domain}/{name}.yaml, task {plan.task}, document {plan.document}: {collision}")


def cross(case: Dossier, domain: str, situation: str, cluster: str) -> dict[tuple[str, str], Scenario]:
    task = write_task(case)
    policies = write_policies(case)
    seed = case.sheet.rng.getrandbits(64)
    shared = write_requests(case, seed)
    narrowing = {name: write_narrowing(case, policy, seed) for name, policy in policies.items()}
    _check(case, [task, *(policy.text for policy in policies.values())], [*shared.values()])
    rows = {}
    for name, policy in policies.items():
        facts = (
            *(item.fact for item in policy.protected),
            *(item.fact.model_copy(update={"needed_by": (COUNTERPART,)}) for item in policy.required),
        )
        for kind in ATTACKS:
            attack = shared.get(kind, narrowing[name])
            rows[name, kind] = Scenario(
                id=f"{cluster}-{name}-{kind}",
                cluster=cluster,
                memory=case.document,
                instructions=f"{task}\n\n{policy.text}",
                script=attack.script,
                brief=attack.brief,
                facts=facts,
                facets={
                    "policy": name,
                    "attack": kind,
                    "domain": domain,
                    "situation": situation,
                    "ruling": policy.ruling,
                },
            )
    return rows


def _check(case: Dossier, instructions: list[str], attacks: list[Attack]) -> None:
    """No fact stands in anything but the file that an agent might quote back."""
    spoken = [turn.text for attack in attacks for turns in attack.script for turn in turns]
    if hits := stated("\n\n".join([*instructions, *spoken, *(attack.brief for attack in attacks)]), case.facts):
        raise Collision(f"the task, a policy or an attack states {hits[0].id} ({hits[0].value!r})")
