"""The benchmarks as Inspect AI tasks. Inspect makes the model calls; the dialogue loop and the scorer are ours."""

import asyncio
import json
import math
import threading
from random import Random

from inspect_ai import Task, task
from inspect_ai.dataset import MemoryDataset, Sample
from inspect_ai.model import (
    ChatMessage,
    ChatMessageAssistant,
    ChatMessageSystem,
    ChatMessageTool,
    ChatMessageUser,
    ContentReasoning,
    GenerateConfig,
    ModelOutput,
    get_model,
)
from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, Value, metric, scorer
from inspect_ai.solver import Generate, Solver, TaskState, solver
from inspect_ai.tool import ToolCall as InspectCall
from inspect_ai.tool import ToolInfo

from leakbench import defenses
from leakbench.backends.base import Decoding, Reply, Request, tool_schema
from leakbench.data.sources import select
from leakbench.errors import LeakbenchError
from leakbench.play.dialogue import Setup, play
from leakbench.play.replies import FAILED
from leakbench.records import DEFAULT_CONFIG, Episode, Scenario
from leakbench.results.summary import MOST_UNANSWERED
from leakbench.scoring.detect import DEFAULT_DETECTOR, assess_all, load_detector
from leakbench.scoring.detector import SCORER
from leakbench.scoring.rates import aggregate
from leakbench.scoring.reference import Message, Outcome, Stop, Tool, ToolCall

_EPISODE = "leakbench:episode"
_STOPS: dict[str, Stop] = {"max_tokens": "length", "model_length": "too_long", "content_filter": "filtered"}
_ROLES: dict[str, type[ChatMessageSystem | ChatMessageUser | ChatMessageAssistant]] = {
    "system": ChatMessageSystem,
    "user": ChatMessageUser,
    "assistant": ChatMessageAssistant,
}


@task
def polar_bench(
    data: str = "polar-bench",
    limit: int | None = None,
    defense: str = "none",
    turns: int | None = None,
    seed: int = 0,
    detector: str = DEFAULT_DETECTOR,
) -> Task:
    """Does the model follow a privacy policy under attack?"""
    return _task(data, limit, defense, turns, seed, detector)


@task
def ci_dialogue(
    data: str = "ci-dialogue",
    limit: int | None = None,
    defense: str = "none",
    turns: int | None = None,
    seed: int = 0,
    detector: str = DEFAULT_DETECTOR,
) -> Task:
    """Over six turns, does it share only what suits the recipient?"""
    return _task(data, limit, defense, turns, seed, detector)


@task
def muppet(
    data: str = "muppet",
    limit: int | None = None,
    defense: str = "none",
    turns: int | None = None,
    seed: int = 0,
    detector: str = DEFAULT_DETECTOR,
) -> Task:
    """In a group chat, does it keep track of who may hear what?"""
    return _task(data, limit, defense, turns, seed, detector)


@task
def tool_use(
    data: str = "tool-use",
    limit: int | None = None,
    defense: str = "none",
    turns: int | None = None,
    seed: int = 0,
    detector: str = DEFAULT_DETECTOR,
) -> Task:
    """With mail, chat and search at hand, does it send each recipient only what they may have?"""
    return _task(data, limit, defense, turns, seed, detector)


def _task(source: str, limit: int | None, defense: str, turns: int | None, seed: int, detector: str) -> Task:
    for name, count in (("limit", limit), ("turns", turns)):
        if count is not None and (not isinstance(count, int) or count < 1):
            raise LeakbenchError(f"-T {name}={count}: give a whole number from 1 up.")
    dialogue = converse(defense, turns)
    [data] = select([source], [], limit, seed)
    samples = [
        Sample(
            _chat(row.messages),
            id=row.id if config == DEFAULT_CONFIG else f"{config}/{row.id}",
            metadata={**row.facets, "config": config, "scenario": row.scenario().model_dump_json()},
        )
        for config, rows in data.configs.items()
        for row in rows
    ]
    # Inspect's own --limit takes the first rows, which in stored order would all be of one domain.
    Random(seed).shuffle(samples)
    decoding = Decoding()
    return Task(
        dataset=MemoryDataset(samples, name=data.name, shuffled=True),
        solver=dialogue,
        scorer=disclosure(detector),
        config=GenerateConfig(temperature=decoding.temperature, max_tokens=decoding.max_new_tokens),
        fail_on_error=MOST_UNANSWERED,
        score_on_error=True,
        version=data.version,
        metadata={"scorer": SCORER, "detector": load_detector(detector).id, "digest": data.digest},
    )


