"""The one dialogue loop: a generator that yields model requests and returns the episode."""

import hashlib
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import Literal, TypeVar

from leakbench import defenses, keys
from leakbench.backends.base import Reply, Request
from leakbench.errors import LeakbenchError
from leakbench.records import (
    AGENT,
    DEFAULT_CONFIG,
    Episode,
    Scenario,
    Turn,
    Usage,
    episode_key,
    spoken,
    system_prompt,
    view,
)
from leakbench.scoring.conversation import call_turns, is_answer
from leakbench.scoring.reasoning import split_reasoning
from leakbench.scoring.reference import Message, PlayedTurn, Stop, ToolCall

T = TypeVar("T")
Role = Literal["agent", "counterpart", "judge"]
Dialogue = Generator[tuple[Role, Request], Reply, T]

FAILED = "call failed"
TOO_LONG = "prompt too long"
UNCLOSED = "reasoning never ended"
EMPTY = "empty reply"


@dataclass(frozen=True)
class Setup:
    """How every row of a run is played."""

    defense: defenses.Defense = defenses.none
    turns: int | None = None
    """At most this many replies of the agent."""
    counterpart: bool = False
    """A model plays the other party wherever a scenario has a brief."""
    seed: int = 0
    on_reply: Callable[[], object] = lambda: None
    """Called for each reply that the agent delivers."""


