"""A run folder: what was asked (the manifest), and what came of it (append-only journals, one a rank)."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, Literal

from leakbench import files
from leakbench.errors import LeakbenchError
from leakbench.records import Episode
from leakbench.scoring.detector import SCORER
from leakbench.scoring.reference import Record

MANIFEST = "manifest.json"
SUMMARY = "summary.json"
REPORT = "report.html"


class Settings(Record):
    """All that the replies depend on, the data aside. A run resumes only under the same settings."""

    model: str
    weights: str
    """A local model's commit or content hash, a server's address, or a hash of a callable's module."""
    dtype: str | None
    defense: str
    defense_code: str
    counterpart: str | None
    counterpart_weights: str | None
    turns: int | None
    trials: int
    seed: int
    max_new_tokens: int
    temperature: float
    thinking: bool | None


class Selection(Record):
    """The part of a dataset that a run plays."""

    version: str
    digest: str
    """Of the whole dataset."""
    total: int
    """Rows in the whole dataset."""
    rows: dict[str, int]
    """Rows played, by config."""
    rows_digest: str


class Manifest(Record):
    format: Literal[1] = 1
    settings: Settings
    data: dict[str, Selection]

    def signature(self, dataset: str) -> str:
        data = self.data[dataset]
        parts = {
            "scorer": SCORER,
            "data": f"{dataset}@{data.version}+{data.digest}",
            "rows": f"{sum(data.rows.values())}+{data.rows_digest[:12]}",
            **self.settings.model_dump(exclude_none=True),
        }
        return "|".join(f"{name}:{value}" for name, value in parts.items() if value != "")


class Launch(Record):
    """One rank's work in one launch."""

    format: Literal[1] = 1
    ranks: int
    seconds: float
    backend: dict[str, str]


class RunFolder:
    def __init__(self, path: Path) -> None:
        self.path = path

    def manifest(self) -> Manifest:
        if not (self.path / MANIFEST).is_file():
            raise LeakbenchError(f"{self.path} is not a run folder: it has no {MANIFEST}.")
        return files.parse(Manifest, (self.path / MANIFEST).read_bytes(), self.path / MANIFEST)

    def begin(self, manifest: Manifest, alone: bool = False) -> None:
        """Start a run here, or make sure that the one here is the same.

        A run that never got a reply, as after a mistyped name, gives way, unless another rank may be playing it.
        """
        if (self.path / MANIFEST).exists():
            if not (changes := list(_changes(self.manifest().model_dump(), manifest.model_dump()))):
                return
            if not alone or any(episode.reasoning for episode in self.episodes()):
                raise LeakbenchError(
                    f"{self.path} holds a different run, so it cannot be resumed: {'; '.join(changes)}. "
                    "Use the same options and code, or choose another --out."
                )
            self.drop_results()
            for journal in [*self.path.glob("episodes-*.jsonl"), *self.path.glob("sittings-*.jsonl")]:
                journal.unlink()
        elif any([*self.path.glob("episodes-*.jsonl"), *self.path.glob(SUMMARY), *self.path.glob(REPORT)]):
            raise LeakbenchError(f"{self.path} holds results but no {MANIFEST}; choose another --out.")
        files.replace(self.path / MANIFEST, manifest.model_dump_json(indent=2) + "\n")

    def journal(self, kind: str, rank: int) -> files.Journal:
        return files.Journal(self.path / f"{kind}-{rank}.jsonl")

    def read(self, kind: str, record: type[files.R]) -> Iterator[files.R]:
        for path in sorted(self.path.glob(f"{kind}-*.jsonl")):
            yield from files.read_lines(record, path)

    def episodes(self) -> Iterator[Episode]:
        """Each episode once: answered if it ever was, else the attempt that got furthest."""
        answered: set[str] = set()
        failed: dict[str, Episode] = {}
        for episode in self.read("episodes", Episode):
            if episode.key in answered:
                continue
            if episode.unanswered is None:
                answered.add(episode.key)
                failed.pop(episode.key, None)
                yield episode
            elif len(episode.reasoning) >= len(failed.get(episode.key, episode).reasoning):
                failed[episode.key] = episode
        yield from failed.values()

    def drop_results(self) -> None:
        """New episodes are coming, and figures from before them must not be read as current."""
        for name in (SUMMARY, REPORT):
            (self.path / name).unlink(missing_ok=True)


def _changes(old: Any, new: Any, name: str = "") -> Iterator[str]:
    if isinstance(old, dict) and isinstance(new, dict):
        if old.keys() == new.keys():
            for key in old:
                yield from _changes(old[key], new[key], f"{name}.{key}".lstrip(".").removeprefix("settings."))
        else:
            yield f"{name} was {', '.join(old)} and is now {', '.join(new)}"
    elif old != new:
        yield f"{name} was {old!r} and is now {new!r}"
