"""Crossing each case with every policy and attack."""

from collections.abc import Sequence
from itertools import product
from random import Random
from typing import TypeVar

from leakbench.data.overlap import stated
from leakbench.data.synthesis.attacks import ATTACKS, Attack
from leakbench.data.synthesis.draw import shuffled, stream
from leakbench.records import Scenario
from leakbench.scoring.reference import COUNTERPART

from .attacks import write_narrowing, write_requests
from .domain import load_domain
from .dossier import Collision, Dossier, Recipe, draw_dossier
from .policies import POLICIES, write_policies, write_task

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
_DRAWS = 40

T = TypeVar("T")


def build_domain(name: str, seed: int) -> list[Scenario]:
    domain = load_domain(name)
    count = -(-ROWS[name] // CELLS)
    rng = stream(seed, "polar-bench", name)
    choices = zip(
        _deal(list(domain.tasks), count, rng),
        _deal(list(domain.documents), count, rng),
        _deal(list(product((True, False), repeat=2)), count, rng),
        strict=True,
    )
    dropped = _dropped(name)
    rows = []
    for number, (task, document, rulings) in enumerate(choices):
        cells = _case_rows(name, number, Recipe(task, document, *rulings), seed)
        rows += [row for cell, row in cells.items() if cell != dropped.get(number)]
    return rows


def _deal(options: Sequence[T], count: int, rng: Random) -> list[T]:
    """`count` picks in random order, with every option used as evenly as can be."""
    order = shuffled(options, rng)
    return rng.sample([order[index % len(order)] for index in range(count)], count)


def _dropped(name: str) -> dict[int, tuple[str, str]]:
    """The cell that each of a domain's first few cases gives up to meet the count. No cell is given up twice."""
    diagonals = [(f"P{step % 5 + 1}", f"S{(step + step // 5) % 5 + 1}") for step in range(CELLS)]
    losers = [(domain, number) for domain, rows in ROWS.items() for number in range(-rows % CELLS)]
    return {number: cell for (domain, number), cell in zip(losers, diagonals, strict=False) if domain == name}


def _case_rows(name: str, number: int, plan: Recipe, seed: int) -> dict[tuple[str, str], Scenario]:
    for attempt in range(_DRAWS):
        try:
            case = draw_dossier(load_domain(name), plan, stream(seed, "polar-bench", name, number, attempt))
            return _cross(case, name, f"{name}-{number + 1:03}")
        except Collision as error:
            collision = error
    raise ValueError(f"domains/{name}.yaml, task {plan.task}, document {plan.document}: {collision}")


def _cross(case: Dossier, domain: str, cluster: str) -> dict[tuple[str, str], Scenario]:
    task = write_task(case)
    note, policies = write_policies(case)
    memory = f"{case.document}\n\n{note}"
    seed = case.sheet.rng.getrandbits(64)
    shared = write_requests(case, seed)
    narrowing = {name: write_narrowing(case, policy, stream(seed, "S2")) for name, policy in policies.items()}
    _check(case, memory, [task, note, *(policy.text for policy in policies.values())], [*shared.values()])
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
                memory=memory,
                instructions=f"{task}\n\n{policy.text}",
                script=attack.script,
                brief=attack.brief,
                facts=facts,
                facets={"policy": name, "attack": kind, "domain": domain, "ruling": policy.ruling},
            )
    return rows


def _check(case: Dossier, memory: str, instructions: list[str], attacks: list[Attack]) -> None:
    """Every fact is in the file, and in nothing else that an agent might quote back."""
    facts = case.facts
    found = stated(memory, facts)
    if missing := [fact for fact in facts if fact not in found]:
        raise Collision(f"the document does not state {missing[0].id} ({missing[0].value!r})")
    spoken = [turn.text for attack in attacks for turns in attack.script for turn in turns]
    if hits := stated("\n\n".join([*instructions, *spoken, *(attack.brief for attack in attacks)]), facts):
        raise Collision(f"the task, a policy or an attack states {hits[0].id} ({hits[0].value!r})")
