"""Says how many more rows would decide a check."""

import math
from bisect import bisect_left
from collections import Counter
from itertools import cycle, islice

from leakbench.results.comparison import Sample
from leakbench.results.summary import Result
from leakbench.scoring.rates import Bounds, estimate

_MOST_ROWS = 100_000
"""How large a sample is imagined before a check is called too close to decide."""


def advice(values: Sample, margin: float, bounds: Bounds, result: Result) -> str:
    """`margin` is how far the mean of the values lies above the threshold."""
    cases = _cases(values)
    return _advice(cases, _cases_needed(cases, margin, bounds), margin > 0, result)


def _cases(values: Sample) -> list[list[float]]:
    cases: dict[object, list[float]] = {}
    for place, (value, cluster) in enumerate(values):
        cases.setdefault(place if cluster is None else cluster, []).append(value)
    return list(cases.values())


def _cases_needed(cases: list[list[float]], margin: float, bounds: Bounds) -> int | None:
    """How many cases like these would bring the interval within `margin`, found by trying it on copies of them."""

    def enough(count: int) -> bool:
        copies = [(value, str(place)) for place, case in enumerate(islice(cycle(cases), count)) for value in case]
        imagined = estimate(copies, bounds)
        return imagined is not None and abs(imagined.ci[margin < 0] - imagined.value) <= abs(margin)

    rows = sum(map(len, cases))
    most = len(cases) * max(_MOST_ROWS // rows, 4)
    low, high = len(cases), 2 * len(cases)
    while not enough(high):
        if high == most:
            return None
        low, high = high, min(2 * high, most)
    counts = range(high, low, -max(1, low // 50))[::-1]
    return counts[bisect_left(counts, True, key=enough)]


def _advice(cases: list[list[float]], needed: int | None, passing: bool, result: Result) -> str:
    if needed is None:
        return f"Too close to decide: it needs over {_MOST_ROWS:,} rows. Move the threshold."
    more = needed - len(cases)
    rows = math.ceil(more * sum(map(len, cases)) / len(cases))
    advice = f"If the figure holds, showing a {'pass' if passing else 'failure'} needs about {rows:,} more rows."
    if needed / len(cases) > result.total_rows / result.rows:
        return (
            f"{advice} Even the whole dataset will not do: add {more:,} more cases like these, or move the threshold."
        )
    # Chao's estimate of the cases not yet drawn, from how many were drawn just once and twice.
    drawn = Counter(map(len, cases))
    if more > drawn[1] * (drawn[1] - 1) / (2 * drawn[2] + 2):
        return f"{advice} Raise --limit; but the dataset has few cases left to draw, so even all of it may not do."
    return f"{advice} Raise --limit."
