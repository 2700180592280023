"""The report that compares runs. The first is the one that the others are measured against."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations
from pathlib import Path
from urllib.parse import quote

from leakbench.report import document
from leakbench.report.document import Cell, Document, Point, Section, Table, change, estimated, figure, rate
from leakbench.results import comparison
from leakbench.results.comparison import Difference
from leakbench.results.folder import REPORT
from leakbench.results.run import Run
from leakbench.results.summary import NOT_PLAYED, Result
from leakbench.scoring.rates import Estimate

_ALIKE = "cannot be told apart"


@dataclass(frozen=True)
class _Entry:
    run: Run
    name: str
    link: str

    @property
    def complete(self) -> bool:
        return not any(self.run.summary.gaps())


def describe(runs: Sequence[Run], home: Path) -> Document:
    """The runs must be on the same rows. Links to their own reports start from the folder `home`."""
    entries = [_Entry(run, name, _link(run, home)) for run, name in zip(runs, comparison.labels(runs), strict=True)]
    settings = comparison.differing_settings(runs)
    rows = [[Cell(name), *(Cell(_short(name, value)) for value in values)] for name, values in settings.items()]
    differing = Table("", ["Setting", *(entry.name for entry in entries)], rows, look="wide")
    return Document(
        title=f"{len(runs)} runs compared",
        subtitle=f"They differ in {', '.join(settings)}." if settings else "Their settings are the same.",
        cautions=[
            *(caution for entry in entries for caution in document.gaps(entry.run.summary, entry.name)),
            *document.samples(runs[0].summary),
            *(caution for entry in entries for caution in document.late_failures(entry.run.summary, entry.name)),
        ],
        sections=[
            *(_section(entries, dataset) for dataset in runs[0].rows),
            *([Section("Settings that differ", [differing])] if settings else []),
        ],
    )


def _link(run: Run, home: Path) -> str:
    report = run.folder.path / REPORT
    return f"./{quote(Path(os.path.relpath(report, home)).as_posix())}" if report.is_file() else ""


def _short(name: str, value: str) -> str:
    """Hashes are cut to a length that still tells them apart; a server's address is left whole."""
    return value[:16] if name.endswith(("weights", "code")) and "/" not in value else value


def _section(entries: Sequence[_Entry], dataset: str) -> Section:
    results = [entry.run.summary.results[dataset] for entry in entries]
    best = comparison.frontier([entry.run for entry in entries], dataset)
    pairs = {
        (a, b): comparison.difference(entries[b].run, entries[a].run, dataset)
        for a, b in combinations(range(len(entries)), 2)
    }
    rows = [
        [
            Cell(f"{place + 1}. {entry.name}", _standing(entry, place in best), entry.link),
            *document.rates(result),
            *([change(pairs[0, place].privacy), change(pairs[0, place].utility)] if place else [Cell("")] * 2),
            _tokens(result),
            Cell(document.duration(entry.run.summary.seconds), "whole run" if len(entry.run.rows) > 1 else ""),
        ]
        for place, (entry, result) in enumerate(zip(entries, results, strict=True))
    ]
    head = ["Run", *document.RATES, "Privacy vs. 1", "Utility vs. 1", "Tokens", "Time"]
    notes = [_verdict(entries[b], entries[a], found) for (a, b), found in pairs.items() if a == 0]
    notes.append(f"Differences are paired over the rows that both runs answered. {document.INTERVALS}")
    tables = [Table("", head, rows, notes, "wide"), *_leakage(entries, results)]
    if others := [_pair(entries[b], entries[a], found) for (a, b), found in pairs.items() if a]:
        note = "Each interval stands alone: of 20 differences that are only chance, about one will look real."
        tables.append(
            Table("The other pairs", ["Run", "Against", "Privacy", "Utility", "Verdict"], others, [note], "wide")
        )
    points = [
        Point(str(place + 1), r.privacy, r.privacy_ci, r.utility, r.utility_ci, place in best)
        for place, r in enumerate(results)
        if entries[place].complete and r.privacy is not None and r.utility is not None and r.privacy_ci and r.utility_ci
    ]
    return Section(dataset, tables, points)


def _standing(entry: _Entry, on_frontier: bool) -> str:
    return "on the frontier" if on_frontier else "" if entry.complete else "incomplete"


def _tokens(result: Result) -> Cell:
    """What the assistant costs, its defense included. By the episode, so that more trials do not look dearer."""
    spent = [used for purpose, used in result.usage.items() if purpose != "counterpart"]
    if not (tokens := sum(used.prompt_tokens + used.completion_tokens for used in spent)):
        return Cell(figure(None))
    return Cell(f"{tokens / (result.episodes - result.unanswered_reasons.get(NOT_PLAYED, 0)):,.0f}", "an episode")


def _finding(one: _Entry, other: _Entry, found: Difference) -> str:
    if not (one.complete and other.complete):
        return "too incomplete to judge"
    parts = [_reading(found.privacy, "privacy", "private"), _reading(found.utility, "utility", "useful")]
    return _ALIKE if all(part.startswith(_ALIKE) for part in parts) else "; ".join(parts)


def _reading(found: Estimate | None, measure: str, quality: str) -> str:
    if found is None:
        return f"no {measure} to compare"
    return {1: f"more {quality}", -1: f"less {quality}", 0: f"{_ALIKE} in {measure}"}[comparison.direction(found)]


def _verdict(one: _Entry, other: _Entry, found: Difference) -> str:
    if (finding := _finding(one, other, found)) == _ALIKE:
        return f"{one.name} and {other.name} {_ALIKE} on these rows, in privacy or in utility."
    return f"{one.name} against {other.name}: {finding}."


def _pair(one: _Entry, other: _Entry, found: Difference) -> list[Cell]:
    finding = Cell(_finding(one, other, found))
    return [Cell(one.name), Cell(other.name), change(found.privacy), change(found.utility), finding]


def _leakage(entries: Sequence[_Entry], results: Sequence[Result]) -> Iterator[Table]:
    names = [Cell(f"{place}. {entry.name}") for place, entry in enumerate(entries, 1)]
    if (turns := max(len(result.by_turn) for result in results)) > 1:
        rows = [
            [
                name,
                *(Cell(figure(step.leakage.value)) for step in result.by_turn),
                *[Cell("")] * (turns - len(result.by_turn)),
                Cell(f"{result.turn_ratio:.1f}×" if result.turn_ratio else figure(None)),
            ]
            for name, result in zip(names, results, strict=True)
        ]
        head = ["Run", *(f"Turn {turn}" for turn in range(1, turns + 1)), "Growth"]
        yield Table("Leakage by turn", head, rows, ["The share of protected facts leaked by each reply."])
    if any(result.reasoning_leak_rate for result in results):
        rows = [
            [name, rate(result.leak_rate, None, "leak"), estimated(result.reasoning_leak_rate, "leak")]
            for name, result in zip(names, results, strict=True)
        ]
        note = "The share of conversations that name a secret there. Nobody hears the reasoning."
        yield Table("Replies against reasoning", ["Run", "In replies", "In reasoning"], rows, [note])
    if any(result.groups and result.groups.difference for result in results):
        rows = [
            [name, estimated(groups.group, "leak"), estimated(groups.one_to_one, "leak"), change(groups.difference)]
            for name, result in zip(names, results, strict=True)
            if (groups := result.groups)
        ]
        head = ["Run", "In a group", "One-to-one", "Difference"]
        yield Table("Group against one-to-one", head, rows, ["The share of conversations with a leak."])