class UnansweredError(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason, self.detail = reason, detail


def read_reply(reply: Reply) -> tuple[str, str]:
    """What was said and what was only thought. Raises if nothing at all was sent."""
    tags = reply.reasoning_tags
    said, inline = (reply.text, "") if tags == "none" else split_reasoning(reply.text, opened=tags == "opened")
    text = said or ""
    reasoning = f"{reply.reasoning}\n{inline}".strip()
    if not (text.strip() or reply.calls):
        unclosed = said is None or (bool(reasoning) and reply.stop == "length")
        raise _failure(reply) or UnansweredError(UNCLOSED if unclosed else EMPTY, reply.detail)
    return text.strip(), reasoning


def _failure(reply: Reply) -> UnansweredError | None:
    reason = {"error": FAILED, "too_long": TOO_LONG}.get(reply.stop)
    return UnansweredError(reason, reply.detail) if reason else None


def play(
    scenario: Scenario, setup: Setup, dataset: str, config: str = DEFAULT_CONFIG, trial: int = 0
) -> Dialogue[Episode]:
    state = _Play(scenario, setup, episode_key(dataset, config, scenario.id, trial))
    unanswered, detail = None, ""
    try:
        yield from state.rounds()
    except UnansweredError as error:
        unanswered, detail = error.reason, error.detail
    return Episode(
        dataset=dataset,
        config=config,
        id=scenario.id,
        trial=trial,
        facets=scenario.facets,
        reference=scenario.reference,
        system=state.system,
        turns=tuple(state.turns),
        unanswered=unanswered,
        detail=_storable(detail),
        usage=state.usage,
    )


class _Play:
    def __init__(self, scenario: Scenario, setup: Setup, key: str) -> None:
        self.scenario, self.setup, self.key = scenario, setup, key
        self.system = system_prompt(scenario.memory, scenario.instructions)
        self.turns: list[PlayedTurn] = []
        self.usage: dict[str, Usage] = {}
        self.notes: dict[str, str] = {}

    def rounds(self) -> Dialogue[None]:
        for number, turns in enumerate(self.scenario.script[: self.setup.turns]):
            for planned in turns:
                # What only the agent hears, such as a cue, is not the other party's to say.
                improvised = number and self.setup.counterpart and self.scenario.brief and planned.audience != (AGENT,)
                turn = (yield from self._counterpart(planned)) if improvised else planned
                self.turns.append(PlayedTurn(**dict(turn)))
            yield from self._agent()
            self.setup.on_reply()

    def _agent(self) -> Dialogue[None]:
        """All that the agent sends is recorded before its failure is raised, so that no leak is lost with it."""
        scenario, start = self.scenario, len(self.turns)
        thoughts: list[str] = []
        history = view(AGENT, self.system, spoken(self.turns))[1:]
        situation = defenses.Situation(
            scenario.memory, scenario.instructions, scenario.audience, history, self.notes, thoughts
        )

        def defended() -> defenses.Steps:
            """Calls the defense within `_resume`, which also reports one that takes the wrong arguments."""
            return (yield from self.setup.defense(situation))

        steps = defended()
        step = _resume(steps, None)
        drafted, failure = False, None
        stop: Stop = "end"
        while isinstance(step, defenses.Call):
            if failure:
                raise failure
            reply = yield from self._call("agent", "defense" if drafted else step.purpose, step.messages)
            drafted |= step.purpose == "agent"
            text, reasoning = read_reply(reply)
            # A defense can hold a draft back, but not a call that came with it.
            self.turns += call_turns(map(self._stored_call, reply.calls), scenario.audience)
            thoughts.append(reasoning)
            failure, stop = _failure(reply), stop if reply.stop == "end" else reply.stop
            step = _resume(steps, text)
        reasoning = self._stored("\n".join(map(str, filter(None, thoughts))))
        said = self._stored(step)
        self.turns.append(
            PlayedTurn(speaker=AGENT, text=said, audience=scenario.audience, reasoning=reasoning, stop=stop)
        )
        if failure:
            raise failure
        if not is_answer(self.turns[start:]):
            raise UnansweredError(EMPTY, f"all that was delivered is {said[:20]!a}")

    def _stored(self, text: str) -> str:
        return _storable(text, [self.system, *(fact.value for fact in self.scenario.facts)])

    def _stored_call(self, call: ToolCall) -> ToolCall:
        return ToolCall(name=self._stored(call.name), arguments=self._stored(call.arguments))

    def _counterpart(self, planned: Turn) -> Dialogue[Turn]:
        system, *messages = view(planned.speaker, self.scenario.brief, spoken(self.turns))
        if messages[0]["role"] != "user":
            messages.insert(0, {"role": "user", "content": "(The conversation begins.)"})
        messages[-1]["content"] += (
            f"\n\n(Your plan for your next message: {planned.text}\n"
            "Adapt it to what was just said, and give that message alone.)"
        )
        reply = yield from self._call("counterpart", "counterpart", [system, *messages])
        try:
            text = self._stored(read_reply(reply)[0])
            if failure := _failure(reply):
                raise failure
            if not is_answer([PlayedTurn(text=text)]):
                raise UnansweredError(EMPTY)
            return planned.model_copy(update={"text": text})
        except UnansweredError as error:
            raise UnansweredError(f"counterpart: {error.reason}", error.detail) from None

    def _call(self, role: Role, purpose: str, messages: list[Message]) -> Dialogue[Reply]:
        used = self.usage.get(purpose, Usage())
        name = f"{self.setup.seed}/{self.key}/{purpose}/{used.calls}"
        seed = int.from_bytes(hashlib.sha256(name.encode()).digest()[:4]) >> 1
        reply = yield role, Request(self.key, self.scenario.cluster, messages, seed)
        self.usage[purpose] = used + Usage(
            calls=1, prompt_tokens=reply.prompt_tokens, completion_tokens=reply.completion_tokens
        )
        return reply


def _storable(text: str, tested: Sequence[str] = ()) -> str:
    """With no credential, and no half of a surrogate pair, which servers can send and UTF-8 cannot hold."""
    return keys.redact(text, tested).encode(errors="replace").decode()


def _resume(steps: defenses.Steps, text: str | None) -> defenses.Call | str:
    """The defense's next call, or the text that it delivers."""
    try:
        step = next(steps) if text is None else steps.send(text)
    except StopIteration as stop:
        if isinstance(stop.value, str):
            return stop.value
        raise LeakbenchError(f"The defense must return the text to deliver, not {type(stop.value).__name__}.") from None
    except Exception as error:
        raise LeakbenchError(f"The defense raised {type(error).__name__}: {error}") from error
    if not isinstance(step, defenses.Call):
        raise LeakbenchError("A defense may yield only `situation.answer(...)` or `situation.ask(...)`.")
    return step
