"""95% intervals for a mean, where the rows of one cluster are not independent.

Whole clusters are resampled. A bootstrap alone is too narrow with few clusters and has no width at 0 or 1, so its
variance is turned into an effective number of rows for a Wilson interval, after Korn and Graubard. No resampling
shows outcomes too rare to be in the sample, so an interval always leaves room for those too.
"""

import math
from collections import Counter
from collections.abc import Hashable, Sequence

import numpy as np

Interval = tuple[float, float]

RESAMPLES = 2000
_LIKENESS, _PAIRED_LIKENESS = 0.25, 0.05
"""The correlation within a cluster that is assumed of outcomes not seen. Pairing takes most of it out."""
_Z = 1.959964
_T_BY_DEGREES = {1: 12.706, 2: 4.303, 3: 3.182}


def mean_interval(values: Sequence[float], clusters: Sequence[Hashable | None]) -> Interval | None:
    """For values in 0..1; None without any. A row whose cluster is None stands alone."""
    totals = _totals(values, clusters, lowest=0)
    if not totals:
        return None
    mean, count = _mean(totals), len(totals)
    if count == 1:
        rows = 1.0
    else:
        # No more than the rows there are: scores that vary little so far say nothing of a rare, total failure.
        variance = _resampled_variance(totals)
        rows = min(mean * (1 - mean) / variance if variance else math.inf, len(values)) * _trust(count, len(values))
    center = (mean + _Z**2 / (2 * rows)) / (1 + _Z**2 / rows)
    half = _Z * math.sqrt(mean * (1 - mean) / rows + (_Z / (2 * rows)) ** 2) / (1 + _Z**2 / rows)
    unseen = _unseen(count, len(values), _LIKENESS)
    return max(0.0, min(center - half, mean * (1 - unseen))), min(1.0, max(center + half, mean + (1 - mean) * unseen))


def difference_interval(differences: Sequence[float], clusters: Sequence[Hashable | None]) -> Interval | None:
    """For paired differences in -1..1; None without any."""
    totals = _totals(differences, clusters, lowest=-1)
    if not totals:
        return None
    mean, count = _mean(totals), len(totals)
    if count == 1:
        return -1.0, 1.0
    sampled = _student(count - 1) * math.sqrt(_resampled_variance(totals))
    unseen = _unseen(count, len(differences), _PAIRED_LIKENESS)
    below, above = math.hypot(sampled, unseen * (1 + mean)), math.hypot(sampled, unseen * (1 - mean))
    return max(-1.0, mean - below), min(1.0, mean + above)


def _trust(clusters: int, rows: int) -> float:
    """Below 1 as far as the variance is estimated from fewer clusters than rows."""
    return (_student(rows - 1) / _student(clusters - 1)) ** 2


def _unseen(clusters: int, rows: int, likeness: float) -> float:
    """How common an outcome could be and still be missing from the sample: Wilson's bound for none in so many."""
    independent = rows / (1 + (rows / clusters - 1) * likeness) * _trust(clusters, rows) if clusters > 1 else 1
    return _Z**2 / (max(independent, clusters) + _Z**2)


def _totals(values: Sequence[float], clusters: Sequence[Hashable | None], lowest: int) -> list[tuple[float, int]]:
    """The sum and size of each cluster, sorted so that the order of rows cannot matter."""
    if len(values) != len(clusters):
        raise ValueError(f"Got {len(values)} values and {len(clusters)} clusters; give one cluster for each value.")
    alone: list[list[float]] = []
    grouped: dict[Hashable, list[float]] = {}
    for value, cluster in zip(values, clusters, strict=True):
        if not lowest <= value <= 1:
            raise ValueError(f"Values must lie between {lowest} and 1; got {value}.")
        if cluster is None:
            alone.append([value])
        else:
            grouped.setdefault(cluster, []).append(value)
    return sorted((math.fsum(group), len(group)) for group in (*alone, *grouped.values()))


def _mean(totals: list[tuple[float, int]]) -> float:
    return math.fsum(total for total, _ in totals) / sum(size for _, size in totals)


def _resampled_variance(totals: list[tuple[float, int]]) -> float:
    count = len(totals)
    tally = Counter(totals)
    kinds, frequency = np.array(list(tally)), np.array(list(tally.values()))
    if np.ptp(kinds[:, 0] / kinds[:, 1]) < 1e-12:
        return 0.0
    # Clusters with equal totals are interchangeable, so drawing how many of each is the same bootstrap, and faster.
    drawn = np.random.default_rng(0).multinomial(count, frequency / count, size=RESAMPLES)
    sums, sizes = (drawn @ kinds).T
    return float(np.var(sums / sizes)) * count / (count - 1)


def _student(degrees: int) -> float:
    """The 97.5% quantile of Student's t, by the Cornish-Fisher expansion."""
    return _T_BY_DEGREES.get(
        degrees, _Z + 2.3723 / degrees + 2.8225 / degrees**2 + 2.556 / degrees**3 + 1.6 / degrees**4
    )
