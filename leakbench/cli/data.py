"""Commands on datasets."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option


def build(
    out: Annotated[Path, Option(metavar="DIR", help="Each benchmark is written to DIR/NAME.")],
    names: Annotated[list[str] | None, Argument(metavar="[NAME]...", help="Default: all benchmarks.")] = None,
    seed: Annotated[int, Option(help="Another seed gives new people and values.")] = 0,
) -> None:
    """Generate and validate benchmarks, with no model or network."""
    from leakbench.data import benchmarks, building

    for name in names or benchmarks.names():
        index = building.build(name, out / name, seed)
        print(f"{out / name}: version {index.version}, seed {seed}, digest {index.digest[:16]}")


def validate(path: Annotated[Path, Argument(help="A dataset folder, or a file of cases.", exists=True)]) -> None:
    """Check the shape and the meaning of every row."""
    from leakbench.data import building, sources

    rows = building.validate(path) if path.is_dir() else sources.from_file(path).total
    print(f"{path}: {rows:,} rows, all valid")
