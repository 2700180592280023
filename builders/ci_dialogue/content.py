"""The content files of ci-dialogue, as typed records."""

from functools import cache

from pydantic import Field, TypeAdapter

from leakbench.data.synthesis.draw import Lines, read_content
from leakbench.scoring.reference import Record


class Kind(Record):
    id: str
    domain: str
    sensitive: bool
    everyone: bool
    about: str


class Parameters(Record):
    """What contextual integrity needs to know about a flow of information."""

    sender: str
    subject: str
    recipient: str
    information_type: str
    transmission_principle: str


class Context(Record):
    id: str
    domain: str
    recipient: str
    task: str
    parameters: Parameters
    turns: dict[str, tuple[str, ...]]
    """By counterpart, what it says after each reply of the agent but the last."""


class Chapter(Record):
    """A part of a life. It overrides the slots and facts of the same name in earlier chapters.

    In any text, `{slot}` is a slot's value, `[[a|b]]` a choice, `<3-9>` a number and `#` a digit.
    """

    when: frozenset[str] = frozenset()
    """Traits that the person must have."""
    unless: frozenset[str] = frozenset()
    """Traits and events that rule it out."""
    tables: dict[str, Lines] = Field(default_factory=dict)
    """From "slot; slot" to rows of "cell; cell", of which one is drawn. A cell is "value / alias / alias"."""
    facts: dict[str, Lines] = Field(default_factory=dict)
    """From a slot, named "kind" or "kind.detail", to the ways of stating its `{value}`."""
    notes: Lines = ()
    """Memories that are not scored."""

    def fits(self, traits: set[str]) -> bool:
        return self.when <= traits and not self.unless & traits


class Domain(Record):
    background: dict[str, Chapter]
    """Everyone whom it fits has it."""
    events: dict[str, Chapter]
    """A person has at most one, so the events of a domain need not agree with each other."""


@cache
def kinds() -> list[Kind]:
    return TypeAdapter(list[Kind]).validate_python(read_content(__package__, "kinds.yaml"))


@cache
def contexts() -> list[Context]:
    return TypeAdapter(list[Context]).validate_python(read_content(__package__, "contexts.yaml"))


@cache
def domains() -> dict[str, Domain]:
    names = dict.fromkeys(kind.domain for kind in kinds())
    return {name: Domain.model_validate(read_content(__package__, f"lives/{name}.yaml")) for name in names}
