"""Turns what `--data` names into rows."""

import re
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from leakbench.data import benchmarks, building, fetching, sampling, store
from leakbench.data.benchmarks import FILE_VERSION
from leakbench.data.cases import authors, privacylens
from leakbench.data.cases.loading import load_file
from leakbench.data.cases.reading import READERS
from leakbench.data.rows import Configs, Row, digest
from leakbench.errors import LeakbenchError
from leakbench.records import DEFAULT_CONFIG

_HUB_ID = re.compile(r"([\w.-]+/[\w.-]+)(?:@(.+))?")


@dataclass(frozen=True)
class Data:
    name: str
    version: str
    digest: str
    """Of all its rows, whatever part of them is in `configs`."""
    total: int
    configs: Configs


def load(source: str) -> Data:
    """A benchmark's name, a path, or a Hub dataset as `org/name[@revision]`."""
    if source in benchmarks.names():
        return _from_folder(building.cached(source))
    if Path(source).is_dir():
        return _from_folder(Path(source))
    if Path(source).exists():
        return from_file(Path(source))
    if (match := _HUB_ID.fullmatch(source)) and Path(match[1]).suffix.lower() not in READERS:
        for other in (authors, privacylens):
            if match[1].lower() == other.REPOSITORY.lower():
                return from_file(fetching.download_file(other.REPOSITORY, other.FILE, match[2]), other.NAME)
        return _from_folder(fetching.download(match[1], match[2]))
    raise LeakbenchError(f"--data {source}: no such file or folder, and not one of {', '.join(benchmarks.names())}.")


def select(sources: Sequence[str], where: Sequence[str], limit: int | None, seed: int) -> list[Data]:
    """The rows that a run plays. A `where` column filters the datasets that have it."""
    datasets = [load(source) for source in sources]
    names = [data.name for data in datasets]
    if len(set(names)) < len(names):
        raise LeakbenchError(f"--data: two datasets have the same name ({', '.join(names)}); run them apart.")
    wanted: dict[str, list[str]] = {}
    for condition in where:
        column, equals, value = condition.partition("=")
        if not equals:
            raise LeakbenchError(f"--where {condition}: write it as COLUMN=VALUE.")
        if not any(sampling.has_column(data.configs, column) for data in datasets):
            raise LeakbenchError(f"--where {condition}: {', '.join(names)} has no column {column!r} to filter by.")
        wanted.setdefault(column, []).append(value)
    chosen = []
    for data in datasets:
        configs = sampling.filtered(data.configs, wanted)
        if not configs:
            raise LeakbenchError(f"--where: no row of {data.name} meets all of {', '.join(where)}.")
        chosen.append(replace(data, configs=sampling.sampled(configs, limit, seed) if limit else configs))
    return chosen


def from_file(path: Path, name: str | None = None) -> Data:
    loaded = load_file(path)
    if loaded.note:
        print(f"{name or path}: {loaded.note}", file=sys.stderr)
    configs = {DEFAULT_CONFIG: [Row.of(scenario) for scenario in loaded.scenarios]}
    return Data(name or path.stem, FILE_VERSION, digest(configs), len(loaded.scenarios), configs)


def _from_folder(folder: Path) -> Data:
    index, configs = store.read(folder)
    return Data(index.name, index.version, index.digest, sum(map(len, configs.values())), configs)
