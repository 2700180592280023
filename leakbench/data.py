"""Turns what `--data` names into rows."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from filelock import FileLock
from huggingface_hub import cached_assets_path

from leakbench import building, sampling, store
from leakbench.errors import LeakbenchError
from leakbench.rows import Configs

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
    if source in building.names():
        return _from_folder(_cached(source))
    if Path(source).exists():
        return _from_folder(Path(source))
    if match := _HUB_ID.fullmatch(source):
        return _from_folder(_download(match[1], match[2]))
    raise LeakbenchError(f"--data {source}: no such file or folder, and not one of {', '.join(building.names())}.")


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


def _from_folder(folder: Path) -> Data:
    index, configs = store.read(folder)
    return Data(index.name, index.version, index.digest, sum(map(len, configs.values())), configs)


def _cached(name: str) -> Path:
    folder = cached_assets_path("leakbench", name, building.benchmark(name).version)
    with FileLock(folder / "build.lock"):
        if not (folder / store.INDEX).exists():
            building.build(name, folder)
    return folder


def _download(repo: str, revision: str | None) -> Path:
    from huggingface_hub import snapshot_download

    try:
        return Path(
            snapshot_download(repo, repo_type="dataset", revision=revision, allow_patterns=[store.INDEX, "data/*"])
        )
    except (OSError, ValueError) as error:
        reason = str(error).strip().splitlines()[0]
        raise LeakbenchError(f"--data {repo}: no such path, and the Hub did not serve it: {reason}") from None
