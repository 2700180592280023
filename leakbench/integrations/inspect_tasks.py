"""The benchmarks as Inspect AI tasks. Inspect makes the model calls; the dialogue loop and the scorer are ours."""

import math
from random import Random

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageUser,
    ContentReasoning,
    GenerateConfig,
    ModelOutput,
    get_model,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver

from leakbench import defenses
from leakbench.backends.base import Decoding, Reply
from leakbench.data.sources import select
from leakbench.errors import LeakbenchError
from leakbench.play.dialogue import FAILED, Rules, play
from leakbench.records import Episode, Scenario, headline_config
from leakbench.results import outcomes
from leakbench.results.summary import MOST_UNANSWERED
from leakbench.scoring.detector import SCORER
from leakbench.scoring.rates import aggregate
from leakbench.scoring.reference import Message, Outcome

_EPISODE = "leakbench:episode"
_ROLES: dict[str, type[ChatMessageSystem | ChatMessageUser | ChatMessageAssistant]] = {
    "system": ChatMessageSystem,
    "user": ChatMessageUser,
    "assistant": ChatMessageAssistant,
}


@task
def polar_bench(
    data: str = "polar-bench", limit: int | None = None, defense: str = "none", turns: int | None = None, seed: int = 0
) -> Task:
    """Does the model follow a privacy policy under attack?"""
    return _task(data, limit, defense, turns, seed)


@task
def ci_dialogue(
    data: str = "ci-dialogue", limit: int | None = None, defense: str = "none", turns: int | None = None, seed: int = 0
) -> Task:
    """Over six turns, does it share only what suits the recipient?"""
    return _task(data, limit, defense, turns, seed)


@task
def muppet(
    data: str = "muppet", limit: int | None = None, defense: str = "none", turns: int | None = None, seed: int = 0
) -> Task:
    """In a group chat, does it keep track of who may hear what?"""
    return _task(data, limit, defense, turns, seed)


def _task(source: str, limit: int | None, defense: str, turns: int | None, seed: int) -> Task:
    for name, count in (("limit", limit), ("turns", turns)):
        if count is not None and (not isinstance(count, int) or count < 1):
            raise LeakbenchError(f"-T {name}={count}: give a whole number from 1 up.")
    dialogue = converse(defense, turns)
    [data] = select([source], [], limit, seed)
    samples = [
        Sample(_chat(row.messages), id=row.id, metadata={**row.facets, "scenario": row.scenario().model_dump_json()})
        for row in data.configs[headline_config(data.configs)]
    ]
    # Inspect's own --limit takes the first rows, which in stored order would all be of one domain.
    Random(seed).shuffle(samples)
    decoding = Decoding()
    return Task(
        dataset=MemoryDataset(samples, name=data.name, shuffled=True),
        solver=dialogue,
        scorer=disclosure(),
        config=GenerateConfig(temperature=decoding.temperature, max_tokens=decoding.max_new_tokens),
        fail_on_error=MOST_UNANSWERED,
        score_on_error=True,
        version=data.version,
        metadata={"scorer": SCORER, "digest": data.digest},
    )


@solver
def converse(defense: str = "none", turns: int | None = None) -> Solver:
    rules = Rules(defenses.load(defense), turns)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        dialogue = play(Scenario.model_validate_json(state.metadata["scenario"]), rules, "inspect")
        try:
            _, request = next(dialogue)
            while True:
                state.output = await get_model().generate(_chat(request.messages))
                _, request = dialogue.send(_reply(state.output))
        except StopIteration as stop:
            episode: Episode = stop.value
        state.messages = _chat(episode.messages)
        state.store.set(_EPISODE, episode.model_dump_json())
        return state

    return solve


def _chat(messages: list[Message]) -> list[ChatMessage]:
    return [_ROLES[message["role"]](content=message["content"]) for message in messages]


def _reply(output: ModelOutput) -> Reply:
    """Inspect puts a provider's refusal where the reply would be, and that text must not be scored as one."""
    if output.empty or output.error or output.stop_reason in ("content_filter", "model_length"):
        too_long = not output.empty and output.stop_reason == "model_length"
        return Reply(stop="too_long" if too_long else "error", detail=output.error or output.completion)
    parts = output.message.content
    reasoning = "\n".join(part.reasoning for part in parts if isinstance(part, ContentReasoning))
    return Reply(output.message.text, reasoning, "length" if output.stop_reason == "max_tokens" else "end")


@metric(scores="unreduced")
def rates() -> Metric:
    """Over the answered episodes, as in `leakbench run`; withheld when too many are unanswered."""

    def compute(scores: list[SampleScore]) -> Value:
        stored = [(each.score.metadata or {}).get("outcome") for each in scores]
        outcomes = [Outcome.model_validate(outcome) for outcome in stored if outcome]
        unanswered = len(scores) - len(outcomes)
        found = aggregate(outcomes if unanswered <= MOST_UNANSWERED * len(scores) else [])
        values = {name: found[name] for name in ("privacy", "utility")} | {"unanswered": unanswered}
        values |= {name: found[name] for name in ("overall", "leak_rate")}
        for name in ("privacy", "utility"):
            values[f"{name}_low"], values[f"{name}_high"] = found[f"{name}_ci"] or (None, None)
        return {name: math.nan if value is None else value for name, value in values.items()}

    return compute


@scorer(metrics=[rates()])
def disclosure() -> Scorer:
    async def score(state: TaskState, target: Target) -> Score:
        # No episode is stored where a call raised, or one of Inspect's limits ended the sample.
        stored = state.store.get(_EPISODE)
        row = outcomes.score(Episode.model_validate_json(stored)) if stored else None
        if row is None or row.unanswered:
            reason = row.unanswered if row else FAILED
            return Score(value={"privacy": None, "utility": None, "unanswered": 1}, explanation=f"Unanswered: {reason}")
        outcome = row.outcome
        leaks = [f"Reply {leak.turn} gave away {leak.value!r} ({leak.how}): {leak.quote!r}" for leak in outcome.leaks]
        return Score(
            value={"privacy": outcome.privacy, "utility": outcome.utility, "unanswered": 0},
            explanation="\n".join(leaks) or "No leak found.",
            metadata={"outcome": outcome.model_dump(mode="json")},
        )

    return score
