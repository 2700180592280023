"""Finds the builders, and turns what they generate into validated dataset folders."""

from importlib.metadata import entry_points
from pathlib import Path

from leakbench import store
from leakbench.errors import LeakbenchError, refuse
from leakbench.records import Benchmark
from leakbench.rows import Row
from leakbench.validation import check_rows

GROUP = "leakbench.builders"
BUILT_IN = ("polar-bench", "ci-dialogue", "muppet")


def names() -> list[str]:
    return sorted(entry_points(group=GROUP).names)


def benchmark(name: str) -> Benchmark:
    if name not in names():
        raise LeakbenchError(f"There is no benchmark {name!r}. Choose from {', '.join(names())}.")
    found: Benchmark = entry_points(group=GROUP)[name].load()
    return found


def build(name: str, folder: Path, seed: int = 0) -> store.Index:
    """Generate a benchmark into `folder`. Nothing is written unless every row is valid."""
    source = benchmark(name)
    configs = {config: [Row.of(scenario) for scenario in rows] for config, rows in source.build(seed).items()}
    for config, rows in configs.items():
        refuse(f"{name} ({config}, seed {seed})", check_rows([row.model_dump(mode="json") for row in rows]))
    return store.write(folder, name, source.version, seed, configs)


def validate(folder: Path) -> int:
    """Check a dataset folder, and count its rows."""
    for path in store.read_index(folder).files.values():
        refuse(folder / path, check_rows(store.read_stored(folder / path)))
    return sum(map(len, store.read(folder)[1].values()))
