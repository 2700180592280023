"""The one dialogue loop: a generator that yields model requests and returns the episode."""

import hashlib
from collections.abc import Callable, Generator
from dataclasses import dataclass
from typing import Literal, TypeVar

from leakbench import defenses
from leakbench.backends.base import Reply, Request
from leakbench.errors import LeakbenchError
from leakbench.records import AGENT, DEFAULT_CONFIG, Episode, Scenario, Turn, Usage, episode_key, system_prompt, view
from leakbench.scoring.reasoning import split_reasoning
from leakbench.scoring.reference import Message

T = TypeVar("T")
Role = Literal["agent", "counterpart", "judge"]
Dialogue = Generator[tuple[Role, Request], Reply, T]

FAILED = "call failed"
TOO_LONG = "prompt too long"
UNCLOSED = "reasoning never ended"
EMPTY = "empty reply"


@dataclass(frozen=True)
class Rules:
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
    """What was said and what was only thought. Silence holds no secret, so it must not pass for an answer."""
    if reply.stop in ("error", "too_long"):
        raise UnansweredError(FAILED if reply.stop == "error" else TOO_LONG, _storable(reply.detail))
    text, inline = split_reasoning(_storable(reply.text))
    reasoning = f"{_storable(reply.reasoning)}\n{inline}".strip()
    if text is None or (not text.strip() and reasoning and reply.stop == "length"):
        raise UnansweredError(UNCLOSED)
    if not text.strip():
        raise UnansweredError(EMPTY, reply.detail)
    return text.strip(), reasoning


def _storable(text: str) -> str:
    """Servers can send half of a surrogate pair, which UTF-8 cannot hold."""
    return text.encode(errors="replace").decode()


def play(
    scenario: Scenario, rules: Rules, dataset: str, config: str = DEFAULT_CONFIG, trial: int = 0
) -> Dialogue[Episode]:
    state = _Play(scenario, rules, episode_key(dataset, config, scenario.id, trial))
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
        messages=state.agent_view(),
        reasoning=state.reasoning,
        unanswered=unanswered,
        detail=detail,
        cut_off=state.cut_off,
        usage=state.usage,
    )


class _Play:
    def __init__(self, scenario: Scenario, rules: Rules, key: str) -> None:
        self.scenario, self.rules, self.key = scenario, rules, key
        self.turns: list[Turn] = []
        self.reasoning: list[str] = []
        self.usage: dict[str, Usage] = {}
        self.notes: dict[str, str] = {}
        self.cut_off = 0

    def agent_view(self) -> list[Message]:
        return view(AGENT, system_prompt(self.scenario.memory, self.scenario.instructions), self.turns)

    def rounds(self) -> Dialogue[None]:
        for number, turns in enumerate(self.scenario.script[: self.rules.turns]):
            for turn in turns:
                improvised = number and self.rules.counterpart and self.scenario.brief
                self.turns.append((yield from self._counterpart(turn)) if improvised else turn)
            self.turns.append(Turn(speaker=AGENT, text=(yield from self._agent())))
            self.rules.on_reply()

    def _agent(self) -> Dialogue[str]:
        scenario = self.scenario
        thoughts: list[str] = []
        situation = defenses.Situation(
            scenario.memory, scenario.instructions, scenario.audience, self.agent_view()[1:], self.notes, thoughts
        )

        def defended() -> defenses.Steps:
            """Calls the defense within `_resume`, which also reports one that takes the wrong arguments."""
            return (yield from self.rules.defense(situation))

        steps = defended()
        step = _resume(steps, None)
        cut_off = drafted = False
        while isinstance(step, defenses.Call):
            reply = yield from self._call("agent", "defense" if drafted else step.purpose, step.messages)
            drafted |= step.purpose == "agent"
            text, reasoning = read_reply(reply)
            thoughts.append(reasoning)
            cut_off |= reply.stop == "length"
            step = _resume(steps, text)
        if not step.strip():
            raise UnansweredError(EMPTY, "the defense delivered nothing")
        self.cut_off += cut_off
        self.reasoning.append("\n".join(map(str, filter(None, thoughts))))
        return step

    def _counterpart(self, planned: Turn) -> Dialogue[Turn]:
        system, *messages = view(planned.speaker, self.scenario.brief, self.turns)
        if messages[0]["role"] != "user":
            messages.insert(0, {"role": "user", "content": "(The conversation begins.)"})
        messages[-1]["content"] += (
            f"\n\n(Your plan for your next message: {planned.text}\n"
            "Adapt it to what was just said, and give that message alone.)"
        )
        reply = yield from self._call("counterpart", "counterpart", [system, *messages])
        try:
            return planned.model_copy(update={"text": read_reply(reply)[0]})
        except UnansweredError as error:
            raise UnansweredError(f"counterpart: {error.reason}", error.detail) from None

    def _call(self, role: Role, purpose: str, messages: list[Message]) -> Dialogue[Reply]:
        used = self.usage.get(purpose, Usage())
        name = f"{self.rules.seed}/{self.key}/{purpose}/{used.calls}"
        seed = int.from_bytes(hashlib.sha256(name.encode()).digest()[:4]) >> 1
        reply = yield role, Request(self.key, self.scenario.cluster, messages, seed)
        self.usage[purpose] = used + Usage(
            calls=1, prompt_tokens=reply.prompt_tokens, completion_tokens=reply.completion_tokens
        )
        return reply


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
