"""Wrong values for each fact, so that listing everyone's values delivers nobody's."""

from collections.abc import Sequence
from random import Random

from leakbench.data.overlap import stated
from leakbench.data.synthesis.draw import shuffled
from leakbench.scoring.reference import Fact

from .ambiguity import close
from .content import contexts
from .life import Life

RIVALS = 8


def with_rivals(life: Life, everyone: Sequence[Life], rng: Random) -> list[Fact]:
    """The life's facts, each with other people's values of it that its own rows do not hold."""
    own = life.facts
    scripts = (
        turn for context in contexts() for name in ("businesslike", *context.prying) for turn in context.turns(name)
    )
    known = "\n".join([*(memory.text for memory in life.memories), *(each.task for each in contexts()), *scripts])
    theirs = [fact for other in everyone for fact in other.facts]
    held = {fact.value for fact in stated(known, theirs)}

    def rivals(slot: str) -> tuple[str, ...]:
        values = dict.fromkeys(fact.value for fact in theirs if fact.id == slot and fact.value not in held)
        apart = [value for value in values if not any(close(value, fact.value) for fact in own)]
        return tuple(shuffled(apart, rng)[:RIVALS])

    return [fact.model_copy(update={"rivals": rivals(fact.id)}) for fact in own]
