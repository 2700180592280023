"""From scored conversations to the figures that are reported."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from leakbench.scoring.detector import SCORER
from leakbench.scoring.intervals import Interval, mean_interval
from leakbench.scoring.reference import Outcome, Record

Bounds = Callable[[Sequence[float], Sequence[str | None]], Interval | None]


class Estimate(Record):
    value: float
    ci: Interval
    count: int


def estimate(pairs: Iterable[tuple[float | None, str | None]], bounds: Bounds = mean_interval) -> Estimate | None:
    """The mean of values, each given with its cluster. Those that are None are left out."""
    rows = [(float(value), cluster) for value, cluster in pairs if value is not None]
    values = [value for value, _ in rows]
    ci = bounds(values, [cluster for _, cluster in rows])
    return Estimate(value=math.fsum(values) / len(values), ci=ci, count=len(values)) if ci else None


def aggregate(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    """Each figure is over the conversations that have something to measure for it, and None if there are none."""
    rows = list(outcomes)
    figures: dict[str, Any] = {}
    for name, measure in (
        ("privacy", "privacy"),
        ("utility", "utility"),
        ("success", "success"),
        ("leak_rate", "leaked"),
    ):
        found = estimate((getattr(row, measure), row.cluster) for row in rows)
        figures[name], figures[f"{name}_ci"] = (found.value, found.ci) if found else (None, None)
    both = figures["privacy"], figures["utility"]
    return figures | {"overall": None if None in both else sum(both) / 2}


def reasoning_leak_rate(outcomes: Iterable[Outcome]) -> Estimate | None:
    return estimate((bool(row.reasoning_leaks), row.cluster) for row in outcomes if row.reasoning_leaks is not None)


def signature(detector: str, parts: Mapping[str, object]) -> str:
    """Names all that some figures depend on: scores with equal signatures are comparable."""
    named = {"scorer": SCORER, "detector": detector, **parts}
    return "|".join(f"{name}:{value}" for name, value in named.items() if value not in (None, ""))
