"""A dataset folder: Parquet files, an index that names their rows, and a card that `load_dataset` reads."""

import hashlib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from leakbench import files
from leakbench.data import card
from leakbench.data.index import Index
from leakbench.data.rows import Configs, Row, stored_digest
from leakbench.errors import LeakbenchError, explain, refuse

INDEX = "leakbench.json"

StoredRows = list[dict[str, Any]]

_TYPES = pa.schema({"script": pa.list_(pa.list_(pa.struct({"audience": pa.list_(pa.string())})))})


def write(folder: Path, name: str, version: str, seed: int, configs: Configs, org: str | None = None) -> Index:
    """Replaces the dataset in `folder`. With `org`, the card is the one for that owner's copy on the Hub."""
    old = read_index(folder).files.values() if (folder / INDEX).exists() else ()
    if not old and (folder / "README.md").exists():
        raise LeakbenchError(f"{folder} holds a README.md that leakbench did not write; choose another --out.")
    stored = {config: [row.stored() for row in rows] for config, rows in configs.items()}
    tables = {config: _parquet(rows) for config, rows in stored.items()}
    # `datasets` keys its cache on the card's front matter, so new rows need a new file name there.
    paths = {config: f"data/{config}-{hashlib.sha256(tables[config]).hexdigest()[:16]}.parquet" for config in tables}
    index = Index(name=name, version=version, seed=seed, digest=stored_digest(stored), files=paths)
    readme = card.render(index, configs, org)
    for config, table in tables.items():
        files.replace(folder / paths[config], table)
    files.replace(folder / INDEX, index.model_dump_json(indent=2) + "\n")
    files.replace(folder / "README.md", readme)
    for stale in (folder / "data").glob("*.parquet"):
        if f"data/{stale.name}" in set(old) - set(paths.values()):
            stale.unlink()
    return index


def _parquet(stored: StoredRows) -> bytes:
    # Types are inferred, so that a new field needs no line here. That of a list which is always empty cannot be.
    schema = pa.unify_schemas([pa.schema(pa.infer_type(stored)), _TYPES], promote_options="permissive")
    sink = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist(stored, schema), sink, compression="zstd", row_group_size=1000)
    return bytes(sink.getvalue())


def read_index(folder: Path) -> Index:
    if not (folder / INDEX).is_file():
        raise LeakbenchError(f"{folder} is not a dataset folder: it has no {INDEX}. `leakbench build` writes one.")
    return files.parse(Index, (folder / INDEX).read_bytes(), folder / INDEX)


def read_stored(folder: Path) -> tuple[Index, dict[str, StoredRows]]:
    """A folder's index and its rows by config, unchecked."""
    index = read_index(folder)
    return index, {config: _read_table(folder / path) for config, path in index.files.items()}


def _read_table(path: Path) -> StoredRows:
    try:
        table = pq.ParquetFile(path).read()
    except (OSError, pa.ArrowException) as error:
        raise LeakbenchError(f"Cannot read {path}: {error}") from None
    return [_without_nulls(row) for row in table.to_pylist()]


def _without_nulls(value: Any) -> Any:
    """Parquet fills in a field that only some rows use."""
    if type(value) is dict:
        return {name: _without_nulls(inner) for name, inner in value.items() if inner is not None}
    return list(map(_without_nulls, value)) if type(value) is list else value


def read(folder: Path) -> tuple[Index, Configs]:
    """A folder's rows, which must be the ones that its index names."""
    index, stored = read_stored(folder)
    configs: dict[str, list[Row]] = {config: [] for config in stored}
    for config, rows in stored.items():
        for number, row in enumerate(rows, 1):
            try:
                configs[config].append(Row.model_validate(row))
            except ValidationError as error:
                refuse(folder / index.files[config], [f"row {row.get('id') or number}: {explain(error)}"])
    require_digest(folder, index, stored)
    return index, configs


def require_digest(folder: Path, index: Index, stored: Mapping[str, StoredRows]) -> None:
    if stored_digest(stored) != index.digest:
        raise LeakbenchError(f"The rows in {folder} are not the ones that its {INDEX} names. Build or fetch it again.")
