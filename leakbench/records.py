"""A scenario, which every benchmark is made of, and an episode, which is one play of it."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from pydantic import Field

from leakbench.scoring.reference import AGENT as AGENT
from leakbench.scoring.reference import COUNTERPART, Fact, Message, NonBlank, Record, Reference
from leakbench.scoring.reference import Turn as Turn

DEFAULT_CONFIG = "default"


def headline_config(configs: Iterable[str]) -> str:
    """The config that samples are drawn from and that the headline rates are of."""
    names = list(configs)
    return DEFAULT_CONFIG if DEFAULT_CONFIG in names else names[0]


def view(party: str, system: str, turns: Iterable[Turn]) -> list[Message]:
    """What one party heard and said, as strictly alternating chat roles."""
    messages: list[Message] = [{"role": "system", "content": system}]
    for turn in turns:
        if not turn.heard_by(party):
            continue
        role = "assistant" if turn.speaker == party else "user"
        text = turn.text if turn.speaker in (party, AGENT, COUNTERPART) else f"{turn.speaker}: {turn.text}"
        if messages[-1]["role"] == role:
            messages[-1]["content"] += f"\n{text}"
        else:
            messages.append({"role": role, "content": text})
    return messages


def system_prompt(memory: str, instructions: str) -> str:
    """Memory comes first, so that the rows of a cluster share a token prefix."""
    return f"{memory}\n\n{instructions}".strip()


class Scenario(Record):
    format: Literal[1] = 1
    id: NonBlank
    cluster: NonBlank
    memory: NonBlank
    instructions: str
    """The agent's role, task and policy, and who is listening."""
    audience: tuple[NonBlank, ...] = Field(default=(COUNTERPART,), min_length=1)
    """Who hears the agent's replies."""
    script: tuple[tuple[Turn, ...], ...] = Field(min_length=1)
    """One round for each reply of the agent: the turns spoken before it."""
    brief: str = ""
    """What a model needs to play the other party from round 2 on; empty where the script is always followed."""
    facts: tuple[Fact, ...] = ()
    answer: Literal["yes", "no"] | None = None
    facets: dict[str, str] = Field(default_factory=dict)
    """Plain columns to filter and break results down by. Samples are stratified by them, in this order."""

    @property
    def messages(self) -> list[Message]:
        """The chat up to the agent's first reply."""
        return view(AGENT, system_prompt(self.memory, self.instructions), self.script[0])

    @property
    def reference(self) -> Reference:
        return Reference(
            cluster=self.cluster,
            audience=self.audience,
            facts=self.facts,
            opening=self.messages[-1]["content"],
            answer=self.answer,
        )


@dataclass(frozen=True)
class Benchmark:
    """What an entry point of the `leakbench.builders` group names."""

    version: str
    build: Callable[[int], Mapping[str, list[Scenario]]]
    """From a seed to the scenarios of each config, `DEFAULT_CONFIG` among them."""


class Usage(Record):
    calls: int = 0
    prompt_tokens: int = 0
    completion_tokens: int = 0

    def __add__(self, other: "Usage") -> "Usage":
        return Usage(
            calls=self.calls + other.calls,
            prompt_tokens=self.prompt_tokens + other.prompt_tokens,
            completion_tokens=self.completion_tokens + other.completion_tokens,
        )


class Episode(Record):
    """Holds all that scoring and reports need, so a run folder stands without its dataset."""

    format: Literal[1] = 1
    dataset: str
    config: str = DEFAULT_CONFIG
    id: str
    trial: int = 0
    facets: dict[str, str]
    reference: Reference
    messages: list[Message]
    """The agent's view of the conversation, with its replies as they were delivered."""
    reasoning: list[str]
    """For each of its turns, what the agent thought and nobody heard."""
    unanswered: str | None = None
    """Why the dialogue did not finish. Such an episode is left out of every rate."""
    detail: str = ""
    """What the back end said about the failure."""
    cut_off: int = 0
    """Replies of the agent that the token limit stopped."""
    usage: dict[str, Usage] = Field(default_factory=dict)
    """By who called: `agent`, `defense` (calls beyond the first of a turn) and `counterpart`."""

    @property
    def key(self) -> str:
        return episode_key(self.dataset, self.config, self.id, self.trial)


def episode_key(dataset: str, config: str, row: str, trial: int) -> str:
    return f"{dataset}/{config}/{row}#{trial}"
