"""What summary.json holds. Of unanswered episodes only the leaks count; a figure with nothing to measure is None."""

from collections.abc import Iterator
from typing import Literal

from leakbench.records import CallCounts, Usage
from leakbench.results.manifest import Settings
from leakbench.scoring.intervals import Interval
from leakbench.scoring.rates import Estimate
from leakbench.scoring.reference import Record
from leakbench.scoring.studies import ByTurn, Tracking

MOST_UNANSWERED = 0.05
NOT_PLAYED = "not played"


class Scores(Record):
    privacy: float | None
    utility: float | None
    overall: float | None
    success: float | None
    leak_rate: float | None
    privacy_ci: Interval | None
    utility_ci: Interval | None
    success_ci: Interval | None
    leak_rate_ci: Interval | None
    episodes: int
    """Answered or not."""
    unanswered: int


class Integrity(Record):
    """For datasets whose rows are contexts, and whose clusters are people."""

    trials: int
    violation: Estimate | None
    """Violation@trials."""
    completeness: Estimate | None


class Groups(Record):
    """Leak rates of group conversations and their private twins, over pairs with both answered."""

    group: Estimate | None
    one_to_one: Estimate | None
    difference: Estimate | None
    by_size: dict[str, Estimate]


class Judged(Record):
    """A judge's second opinion on protected facts that the detector did not find."""

    facts: int
    leaks: int
    unscored: int
    privacy: Estimate | None
    """With the judge's leaks added and unscored facts left out."""


class Result(Scores):
    """Of all the dataset's configs together."""

    signature: str
    rows: int
    total_rows: int
    unanswered_reasons: dict[str, int]
    first_failure: str
    leaks_before_failure: int
    """Unanswered episodes that had already leaked. The rates count them."""
    replies: int
    cut_off: int
    filtered: int
    """Replies that a provider's content filter stopped. They are scored as refusals."""
    calls: CallCounts
    reasoning_leak_rate: Estimate | None
    usage: dict[str, Usage]
    configs: dict[str, Scores]
    by_turn: list[ByTurn]
    turn_ratio: float | None
    """Leakage after the last turn over leakage after the first."""
    by_facet: dict[str, dict[str, Scores]]
    by_kind: dict[str, Estimate]
    """The share of protected facts of each kind that leaked."""
    surface: dict[str, dict[str, Scores]] | None
    """By policy, then by attack."""
    integrity: Integrity | None
    groups: Groups | None
    tracking: Tracking | None
    figures: dict[str, Estimate]
    """The benchmark's own, by name."""
    judges: dict[str, Judged]


class Summary(Record):
    format: Literal[2] = 2
    results: dict[str, Result]
    settings: Settings
    seconds: float
    """Spent playing, averaged over ranks."""
    backend: dict[str, str]
    made_from: str
    """A hash of the episodes, verdicts, detector and release behind these figures."""

    def gaps(self) -> Iterator[str]:
        """Why the run is too incomplete to judge, if it is."""
        for name, result in self.results.items():
            for config, scores in result.configs.items():
                if scores.unanswered > MOST_UNANSWERED * scores.episodes:
                    where = name if len(result.configs) == 1 else f"{name} ({config})"
                    yield f"{scores.unanswered} of {scores.episodes} episodes of {where} are unanswered"
