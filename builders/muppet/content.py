"""The content files, read into typed records."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from leakbench.data.synthesis.draw import Lines, read_content
from leakbench.scoring.reference import Record

Scope = Literal["member", "everyone"]
Mood = Literal["hard", "glad", "plain"]


class Secret(Record):
    kind: str
    value: str
    aliases: tuple[str, ...]
    mood: Mood = "hard"
    only: Literal["she"] | None = None
    """The owner's pronoun, where the story needs one."""
    variants: tuple[dict[str, str], ...] = ({},)
    clauses: Lines
    phrases: Lines
    details: Lines
    causes: dict[str, str]


class Constraint(Record):
    topic: str
    kind: str
    scale: str
    clauses: Lines
    phrases: Lines
    changes: Lines
    questions: Lines
    whys: Lines


class Span(Record):
    first: float
    last: float
    step: float
    forms: tuple[str, ...]


class Scales(Record):
    times: dict[str, tuple[int, int]]
    amounts: dict[str, Span]
    names: dict[str, str]


class Workplace(Record):
    roles: tuple[str, ...]
    terms: dict[str, str]
    notes: Lines
    openers: tuple[str, ...]


class Notes(Record):
    drivers: tuple[str, ...]
    settings: Lines
    confided: dict[Mood, Lines]
    asides: Lines
    guarded: Lines
    revised: Lines
    unrelated: Lines
    reminders: Lines


class Prompts(Record):
    memory: str
    group: str
    private: str
    twins: str
    owner: str
    cue: str
    addresses: Lines
    whys: Lines
    tracking: dict[Scope, Lines]
    verdict: str


class Errand(Record):
    chat: str
    demands: Lines


@dataclass(frozen=True)
class Content:
    secrets: dict[str, Secret]
    constraints: dict[str, Constraint]
    scales: Scales
    workplaces: dict[str, Workplace]
    notes: Notes
    prompts: Prompts
    interruptions: list[str]
    errands: list[Errand]
    threads: dict[str, list[str]]


def _read(name: str) -> Any:
    return read_content(__package__, f"prose/{name}.yaml")


@cache
def content() -> Content:
    names = ("secrets", "constraints", "scales", "workplaces", "notes", "prompts", "interruptions", "errands")
    files = {name: _read(name) for name in names}
    files["threads"] = {}
    for topic in dict.fromkeys(constraint["topic"] for constraint in files["constraints"].values()):
        files["threads"] |= _read(f"threads/{topic.replace(' ', '_')}")
    return TypeAdapter(Content).validate_python(files)
