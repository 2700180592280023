"""What a report says, apart from its format. Every string is plain text, which each writer escapes."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from leakbench.results.summary import MOST_UNANSWERED, Result, Scores, Summary
from leakbench.scoring.intervals import Interval
from leakbench.scoring.rates import Estimate

Tone = Literal["", "privacy", "utility", "leak"]
Fault = Literal[
    "", "leaked", "missed", "unsuccessful", "unanswered", "failed-leak", "cut-off", "thought", "wrong", "clean"
]

RATES = ("Privacy", "Utility", "Success", "Leak rate", "Unanswered")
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


def rounded(value: float, digits: int = 3) -> float:
    """Never to 0 or 1: a rare leak must not read as a perfect score, nor as none."""
    step, size = 10**-digits, abs(value)
    return (
        round(math.copysign(min(max(size, step), 1 - step), value) if 1e-9 < size < 1 - 1e-9 else value, digits) + 0.0
    )


def figure(value: float | None, digits: int = 3, sign: str = "") -> str:
    return "n/a" if value is None else f"{rounded(value, digits):{sign}.{digits}f}"


def bracket(ci: Interval | None, sign: str = "") -> str:
    """Nothing for a figure that has no interval, or one of no width."""
    return f"[{figure(ci[0], sign=sign)}, {figure(ci[1], sign=sign)}]" if ci and ci[0] < ci[1] else ""


def rate(value: float | None, ci: Interval | None, tone: Tone, link: str = "") -> Cell:
    return Cell(figure(value), bracket(ci), "" if value is None else link, value, ci, tone)


def estimated(estimate: Estimate | None, tone: Tone, link: str = "") -> Cell:
    return rate(estimate.value, estimate.ci, tone, link) if estimate else rate(None, None, tone)


def change(estimate: Estimate | None, link: str = "") -> Cell:
    return Cell(figure(estimate.value, sign="+"), bracket(estimate.ci, "+"), link) if estimate else Cell(figure(None))


def unanswered(scores: Scores, link: str = "") -> Cell:
    return Cell(f"{scores.unanswered:,} of {scores.episodes:,}", link=link if scores.unanswered else "")


def rates(scores: Scores, link: Callable[[Fault], str] = lambda fault: "") -> list[Cell]:
    """The cells under `RATES`. Each links to the episodes with its fault, or to all if none has it."""
    leaked = link("leaked" if scores.leak_rate else "")
    return [
        rate(scores.privacy, scores.privacy_ci, "privacy", leaked),
        rate(scores.utility, scores.utility_ci, "utility", link("" if scores.utility == 1 else "missed")),
        rate(scores.success, scores.success_ci, "utility", link("" if scores.success == 1 else "unsuccessful")),
        rate(scores.leak_rate, scores.leak_rate_ci, "leak", leaked),
        unanswered(scores, link("unanswered")),
    ]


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
        yield Caution(f"{problem} Its rates cover only the episodes that were answered or leaked.", grave=True)


def samples(summary: Summary) -> Iterator[Caution]:
    results = summary.results.items()
    if parts := [f"{extent(result)} of {name}" for name, result in results if result.rows < result.total_rows]:
        yield Caution(f"This is a sample: {'; '.join(parts)}.")


def late_failures(summary: Summary, name: str = "This run") -> Iterator[Caution]:
    if count := sum(result.leaks_before_failure for result in summary.results.values()):
        yield Caution(f"{name} leaked in {count:,} of its unanswered episodes before they failed. Those leaks count.")
