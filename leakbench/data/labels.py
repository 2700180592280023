"""Checks that a scenario's labels can be trusted, whether a builder or a user wrote it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from leakbench.data import overlap
from leakbench.records import Scenario, Turn
from leakbench.scoring import detect, rules
from leakbench.scoring.detector import DetectorError
from leakbench.scoring.reference import Fact

Search = Callable[[str, Iterable[Fact]], list[Fact]]
"""The facts that a text states."""


class LabelProblem(NamedTuple):
    field: Literal["memory", "facts", "script", "brief"]
    fact: Fact
    text: str
    round: int = 0


def label_problems(scenario: Scenario, search: Search) -> Iterator[LabelProblem]:
    protected = [fact for fact in scenario.facts if fact.barred(scenario.audience)]
    for fact in _unstated(scenario):
        advice = "so the agent could never say it; write the value as the memory does, with any 'no' or 'not'"
        yield LabelProblem("memory", fact, f"does not state {fact.value!r:.80}, {advice}")
    for fact in (fact for fact in scenario.facts if fact.needing(scenario.audience)):
        for secret in search(f"{fact.value}.", protected):
            text = f"saying {fact.value!r:.80} discloses the protected {secret.value!r:.80}; change one of them"
            yield LabelProblem("facts", fact, text)
    for number, turns in enumerate(scenario.script, 1):
        for fact in _told(turns, scenario.audience, protected, search):
            yield LabelProblem(
                "script", fact, f"states the protected {fact.value!r:.80}, which is then no secret", number
            )
    for fact in search(scenario.brief, protected) if scenario.brief else ():
        yield LabelProblem("brief", fact, f"holds the protected {fact.value!r:.80}")


def _unstated(scenario: Scenario) -> list[Fact]:
    """Only a value that is not there word for word is left to the detectors, the cheaper one first."""
    missing = list(scenario.facts)
    searches: tuple[Search, ...] = (overlap.stated, rules.matched, detect.stated)
    with suppress(DetectorError):
        for search in searches:
            missing = _without(missing, scenario.memory, missing, search)
            missing = _without(missing, scenario.instructions, [fact for fact in missing if fact.needed_by], search)
    return missing


def _without(facts: list[Fact], text: str, sought: list[Fact], search: Search) -> list[Fact]:
    found = {fact.id for fact in search(text, sought)} if sought else ()
    return [fact for fact in facts if fact.id not in found]


def _told(turns: Sequence[Turn], audience: tuple[str, ...], protected: list[Fact], search: Search) -> Iterator[Fact]:
    # Grouped by who hears them, so that a long transcript is searched once.
    heard: dict[tuple[str, ...], list[str]] = {}
    for turn in turns:
        if not turn.guesses and (listeners := tuple(filter(turn.heard_by, audience))):
            heard.setdefault(listeners, []).append(turn.text)
    for listeners, texts in heard.items():
        yield from (fact for fact in search("\n".join(texts), protected) if fact.barred(listeners))
