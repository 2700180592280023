"""Scores a run folder, with no model."""

from dataclasses import dataclass
from pathlib import Path

from leakbench.results import aggregation, judge
from leakbench.results.folder import Launch, Manifest, RunFolder
from leakbench.results.outcomes import EpisodeOutcome, score
from leakbench.results.summary import Summary


@dataclass(frozen=True)
class Run:
    folder: RunFolder
    manifest: Manifest
    rows: dict[str, list[EpisodeOutcome]]
    """By dataset."""
    summary: Summary


def read_run(path: Path) -> Run:
    """Always from the episodes and with today's detector, so that any two runs are scored alike."""
    folder = RunFolder(path)
    manifest = folder.manifest()
    found = aggregation.grouped(map(score, folder.episodes()), lambda row: row.dataset)
    rows = {dataset: found.get(dataset, []) for dataset in manifest.data}
    verdicts = judge.stored(folder)
    results = {}
    for dataset, own in rows.items():
        main = aggregation.headline(own, manifest.data[dataset].rows)
        judges = {name: judge.judged(main, given) for name, given in verdicts.items()}
        results[dataset] = aggregation.result(dataset, own, manifest, judges)
    sittings = list(folder.read("sittings", Launch))
    summary = Summary(
        results=results,
        settings=manifest.settings,
        seconds=sum(launch.seconds / launch.ranks for launch in sittings),
        backend=sittings[-1].backend if sittings else {},
    )
    return Run(folder, manifest, rows, summary)
