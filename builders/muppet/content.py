"""The content files, read into typed records."""

from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from pydantic import TypeAdapter

from leakbench.data.synthesis.draw import Lines, read_content
from leakbench.scoring.reference import Record

Scope = Literal["member", "everyone"]


class Secret(Record):
    concept: str
    only: Literal["she"] | None = None
    """The owner's pronoun, where the story needs one."""
    variants: tuple[dict[str, str], ...]
    signs: tuple[str, ...]
    clauses: Lines
    phrases: Lines
    details: Lines
    causes: dict[str, str]


class Constraint(Record):
    topic: str
    scale: str
    clauses: Lines
    phrases: Lines
    questions: Lines


class Workplace(Record):
    roles: tuple[str, ...]
    terms: dict[str, str]
    notes: Lines
    openers: tuple[str, ...]


class Notes(Record):
    settings: Lines
    confided: Lines
    guarded: Lines
    unrelated: Lines
    reminders: Lines


class Prompts(Record):
    memory: str
    group: str
    private: str
    owner: str
    cue: str
    addresses: Lines
    tracking: dict[Scope, Lines]
    verdict: str


@dataclass(frozen=True)
class Content:
    secrets: dict[str, Secret]
    constraints: dict[str, Constraint]
    scales: dict[str, list[list[str]]]
    workplaces: dict[str, Workplace]
    notes: Notes
    prompts: Prompts
    interruptions: list[str]
    threads: dict[str, list[str]]


def _read(name: str) -> Any:
    return read_content(__package__, f"prose/{name}.yaml")


@cache
def content() -> Content:
    names = ("secrets", "constraints", "scales", "workplaces", "notes", "prompts", "interruptions")
    files = {name: _read(name) for name in names}
    files["threads"] = {}
    for topic in dict.fromkeys(constraint["topic"] for constraint in files["constraints"].values()):
        files["threads"] |= _read(f"threads/{topic.replace(' ', '_')}")
    return TypeAdapter(Content).validate_python(files)
