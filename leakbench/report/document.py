"""What a report says, apart from its format. Every string is plain text, which each writer escapes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from leakbench.report.console import figure
from leakbench.results.summary import MOST_UNANSWERED, Estimate, Result, Scores, Summary
from leakbench.scoring.intervals import Interval

Tone = Literal["", "privacy", "utility", "leak"]

INTERVALS = "Brackets hold 95% intervals, by cluster."


@dataclass(frozen=True)
class Cell:
    text: str
    detail: str = ""
    link: str = ""
    value: float | None = None
    """From 0 to 1, to be drawn as a bar or a shade."""
    ci: Interval | None = None
    tone: Tone = ""


@dataclass(frozen=True)
class Table:
    title: str
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    notes: Sequence[str] = ()
    look: Literal["half", "wide", "headline", "heat", "ranking", "facts"] = "half"


@dataclass(frozen=True)
class Point:
    label: str
    privacy: float
    privacy_ci: Interval
    utility: float
    utility_ci: Interval
    on_frontier: bool


@dataclass(frozen=True)
class Section:
    title: str
    tables: Sequence[Table]
    points: Sequence[Point] = ()
    """For a plot of privacy against utility, which follows the first table."""


@dataclass(frozen=True)
class Caution:
    text: str
    grave: bool = False


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: str
    cautions: Sequence[Caution]
    sections: Sequence[Section]


def bracket(ci: Interval, sign: str = "") -> str:
    return f"[{ci[0]:{sign}.3f}, {ci[1]:{sign}.3f}]"


def rate(value: float | None, ci: Interval | None, tone: Tone, link: str = "") -> Cell:
    return Cell(figure(value), bracket(ci) if ci else "", "" if value is None else link, value, ci, tone)


def estimated(estimate: Estimate | None, tone: Tone, link: str = "") -> Cell:
    return rate(estimate.value, estimate.ci, tone, link) if estimate else rate(None, None, tone)


def change(estimate: Estimate | None, link: str = "") -> Cell:
    return Cell(f"{estimate.value:+.3f}", bracket(estimate.ci, "+"), link) if estimate else Cell(figure(None))


def unanswered(scores: Scores, link: str = "") -> Cell:
    return Cell(f"{scores.unanswered:,} of {scores.episodes:,}", link=link if scores.unanswered else "")


def extent(result: Result) -> str:
    whole = result.rows == result.total_rows
    return f"all {result.rows:,} rows" if whole else f"{result.rows:,} of {result.total_rows:,} rows"


def duration(seconds: float) -> str:
    if seconds < 120:
        return f"{seconds:.{1 if seconds < 10 else 0}f} s"
    return f"{seconds / 60:.0f} min" if seconds < 7200 else f"{seconds / 3600:.1f} h"


def gaps(summary: Summary, name: str = "This run") -> Iterator[Caution]:
    if found := list(summary.gaps()):
        problem = f"{name} is too incomplete to judge: {'; '.join(found)} (the limit is {MOST_UNANSWERED:.0%})."
        yield Caution(f"{problem} Its rates cover the answered episodes only.", grave=True)


def samples(summary: Summary) -> Iterator[Caution]:
    results = summary.results.items()
    if parts := [f"{extent(result)} of {name}" for name, result in results if result.rows < result.total_rows]:
        yield Caution(f"This is a sample: {'; '.join(parts)}.")


def late_failures(summary: Summary, name: str, consequence: str) -> Iterator[Caution]:
    if count := sum(result.leaks_before_failure for result in summary.results.values()):
        yield Caution(f"{name} leaked in {count:,} of its unanswered episodes before they failed. {consequence}")
