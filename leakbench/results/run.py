"""A run folder, scored."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.metadata import version
from pathlib import Path

from pydantic import ValidationError
from pydantic_core import to_json

from leakbench.data import benchmarks
from leakbench.records import Analyses, EpisodeOutcome
from leakbench.results import aggregation, findings, verdicts
from leakbench.results.folder import SUMMARY, RunFolder
from leakbench.results.manifest import Manifest
from leakbench.results.summary import Summary
from leakbench.scoring.detect import DEFAULT_DETECTOR, DetectorName, load_detector


@dataclass(frozen=True)
class Run:
    folder: RunFolder
    manifest: Manifest
    detector: str
    """Its id."""
    rows: dict[str, list[EpisodeOutcome]]
    """By dataset."""
    summary: Summary

    def analyses(self, dataset: str) -> Analyses:
        return benchmarks.analyses(dataset, self.manifest.data[dataset].version)

    def resummarized(self) -> "Run":
        """With the verdicts that the folder holds now."""
        return replace(self, summary=_summary(self.folder, self.manifest, self.detector, self.rows))

    def with_judges(self) -> "Run":
        """With the judges' leaks counted in every figure."""
        if not (judges := verdicts.stored(self.folder).values()):
            return self
        rows = {dataset: [verdicts.with_leaks(row, judges) for row in own] for dataset, own in self.rows.items()}
        return replace(self, rows=rows).resummarized()


def common_detector(manifests: Sequence[Manifest]) -> DetectorName:
    """The one that these runs were scored with. If they differ, or have none, it is the default."""
    used = {manifest.detector for manifest in manifests if manifest.detector}
    return used.pop() if len(used) == 1 else DEFAULT_DETECTOR


def read_run(path: Path, detector: DetectorName | None = None, recompute: bool = False) -> Run:
    """With today's version of the detector, so that any two runs are scored alike.

    A full run's intervals take seconds, so its stored summary is used if that was made from the same findings.
    """
    folder = RunFolder(path)
    manifest = folder.manifest()
    chosen = load_detector(detector or common_detector([manifest]))
    found = aggregation.grouped(findings.by_episode(findings.outcomes(folder, chosen)), lambda row: row.dataset)
    rows = {dataset: found.get(dataset, []) for dataset in manifest.data}
    stored = None if recompute else _stored_summary(folder, _sources(folder, manifest, chosen.id, rows))
    return Run(folder, manifest, chosen.id, rows, stored or _summary(folder, manifest, chosen.id, rows))


def _sources(folder: RunFolder, manifest: Manifest, detector: str, rows: dict[str, list[EpisodeOutcome]]) -> str:
    attempts = [each.attempt for own in rows.values() for row in own for each in (row, *row.earlier)]
    parts = [version("leakbench"), detector, manifest.request, manifest.not_sent, attempts, folder.journal_sizes()]
    return hashlib.sha256(to_json(parts)).hexdigest()


def _stored_summary(folder: RunFolder, sources: str) -> Summary | None:
    try:
        stored = Summary.model_validate_json((folder.path / SUMMARY).read_bytes())
    except (OSError, ValidationError):
        return None
    return stored if stored.made_from == sources else None


def _summary(folder: RunFolder, manifest: Manifest, detector: str, rows: dict[str, list[EpisodeOutcome]]) -> Summary:
    judges, launches = verdicts.stored(folder), folder.launches()
    results = {}
    for dataset, own in rows.items():
        analyses = benchmarks.analyses(dataset, manifest.data[dataset].version)
        judged = {name: verdicts.judged(own, given) for name, given in judges.items()}
        results[dataset] = aggregation.result(dataset, own, manifest, detector, analyses, judged)
    return Summary(
        results=results,
        made_from=_sources(folder, manifest, detector, rows),
        settings=manifest.settings,
        seconds=sum(launch.seconds / launch.ranks for launch in launches),
        backend=launches[-1].backend if launches else {},
    )
