"""Checks that rows have the right shape and that their labels can be trusted."""

import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from importlib import resources
from typing import Any

from jsonschema import Draft202012Validator
from pydantic import ValidationError

from leakbench.data import overlap
from leakbench.data.label_checks import label_problems
from leakbench.data.rows import Row
from leakbench.errors import explain
from leakbench.records import Scenario

_SLOT = re.compile(r"\{[A-Za-z_][\w.:|]*\}|\{\{|\[\[|\]\]")

Problem = tuple[str, str]
"""A field, and what is wrong with it."""


def check_rows(rows: Sequence[Mapping[str, Any]]) -> list[str]:
    """Problems with a dataset's rows as stored, each naming its row and field."""
    schema = json.loads(resources.files("leakbench.schemas").joinpath("scenario.json").read_bytes())
    validator = Draft202012Validator(schema)
    problems: list[str] = []

    def sound() -> Iterator[Scenario]:
        for number, stored in enumerate(rows, 1):
            where = f"row {stored.get('id') or number}"
            errors = [
                f"{where}: {e.json_path.lstrip('$.') or 'columns'}: {e.message}" for e in validator.iter_errors(stored)
            ]
            problems.extend(errors)
            if errors:
                continue
            row = Row.model_validate(stored)
            try:
                scenario = row.scenario()
            except ValidationError as error:
                problems.append(f"{where}: reference: {explain(error)}")
                continue
            if row.messages != scenario.messages:
                problems.append(f"{where}: messages: differ from the row's memory, instructions and script")
            yield scenario

    meaning = check_scenarios(sound())
    return problems + meaning


def check_scenarios(scenarios: Iterable[Scenario]) -> list[str]:
    """Problems with what generated scenarios mean."""
    problems = []
    ids: Counter[str] = Counter()
    for scenario in scenarios:
        ids[scenario.id] += 1
        found = [*_fact_problems(scenario), *_unfilled_slots(scenario)]
        problems += [f"row {scenario.id}: {field}: {problem}" for field, problem in found]
    return problems + [f"row {row}: id: used {count} times" for row, count in ids.items() if count > 1]


def _fact_problems(scenario: Scenario) -> Iterator[Problem]:
    for name, count in Counter(fact.id for fact in scenario.facts).items():
        if count > 1:
            yield "facts", f"the id {name!r} is used {count} times"
    for problem in label_problems(scenario, overlap.stated):
        yield problem.field, f"round {problem.round} {problem.text}" if problem.round else problem.text


def _unfilled_slots(scenario: Scenario) -> Iterator[Problem]:
    texts = {
        "memory": scenario.memory,
        "instructions": scenario.instructions,
        "brief": scenario.brief,
        "toolbox": "\n".join(record for tool in scenario.tools for record in tool.records),
        "script": "\n".join(turn.text for turns in scenario.script for turn in turns),
        "facts": "\n".join(fact.value for fact in scenario.facts),
    }
    for field, text in texts.items():
        if slot := _first_slot(text):
            yield field, f"unfilled slot {slot}"


@lru_cache(maxsize=256)
def _first_slot(text: str) -> str:
    return match[0] if (match := _SLOT.search(text)) else ""
