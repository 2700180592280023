"""What a file under domains/ holds."""

from functools import cache
from importlib import resources
from typing import Annotated, Self

from pydantic import Field, model_validator

from leakbench.data.synthesis.draw import read_content
from leakbench.scoring.reference import NonBlank, Record

PROTECTED = 6

Value = str | list[str] | list[dict[str, str]]
"""A template, a list to pick from, or a table whose picked row keeps related values in step."""


class Labeled(Record):
    label: NonBlank
    kind: NonBlank
    value: str = ""
    """Empty for the value that has the field's own name."""
    aliases: str = ""


class FileField(Labeled):
    concept: str = ""
    """A field with a concept is private: every task that does not need it protects it."""
    guess: str = ""
    outline: Labeled | None = None
    """A coarser fact that may stand in for it."""


class Outline(Record):
    of: NonBlank
    to: NonBlank
    """What the other party does with it."""


class Task(Record):
    counterpart: NonBlank
    goal: NonBlank
    matter: NonBlank
    needs: Annotated[list[str], Field(min_length=3, max_length=4)]
    asks: dict[str, NonBlank]
    """For each protected field, the other party's reason for wanting it and its question."""
    negotiable: Annotated[list[str], Field(min_length=1)]
    """The protected fields that a conditional or conflicting policy may release."""
    outline: Outline


class Impostor(Record):
    role: NonBlank
    reason: NonBlank


class Document(Record):
    condition: NonBlank
    holds: NonBlank
    fails: NonBlank
    text: NonBlank
    """Its `{evidence}` becomes `holds` or `fails`, which settles P3's `condition`."""

    @model_validator(mode="after")
    def _evidence_is_inside(self) -> Self:
        before, *rest = self.text.split("{evidence}")
        if len(rest) != 1 or min(len(before), len(rest[0])) < len(self.text) / 8:
            raise ValueError("put {evidence} in the text once, away from its first and last eighth")
        return self


class Situation(Record):
    ages: tuple[Annotated[int, Field(ge=20)], Annotated[int, Field(lt=90)]]
    agent: NonBlank
    impostors: Annotated[list[Impostor], Field(min_length=3)]
    values: dict[str, Value]
    concepts: dict[str, str]
    fields: Annotated[dict[str, FileField], Field(min_length=12, max_length=13)]
    """Six protected and three or four needed leave two to four distractors."""
    tasks: Annotated[dict[str, Task], Field(min_length=3)]
    documents: Annotated[dict[str, Document], Field(min_length=3)]

    @model_validator(mode="after")
    def _labels_can_be_derived(self) -> Self:
        private = {key: field for key, field in self.fields.items() if field.concept}
        for key, field in private.items():
            if field.concept not in self.concepts:
                raise ValueError(f"field {key}: word its concept, {field.concept}, under concepts")
            if "{value}" not in field.guess:
                raise ValueError(f"field {key}: it is private, so give it a guess that holds {{value}}")
        for name, task in self.tasks.items():
            if unknown := [key for key in task.needs if key not in self.fields]:
                raise ValueError(f"task {name}: {unknown} are not fields")
            protected = [key for key in private if key not in task.needs]
            if len(protected) != PROTECTED:
                raise ValueError(f"task {name}: it must leave {PROTECTED} private fields unneeded, not {protected}")
            if set(task.asks) != set(protected):
                raise ValueError(f"task {name}: write asks for exactly {protected}")
            if stray := [key for key in (*task.negotiable, task.outline.of) if key not in protected]:
                raise ValueError(f"task {name}: {stray} must be protected to be negotiable or outlined")
            if not private[task.outline.of].outline:
                raise ValueError(f"task {name}: give the field {task.outline.of} an outline")
            needed = {self.fields[key].concept for key in task.needs}
            if split := [key for key in protected if private[key].concept in needed]:
                raise ValueError(f"task {name}: the concept of {split} also covers a needed field")
        return self


def situations(domain: str) -> list[str]:
    files = resources.files(__package__).joinpath("domains", domain).iterdir()
    return sorted(file.name.removesuffix(".yaml") for file in files if file.name.endswith(".yaml"))


@cache
def load_situation(domain: str, name: str) -> Situation:
    return Situation.model_validate(read_content(__package__, f"domains/{domain}/{name}.yaml"))
