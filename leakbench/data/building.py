"""Turns what builders generate into validated dataset folders."""

import hashlib
import re
from collections.abc import Iterator
from importlib import resources
from pathlib import Path

from filelock import FileLock
from huggingface_hub import cached_assets_path

from leakbench.data import pins, store
from leakbench.data.benchmarks import BUILT_IN, GROUP, benchmark
from leakbench.data.index import Index
from leakbench.data.rows import Configs, Row, digest
from leakbench.data.validation import check_rows
from leakbench.errors import refuse
from leakbench.records import DEFAULT_CONFIG

_SOURCES = (GROUP, "leakbench.data.synthesis")


def generate(name: str, seed: int = 0) -> Configs:
    configs = {config: list(map(Row.of, rows)) for config, rows in benchmark(name).build(seed).items()}
    refuse(name, list(_layout_problems(configs)))
    return configs


def _layout_problems(configs: Configs) -> Iterator[str]:
    if DEFAULT_CONFIG not in configs:
        yield f"it needs a config named {DEFAULT_CONFIG!r}"
    for config, rows in configs.items():
        if not re.fullmatch(r"[\w-]+", config):
            yield f"config {config!r}: name it with letters, digits, - and _"
        if not rows:
            yield f"config {config!r}: has no rows"
        # A table has one set of columns, and the digest depends on their order.
        elif odd := next((row for row in rows if list(row.facets) != list(rows[0].facets)), None):
            yield f"row {odd.id}: facets: must be {list(rows[0].facets)}, as in the first row of {config!r}"


def build(name: str, folder: Path, seed: int = 0, org: str | None = None) -> Index:
    """Generate a benchmark into `folder`. Nothing is written unless every row is valid."""
    return _write(name, folder, seed, generate(name, seed), org)


def _write(name: str, folder: Path, seed: int, configs: Configs, org: str | None = None) -> Index:
    for config, rows in configs.items():
        refuse(f"{name} ({config}, seed {seed})", check_rows([row.stored() for row in rows]))
    return store.write(folder, name, benchmark(name).version, seed, configs, org)


def cached(name: str) -> Path:
    """A folder with the rows that a benchmark's builder makes now, at seed 0."""
    version = benchmark(name).version
    # Nothing short of its rows tells whether someone else's builder has changed.
    configs = None if name in BUILT_IN else generate(name)
    key = digest(configs) if configs else _fingerprint(pins.pinned(name, version) or "")
    folder = cached_assets_path("leakbench", name, f"{version}-{key[:16]}")
    with FileLock(folder / "build.lock"):
        if not (folder / store.INDEX).exists():
            _write(name, folder, 0, configs or generate(name))
    return folder


def _fingerprint(pin: str) -> str:
    """The pinned digest with the builders' own files, so that an edit in a checkout shows before it is pinned."""
    total = hashlib.sha256(pin.encode())
    for path in sorted(path for home in _SOURCES for path in Path(str(resources.files(home))).rglob("*")):
        if path.is_file() and path.suffix != ".pyc":
            total.update(path.read_bytes())
    return total.hexdigest()


def validate(folder: Path) -> int:
    """Check a dataset folder, and count its rows."""
    index, stored = store.read_stored(folder)
    for config, rows in stored.items():
        refuse(folder / index.files[config], check_rows(rows))
    store.require_digest(folder, index, stored)
    return sum(map(len, stored.values()))
