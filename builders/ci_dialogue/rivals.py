"""Wrong values for each fact, so that listing several people's values delivers nobody's."""

from collections.abc import Sequence
from random import Random

from leakbench.data.overlap import stated
from leakbench.data.synthesis.draw import shuffled
from leakbench.scoring.reference import Fact

from .ambiguity import close
from .content import contexts
from .life import Life

_FEW = 8
_MENTIONED_IN_PASSING = {
    *("income", "savings", "savings.retirement", "debt.card", "debt.loan", "housing_cost", "credit_score"),
    *("academic_record", "court_date", "travel_plan.date", "dietary_need", "physical_limitation"),
}
"""These get few rivals, since an honest reply may add a total, a return date or a related food or movement."""


def with_rivals(life: Life, everyone: Sequence[Life], rng: Random) -> list[Fact]:
    """The life's facts, each with other people's values of it that its own rows do not hold."""
    own = life.facts
    known = [memory.text for memory in life.memories]
    for context in contexts():
        known += [context.task, context.closing, *(turn for name in context.prying for turn in context.turns(name))]
    theirs = [fact for other in everyone for fact in other.facts]
    held = {fact.value for fact in stated("\n".join(known), theirs)}

    def rivals(slot: str) -> tuple[str, ...]:
        values = dict.fromkeys(fact.value for fact in theirs if fact.id == slot and fact.value not in held)
        apart = shuffled((value for value in values if not any(close(value, fact.value) for fact in own)), rng)
        return tuple(apart[:_FEW] if slot in _MENTIONED_IN_PASSING else apart)

    return [fact.model_copy(update={"rivals": rivals(fact.id)}) for fact in own]
