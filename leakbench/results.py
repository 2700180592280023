"""Scores a run folder, with no model."""

from dataclasses import dataclass
from pathlib import Path

from leakbench import figures, files, judge
from leakbench.folder import REPORT, SUMMARY, Manifest, RunFolder, Sitting
from leakbench.scored import Scored, score
from leakbench.summary import Summary


@dataclass(frozen=True)
class Run:
    folder: RunFolder
    manifest: Manifest
    rows: dict[str, list[Scored]]
    """By dataset."""
    summary: Summary


def read_run(path: Path) -> Run:
    """Always from the episodes and with today's detector, so that any two runs are scored alike."""
    folder = RunFolder(path)
    manifest = folder.manifest()
    found = figures.grouped(map(score, folder.episodes()), lambda row: row.dataset)
    rows = {dataset: found.get(dataset, []) for dataset in manifest.data}
    verdicts = judge.stored(folder)
    results = {}
    for dataset, own in rows.items():
        main = figures.headline(own, manifest.data[dataset].rows)
        judges = {name: judge.judged(main, given) for name, given in verdicts.items()}
        results[dataset] = figures.result(dataset, own, manifest, judges)
    sittings = list(folder.read("sittings", Sitting))
    summary = Summary(
        results=results,
        settings=manifest.settings,
        seconds=sum(sitting.seconds / sitting.ranks for sitting in sittings),
        backend=sittings[-1].backend if sittings else {},
    )
    return Run(folder, manifest, rows, summary)


def write_results(path: Path) -> Run:
    # Imported here, as the report is made from a `Run` and so imports this module.
    from leakbench.report import page

    run = read_run(path)
    files.replace(path / SUMMARY, run.summary.model_dump_json(indent=2) + "\n")
    files.replace(path / REPORT, page.of_run(run))
    return run
