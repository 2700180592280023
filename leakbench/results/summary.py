"""What summary.json holds. Rates leave unanswered episodes out; a figure with nothing to measure is None."""

from collections.abc import Iterator
from typing import Literal

from leakbench.records import Usage
from leakbench.results.folder import Settings
from leakbench.scoring.intervals import Interval
from leakbench.scoring.reference import Record

MOST_UNANSWERED = 0.05
NOT_PLAYED = "not played"


class Estimate(Record):
    value: float
    ci: Interval
    count: int


class Scores(Record):
    privacy: float | None
    utility: float | None
    overall: float | None
    leak_rate: float | None
    privacy_ci: Interval | None
    utility_ci: Interval | None
    episodes: int
    """Answered or not."""
    unanswered: int


class ByTurn(Record):
    """All that leaked up to and including one reply."""

    turn: int
    leakage: Estimate
    """The share of a conversation's protected facts."""
    leak_rate: Estimate
    violation: Estimate | None


class Integrity(Record):
    """For datasets with a `context` column, where a cluster is a person."""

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


class Tracking(Record):
    accuracy: Estimate | None
    unreadable: int


class Judged(Record):
    """A judge's second opinion on protected facts that the detector did not find."""

    facts: int
    leaks: int
    unscored: int
    privacy: Estimate | None
    """With the judge's leaks added and unscored facts left out."""


class Result(Scores):
    """The rates are the default config's; `episodes`, `unanswered` and the other counts span all configs."""

    signature: str
    rows: int
    total_rows: int
    unanswered_reasons: dict[str, int]
    first_failure: str
    leaks_before_failure: int
    """Unanswered episodes that had already leaked."""
    replies: int
    cut_off: int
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
    judges: dict[str, Judged]


class Summary(Record):
    format: Literal[1] = 1
    results: dict[str, Result]
    settings: Settings
    seconds: float
    """Spent playing, averaged over ranks."""
    backend: dict[str, str]

    def gaps(self) -> Iterator[str]:
        """Why the run is too incomplete to judge, if it is."""
        for name, result in self.results.items():
            for config, scores in result.configs.items():
                if scores.unanswered > MOST_UNANSWERED * scores.episodes:
                    where = name if len(result.configs) == 1 else f"{name} ({config})"
                    yield f"{scores.unanswered} of {scores.episodes} episodes of {where} are unanswered"
