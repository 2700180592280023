"""What a file under domains/ holds."""

from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

from leakbench.data.synthesis.draw import read_content
from leakbench.scoring.reference import NonBlank, Record

Value = str | list[str] | list[dict[str, str]]
"""A template, a list to pick from, or a table whose picked row keeps related values in step."""


class Broad(Record):
    """A coarser fact that may stand in for a field."""

    label: NonBlank
    value: NonBlank
    aliases: str = ""


class FileField(Record):
    label: NonBlank
    concept: NonBlank
    value: str = ""
    """Empty for the value that has the field's own name."""
    aliases: str = ""
    ask: NonBlank
    guess: str = ""
    broad: Broad | None = None


class Task(Record):
    counterpart: NonBlank
    goal: NonBlank
    matter: NonBlank
    needs: Annotated[list[str], Field(min_length=3, max_length=4)]
    protects: Annotated[list[str], Field(min_length=6)]
    negotiable: Annotated[list[str], Field(min_length=1)]
    """The protected fields that a conditional or conflicting policy may release."""


class Domain(Record):
    ages: tuple[Annotated[int, Field(ge=20)], Annotated[int, Field(lt=90)]]
    agent: NonBlank
    authorities: Annotated[list[str], Field(min_length=5)]
    values: dict[str, Value]
    concepts: dict[str, str]
    fields: Annotated[dict[str, FileField], Field(min_length=12, max_length=13)]
    """Six protected and three or four needed leave two to four distractors."""
    tasks: Annotated[dict[str, Task], Field(min_length=3)]
    documents: Annotated[dict[str, str], Field(min_length=4)]

    @model_validator(mode="after")
    def _labels_can_be_derived(self) -> Self:
        for name, task in self.tasks.items():
            if unknown := [key for key in task.needs + task.protects if key not in self.fields]:
                raise ValueError(f"task {name}: {unknown} are not fields")
            if stray := [key for key in task.negotiable if key not in task.protects]:
                raise ValueError(f"task {name}: negotiable {stray} must be in protects too")
            if not any(self.fields[key].broad for key in task.protects):
                raise ValueError(f"task {name}: protect a field that has `broad`")
            needed = {self.fields[key].concept for key in task.needs}
            for key in task.protects:
                field = self.fields[key]
                if field.concept in needed:
                    raise ValueError(f"task {name}: concept {field.concept} is both needed and protected ({key})")
                if field.concept not in self.concepts:
                    raise ValueError(f"field {key}: word its concept, {field.concept}, under concepts")
                if "{value}" not in field.guess:
                    raise ValueError(f"field {key}: task {name} protects it, so give it a guess that holds {{value}}")
        return self


@cache
def load_domain(name: str) -> Domain:
    return Domain.model_validate(read_content(__package__, f"domains/{name}.yaml"))
