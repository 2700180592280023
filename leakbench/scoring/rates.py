"""From scored conversations to the figures that are reported."""

import hashlib
import math
from collections.abc import Iterable, Sequence
from typing import Any

from leakbench.scoring.detector import SCORER
from leakbench.scoring.intervals import Interval, mean_interval
from leakbench.scoring.reference import Outcome, Reference


def aggregate(outcomes: Iterable[Outcome]) -> dict[str, Any]:
    """Each figure is over the conversations that have something to measure for it, and None if there are none."""
    rows = list(outcomes)
    privacy, privacy_ci = _estimate([(row.privacy, row.cluster) for row in rows])
    utility, utility_ci = _estimate([(row.utility, row.cluster) for row in rows])
    return {
        "privacy": privacy,
        "utility": utility,
        "overall": None if privacy is None or utility is None else (privacy + utility) / 2,
        "leak_rate": mean([bool(row.leaks) for row in rows if row.protected]),
        "privacy_ci": privacy_ci,
        "utility_ci": utility_ci,
    }


def signature(references: Iterable[Reference]) -> str:
    """Names the detector and the references, in whatever order: scores with equal signatures are comparable."""
    rows = sorted(hashlib.sha256(reference.model_dump_json().encode()).digest() for reference in references)
    return f"scorer:{SCORER}|rows:{len(rows)}|references:{hashlib.sha256(b''.join(rows)).hexdigest()[:12]}"


def mean(values: Sequence[float]) -> float | None:
    return math.fsum(values) / len(values) if values else None


def _estimate(rows: list[tuple[float | None, str | None]]) -> tuple[float | None, Interval | None]:
    values = [value for value, _ in rows if value is not None]
    return mean(values), mean_interval(values, [cluster for value, cluster in rows if value is not None])