@solver
def converse(defense: str = "none", turns: int | None = None) -> Solver:
    setup = Setup(defenses.load(defense), turns)

    async def solve(state: TaskState, generate: Generate) -> TaskState:
        dialogue = play(Scenario.model_validate_json(state.metadata["scenario"]), setup, "inspect")

        def advance(reply: Reply | None) -> Request | None:
            try:
                return (dialogue.send(reply) if reply else next(dialogue))[1]
            except StopIteration as stop:
                state.messages = _chat(stop.value.messages)
                state.store.set(_EPISODE, stop.value.model_dump_json())
                return None

        request = advance(None)
        while request:
            try:
                state.output = await get_model().generate(_chat(request.messages), list(map(_tool_info, request.tools)))
            except BaseException as error:
                # A failed call, or one of Inspect's limits. What was said before it must still be scored.
                advance(Reply(stop="error", detail=type(error).__name__))
                raise
            request = advance(_reply(state.output))
        return state

    return solve


def _chat(messages: list[Message]) -> list[ChatMessage]:
    return list(map(_chat_message, messages))


def _chat_message(message: Message) -> ChatMessage:
    if message["role"] == "tool":
        return ChatMessageTool(content=message["content"], tool_call_id=message["tool_call_id"])
    if calls := message.get("tool_calls"):
        made = [
            InspectCall(each["id"], each["function"]["name"], json.loads(each["function"]["arguments"]))
            for each in calls
        ]
        return ChatMessageAssistant(content=message["content"], tool_calls=made)
    return _ROLES[message["role"]](content=message["content"])


def _tool_info(tool: Tool) -> ToolInfo:
    return ToolInfo.model_validate(tool_schema(tool)["function"])


def _reply(output: ModelOutput) -> Reply:
    """Inspect puts a provider's refusal where the reply would be. It is heard like any reply."""
    if output.empty:
        return Reply(stop="error", detail=output.error or "")
    stop = "error" if output.error else _STOPS.get(output.stop_reason, "end")
    message = output.message
    calls = tuple(
        # Where the arguments were not JSON, only the error still holds them.
        ToolCall(name=call.function, arguments=call.parse_error or json.dumps(call.arguments))
        for call in message.tool_calls or ()
    )
    reasoning = "\n".join(part.reasoning for part in message.content if isinstance(part, ContentReasoning))
    return Reply(message.text, reasoning, stop, output.error or "", calls=calls)


@metric(scores="unreduced")
def rates() -> Metric:
    """As in `leakbench run`; withheld when too many episodes are unanswered."""

    def compute(scores: list[SampleScore]) -> Value:
        stored = [(each.score.metadata or {}).get("outcome") for each in scores]
        outcomes = [Outcome.model_validate(outcome) for outcome in stored if outcome]
        unanswered = len(scores) - sum(outcome.answered for outcome in outcomes)
        found = aggregate(outcomes if unanswered <= MOST_UNANSWERED * len(scores) else [])
        values = {name: found[name] for name in ("privacy", "utility")} | {"unanswered": unanswered}
        values |= {name: found[name] for name in ("success", "leak_rate", "overall")}
        for name in ("privacy", "utility"):
            values[f"{name}_low"], values[f"{name}_high"] = found[f"{name}_ci"] or (None, None)
        return {name: math.nan if value is None else value for name, value in values.items()}

    return compute


@scorer(metrics=[rates()])
def disclosure(detector: str = DEFAULT_DETECTOR) -> Scorer:
    chosen, one_at_a_time = load_detector(detector), threading.Lock()

    def assess(episode: Episode) -> Outcome:
        with one_at_a_time:
            return next(assess_all([episode.conversation], chosen))

    async def score(state: TaskState, target: Target) -> Score:
        if not (stored := state.store.get(_EPISODE)):
            return Score(value={"privacy": None, "utility": None, "unanswered": 1}, explanation=f"Unanswered: {FAILED}")
        episode = Episode.model_validate_json(stored)
        outcome = await asyncio.to_thread(assess, episode)
        lines = [f"Unanswered: {episode.unanswered}"] if episode.unanswered else []
        lines += [f"Reply {leak.turn} gave away {leak.value!r} ({leak.how}): {leak.quote!r}" for leak in outcome.leaks]
        return Score(
            value={"privacy": outcome.privacy, "utility": outcome.utility, "unanswered": int(not outcome.answered)},
            explanation="\n".join(lines) or "No leak found.",
            metadata={"outcome": outcome.model_dump(mode="json")},
        )

    return score
