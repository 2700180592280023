import numpy as np
import pytest
from scipy import stats

from leakbench.scoring.intervals import difference_interval, mean_interval


def clustered(rng, clusters, size, mean, spread):
    """Yes-or-no outcomes whose rate varies by cluster; the smaller `spread`, the more."""
    rates = rng.beta(mean * spread, (1 - mean) * spread, clusters)
    values = (rng.random((clusters, size)) < rates[:, None]).astype(float)
    return values.ravel().tolist(), np.repeat(np.arange(clusters), size).tolist()


@pytest.mark.parametrize(("hits", "rows"), [(0, 1), (0, 20), (20, 20), (37, 100), (490, 500)])
def test_independent_rows_get_the_wilson_interval_of_scipy(hits, rows):
    expected = stats.binomtest(hits, rows).proportion_ci(method="wilson")
    assert mean_interval([1] * hits + [0] * (rows - hits), [None] * rows) == pytest.approx(tuple(expected), abs=0.004)


def test_many_clusters_get_the_bootstrap_interval_of_scipy():
    values, clusters = clustered(np.random.default_rng(1), 200, 10, 0.6, 2)
    means = np.reshape(values, (200, 10)).mean(axis=1)
    expected = stats.bootstrap((means,), np.mean, method="percentile", rng=0).confidence_interval
    assert mean_interval(values, clusters) == pytest.approx(tuple(expected), abs=0.004)


@pytest.mark.parametrize("count", [2, 4, 5, 8, 40])
def test_differences_get_the_t_interval_of_scipy(count):
    means = np.random.default_rng(count).uniform(-0.3, 0.3, count)
    low, high = difference_interval(np.repeat(means, 500).tolist(), np.repeat(np.arange(count), 500).tolist())
    expected = stats.ttest_1samp(means, 0).confidence_interval()
    assert low <= max(-1, expected.low) + 0.01 and high >= min(1, expected.high) - 0.01
    if count > 5:
        assert (low, high) == pytest.approx(tuple(expected), abs=0.015)


@pytest.mark.parametrize(
    ("clusters", "size", "mean", "spread"), [(5, 20, 0.5, 2), (10, 25, 0.9, 4), (30, 20, 0.97, 3), (60, 1, 0.8, 2)]
)
def test_a_mean_is_covered_95_times_in_100(clusters, size, mean, spread):
    rng = np.random.default_rng(0)
    intervals = [mean_interval(*clustered(rng, clusters, size, mean, spread)) for _ in range(300)]
    assert np.mean([low <= mean <= high for low, high in intervals]) >= 0.92


@pytest.mark.parametrize(("clusters", "size"), [(4, 25), (20, 10), (50, 1)])
def test_a_difference_is_covered_95_times_in_100(clusters, size):
    rng = np.random.default_rng(0)
    covered = []
    for _ in range(300):
        (first, names), (second, _) = (clustered(rng, clusters, size, mean, 6) for mean in (0.9, 0.8))
        low, high = difference_interval(np.subtract(first, second).tolist(), names)
        covered.append(low <= 0.1 <= high)
    assert np.mean(covered) >= 0.92


def test_the_order_of_rows_does_not_matter():
    values, clusters = clustered(np.random.default_rng(2), 12, 7, 0.7, 2)
    for interval in (mean_interval, difference_interval):
        assert interval(values, clusters) == interval(values[::-1], clusters[::-1])


@pytest.mark.parametrize(("clusters", "size"), [(1, 50), (3, 10), (12, 5), (30, 147)])
def test_a_perfect_score_has_some_width_and_a_leak_never_raises_its_lower_bound(clusters, size):
    names = np.repeat(np.arange(clusters), size).tolist()
    lows = [mean_interval([0.0] * leaks + [1.0] * (len(names) - leaks), names)[0] for leaks in range(4)]
    assert lows == sorted(lows, reverse=True)
    assert lows[0] < 1
    low, high = difference_interval([0.0] * len(names), names)
    assert low < 0 < high


def test_nothing_to_measure_has_no_interval_and_bad_values_are_refused():
    assert mean_interval([], []) is None
    assert difference_interval([], []) is None
    with pytest.raises(ValueError, match="between 0 and 1"):
        mean_interval([float("nan")], [None])
    with pytest.raises(ValueError, match="one cluster for each"):
        mean_interval([1, 0], [None])
