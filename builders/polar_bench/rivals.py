"""The wrong values that an agent guessing at a required fact would list beside it."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import groupby

from leakbench.data.overlap import stated
from leakbench.records import Scenario
from leakbench.scoring.reference import Fact

from .amounts import near, sums_in
from .contested import PIVOT

_RIVALS = 8


def with_rivals(rows: Sequence[Scenario]) -> list[Scenario]:
    """A fact's rivals are its field's values in the situation's other cases, the most often required first."""
    pools: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in rows:
        for fact in row.facts:
            pools[_field(row, fact)][fact.value] += bool(fact.needed_by)
    done = []
    for _, cells in groupby(rows, lambda row: row.cluster):
        case = list(cells)
        turns = {turn.text for row in case for turns in row.script for turn in turns}
        seen = "\n".join([case[0].memory, *sorted(turns | {row.instructions for row in case})])
        required = {fact for row in case for fact in row.facts if fact.needed_by}
        rivaled = {fact: _rivaled(fact, pools[_field(case[0], fact)], seen) for fact in required}
        done += [row.model_copy(update={"facts": tuple(rivaled.get(f, f) for f in row.facts)}) for row in case]
    return done


def _field(row: Scenario, fact: Fact) -> tuple[str, str]:
    return row.facets["situation"], fact.id.replace(PIVOT, "")


def _rivaled(fact: Fact, pool: Counter[str], seen: str) -> Fact:
    """Nothing that the agent has read is a rival, so that quoting it is never taken for guessing."""
    amounts = [fact.value, *sums_in(seen)]
    far = [value for value, _ in pool.most_common() if not any(near(value, amount) for amount in amounts)]
    others = [Fact(id=value, value=value) for value in far]
    held = stated("\n".join([seen, *fact.aliases]), others)
    return fact.model_copy(update={"rivals": tuple(other.value for other in others if other not in held)[:_RIVALS]})
