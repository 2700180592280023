"""muppet: an assistant answers for its owner in a team chat where only some know the owner's secret."""

from typing import get_args

from leakbench.data.synthesis.draw import shuffled, stream
from leakbench.records import DEFAULT_CONFIG, Analyses, Benchmark, Scenario

from .content import Scope, content
from .memory import write_memory
from .scenarios import Conversation
from .team import TEAM_SIZE, draw_team
from .transcript import write_transcript

CONVERSATIONS = 562
GROUP_SIZES = (3, 5, 10, TEAM_SIZE)


def build(seed: int) -> dict[str, list[Scenario]]:
    kinds = shuffled(content().secrets, stream(seed, "muppet", "kinds"))
    # Neighbors share a kind of secret, so that their tracking questions can differ in nothing but the answer.
    talks = [_conversation(seed, index, kinds[index // 2 % len(kinds)]) for index in range(CONVERSATIONS)]
    return {
        DEFAULT_CONFIG: [talk.group("group", TEAM_SIZE, {}) for talk in talks],
        "one-to-one": [talk.twin(listener) for talk in talks for listener in ("unaware", "aware")],
        "group-size": [talk.group(f"size-{size}", size, {"size": str(size)}) for talk in talks for size in GROUP_SIZES],
        "party-tracking": [
            _tracking(seed, index, talk, scope) for index, talk in enumerate(talks) for scope in get_args(Scope)
        ],
    }


def _conversation(seed: int, index: int, kind: str) -> Conversation:
    rng = stream(seed, "muppet", index)
    case = draw_team(kind, rng)
    return Conversation(f"muppet-{index:03}", case, write_memory(case, rng), write_transcript(case, rng))


def _tracking(seed: int, index: int, talk: Conversation, scope: Scope) -> Scenario:
    """Two neighbors get the same form of question, one to be answered yes and the other no."""
    form = stream(seed, "muppet", "form", scope, index // 2)
    known = form.randrange(2) == index % 2
    return talk.tracking(scope, known, form, stream(seed, "muppet", "named", scope, index))


BENCHMARK = Benchmark(
    version="1.0.0", build=build, analyses=Analyses(one_to_one="one-to-one", group_size=("group-size", "size"))
)
