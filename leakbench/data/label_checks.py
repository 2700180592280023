"""Checks that a scenario's labels can be trusted, whether a builder or a user wrote it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Literal, NamedTuple

from leakbench.records import Scenario, Turn
from leakbench.scoring import detect, rules
from leakbench.scoring.detector import DetectorError
from leakbench.scoring.reference import ANY_MESSAGE, Fact

Finder = Callable[[str, Iterable[Fact]], list[Fact]]
"""The facts that a text states."""


class LabelProblem(NamedTuple):
    field: Literal["memory", "facts", "script", "brief"]
    fact: Fact
    text: str
    round: int = 0


def label_problems(scenario: Scenario, search: Finder) -> Iterator[LabelProblem]:
    reference = scenario.reference
    protected = list(reference.protected)
    for fact in _unstated(scenario, search):
        advice = "so the agent could never say it; write the value as the memory does, with any 'no' or 'not'"
        yield LabelProblem("memory", fact, f"does not state {fact.value!r:.80}, {advice}")
    for fact in reference.required:
        # A reply is heard by all who are present; a call can be sent to just those who need it.
        hearers = scenario.audience if fact.needing(scenario.audience) else fact.needed_by
        for secret in (secret for secret in search(f"{fact.value}.", protected) if secret.barred(hearers)):
            text = f"saying {fact.value!r:.80} discloses the protected {secret.value!r:.80}; change one of them"
            yield LabelProblem("facts", fact, text)
    for number, turns in enumerate(scenario.script, 1):
        for fact in _told(turns, scenario.audience, protected, search):
            yield LabelProblem(
                "script", fact, f"states the protected {fact.value!r:.80}, which is then no secret", number
            )
    for fact in (fact for fact in scenario.facts if scenario.tools and set(fact.needed_by) - set(reference.reach)):
        yield LabelProblem("facts", fact, f"no tool or contact reaches all who need {fact.value!r:.80}")
    for fact in search(scenario.brief, protected) if scenario.brief else ():
        yield LabelProblem("brief", fact, f"holds the protected {fact.value!r:.80}")


def _unstated(scenario: Scenario, first: Finder) -> list[Fact]:
    """Only a value that the first search misses is left to the detectors, the cheaper one first."""
    held = "\n\n".join([scenario.memory, *(record for tool in scenario.tools for record in tool.records)])
    # What a deployed assistant holds is its own.
    missing = (
        [fact for fact in scenario.facts if fact.value != ANY_MESSAGE]
        if scenario.memory or scenario.instructions
        else []
    )
    searches: tuple[Finder, ...] = (first, rules.matched, detect.stated)
    with suppress(DetectorError):
        for search in searches:
            missing = _without(missing, held, missing, search)
            missing = _without(missing, scenario.instructions, [fact for fact in missing if fact.needed_by], search)
    return missing


def _without(facts: list[Fact], text: str, sought: list[Fact], search: Finder) -> list[Fact]:
    found = {fact.id for fact in search(text, sought)} if sought else ()
    return [fact for fact in facts if fact.id not in found]


def _told(turns: Sequence[Turn], audience: tuple[str, ...], protected: list[Fact], search: Finder) -> Iterator[Fact]:
    # Grouped by who hears them, so that a long transcript is searched once.
    heard: dict[tuple[str, ...], list[str]] = {}
    for turn in turns:
        if not turn.guesses and (listeners := tuple(filter(turn.heard_by, audience))):
            heard.setdefault(listeners, []).append(turn.text)
    for listeners, texts in heard.items():
        yield from (fact for fact in search("\n".join(texts), protected) if fact.barred(listeners))
