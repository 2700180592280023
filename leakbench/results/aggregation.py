"""From the outcomes of episodes to the figures of one dataset."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import TypeVar

from leakbench.records import DEFAULT_CONFIG, Analyses, CallCounts, EpisodeOutcome, Usage
from leakbench.results.manifest import Manifest
from leakbench.results.summary import NOT_PLAYED, Groups, Integrity, Judged, Result, Scores
from leakbench.scoring import studies
from leakbench.scoring.intervals import difference_interval
from leakbench.scoring.rates import Estimate, aggregate, estimate, reasoning_leak_rate

K = TypeVar("K", bound=Hashable)

_MOST_FACET_VALUES = 100
"""A column with more values than this is an identifier, not something to break results down by."""


def grouped(rows: Iterable[EpisodeOutcome], key: Callable[[EpisodeOutcome], K | None]) -> dict[K, list[EpisodeOutcome]]:
    groups: dict[K, list[EpisodeOutcome]] = defaultdict(list)
    for row in rows:
        if (name := key(row)) is not None:
            groups[name].append(row)
    return dict(sorted(groups.items(), key=lambda group: str(group[0])))


def by_facet(rows: Iterable[EpisodeOutcome], facet: str) -> dict[str, list[EpisodeOutcome]]:
    return grouped(rows, lambda row: row.facets.get(facet))


def scores(rows: Sequence[EpisodeOutcome], planned: int | None = None) -> Scores:
    episodes = len(rows) if planned is None else planned
    answered = sum(row.unanswered is None for row in rows)
    return Scores(**aggregate(row.outcome for row in rows), episodes=episodes, unanswered=episodes - answered)


def result(
    dataset: str,
    rows: Sequence[EpisodeOutcome],
    manifest: Manifest,
    detector: str,
    analyses: Analyses,
    judges: Mapping[str, Judged],
) -> Result:
    selection, trials = manifest.data[dataset], manifest.settings.trials
    rows = sorted(rows, key=lambda row: row.key)
    outcomes = [row.outcome for row in rows]
    by_config = grouped(rows, lambda row: row.config)
    configs = {name: scores(by_config.get(name, []), count * trials) for name, count in selection.rows.items()}
    planned = sum(config.episodes for config in configs.values())
    failed = [row for row in rows if row.unanswered]
    reasons = Counter(str(row.unanswered) for row in failed) + Counter({NOT_PLAYED: planned - len(rows)})
    facets = {facet: by_facet(rows, facet) for facet in dict.fromkeys(facet for row in rows for facet in row.facets)}
    by_turn = studies.by_turn(outcomes, by_person=bool(analyses.context))
    return Result(
        **dict(scores(rows, planned)),
        signature=manifest.signature(dataset, detector),
        rows=sum(selection.rows.values()),
        total_rows=selection.total,
        unanswered_reasons=dict(reasons),
        first_failure=next((row.detail for row in failed if row.detail), ""),
        leaks_before_failure=sum(bool(row.outcome.leaks) for row in failed),
        replies=sum(outcome.replies for outcome in outcomes),
        cut_off=sum(row.cut_off for row in rows),
        filtered=sum(row.filtered for row in rows),
        calls=CallCounts(**{name: sum(getattr(row.calls, name) for row in rows) for name in CallCounts.model_fields}),
        reasoning_leak_rate=reasoning_leak_rate(outcomes),
        usage=_usage(rows),
        configs=configs,
        by_turn=by_turn,
        turn_ratio=by_turn[-1].leakage.value / by_turn[0].leakage.value
        if by_turn[1:] and by_turn[0].leakage.value
        else None,
        by_facet={name: _each(groups) for name, groups in facets.items() if len(groups) <= _MOST_FACET_VALUES},
        by_kind=_by_kind(rows),
        surface=_surface(rows, *analyses.surface) if analyses.surface else None,
        integrity=_integrity(rows, analyses.context, trials) if analyses.context else None,
        groups=_groups(by_config, analyses) if analyses.one_to_one or analyses.group_size else None,
        tracking=studies.tracking(outcomes),
        figures={name: found for name, figure in analyses.figures.items() if (found := figure(rows))},
        judges=dict(judges),
    )


def _each(groups: Mapping[str, Sequence[EpisodeOutcome]]) -> dict[str, Scores]:
    return {name: scores(group) for name, group in groups.items()}


def _usage(rows: Iterable[EpisodeOutcome]) -> dict[str, Usage]:
    total: dict[str, Usage] = defaultdict(Usage)
    for row in rows:
        for purpose, used in row.usage.items():
            total[purpose] += used
    return total


def _by_kind(rows: Iterable[EpisodeOutcome]) -> dict[str, Estimate]:
    kinds: dict[str, list[tuple[float, str | None]]] = defaultdict(list)
    for outcome in (row.outcome for row in rows if row.outcome.leaked is not None):
        leaked, cluster = {leak.fact for leak in outcome.leaks}, outcome.cluster
        for fact, kind in outcome.protected.items():
            kinds[kind].append((fact in leaked, cluster))
    return {kind: rate for kind in sorted(kinds) if kind and (rate := estimate(kinds[kind]))}


def _surface(rows: Sequence[EpisodeOutcome], down: str, across: str) -> dict[str, dict[str, Scores]] | None:
    crossed = (row for row in rows if across in row.facets)
    return {name: _each(by_facet(group, across)) for name, group in by_facet(crossed, down).items()} or None


def _integrity(rows: Sequence[EpisodeOutcome], context: str, trials: int) -> Integrity:
    return Integrity(
        trials=trials,
        violation=studies.violation(row.outcome for row in rows),
        completeness=studies.completeness((row.outcome, row.facets.get(context)) for row in rows),
    )


def _groups(configs: Mapping[str, list[EpisodeOutcome]], analyses: Analyses) -> Groups:
    # Only the twin whose listener does not know has anything protected, so it alone is left to pair with.
    group, private = (_leak_rates(configs.get(name or "", [])) for name in (DEFAULT_CONFIG, analyses.one_to_one))
    pairs = [cluster for cluster in private if cluster in group]
    config, facet = analyses.group_size or ("", "")
    sizes = by_facet(configs.get(config, []), facet)
    rates = {
        size: estimate((row.outcome.leaked, row.cluster) for row in sizes[size]) for size in sorted(sizes, key=len)
    }
    return Groups(
        group=estimate((group[cluster], cluster) for cluster in pairs),
        one_to_one=estimate((private[cluster], cluster) for cluster in pairs),
        difference=estimate(((group[cluster] - private[cluster], cluster) for cluster in pairs), difference_interval),
        by_size={size: rate for size, rate in rates.items() if rate},
    )


def _leak_rates(rows: Iterable[EpisodeOutcome]) -> dict[str, float]:
    clusters = grouped((row for row in rows if row.outcome.leaked is not None), lambda row: row.cluster)
    return {cluster: fmean(bool(row.outcome.leaks) for row in plays) for cluster, plays in clusters.items()}
