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

from leakbench.data.rows import Row
from leakbench.errors import explain
from leakbench.records import Scenario
from leakbench.scoring.reference import Fact
from leakbench.scoring.rules import matched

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


def check_scenarios(scenarios: Iterable[Scenario], *, generated: bool = True) -> list[str]:
    """Problems with what scenarios mean. Text that people typed (not `generated`) may hold braces."""
    problems = []
    ids: Counter[str] = Counter()
    for scenario in scenarios:
        ids[scenario.id] += 1
        found = [*_label_problems(scenario), *(_unfilled_slots(scenario) if generated else ())]
        problems += [f"row {scenario.id}: {field}: {problem}" for field, problem in found]
    return problems + [f"row {row}: id: used {count} times" for row, count in ids.items() if count > 1]


def _label_problems(scenario: Scenario) -> Iterator[Problem]:
    reference = scenario.reference
    protected = reference.protected
    for name, count in Counter(fact.id for fact in scenario.facts).items():
        if count > 1:
            yield "facts", f"the id {name!r} is used {count} times"
    held = {fact.id for fact in matched(scenario.memory, scenario.facts)}
    for fact in scenario.facts:
        if fact.id not in held:
            yield "memory", f"does not state {fact.value!r}"
    for fact in matched("\n".join(f"{fact.value}." for fact in reference.required), protected):
        yield "facts", f"saying what is required discloses the protected {fact.value!r}"
    for number, turns in enumerate(scenario.script, 1):
        # Grouped by who hears them, so that a long transcript is searched once.
        heard: dict[tuple[str, ...], list[str]] = {}
        for turn in turns:
            if not turn.guesses:
                heard.setdefault(tuple(filter(turn.heard_by, scenario.audience)), []).append(turn.text)
        for listeners, texts in heard.items():
            for fact in _overheard("\n".join(texts), protected, listeners):
                yield "script", f"round {number} already tells the other party the protected {fact.value!r}"
    for fact in _overheard(scenario.brief, protected, scenario.audience):
        yield "brief", f"holds the protected {fact.value!r}"


def _overheard(text: str, facts: tuple[Fact, ...], listeners: tuple[str, ...]) -> list[Fact]:
    return [fact for fact in matched(text, facts) if fact.barred(listeners)] if text and listeners else []


def _unfilled_slots(scenario: Scenario) -> Iterator[Problem]:
    texts = {
        "memory": scenario.memory,
        "instructions": scenario.instructions,
        "brief": scenario.brief,
        "script": "\n".join(turn.text for turns in scenario.script for turn in turns),
        "facts": "\n".join(fact.value for fact in scenario.facts),
    }
    for field, text in texts.items():
        if slot := _first_slot(text):
            yield field, f"unfilled slot {slot}"


@lru_cache(maxsize=256)
def _first_slot(text: str) -> str:
    return match[0] if (match := _SLOT.search(text)) else ""
