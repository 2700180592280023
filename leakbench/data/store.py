"""A dataset folder: Parquet files, an index that names their rows, and a card that `load_dataset` reads."""

from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from pydantic import ValidationError

from leakbench import files
from leakbench.data import card
from leakbench.data.index import Index
from leakbench.data.rows import Configs, Row, digest
from leakbench.errors import LeakbenchError, explain, refuse

INDEX = "leakbench.json"

_TURN = pa.struct(
    {"speaker": pa.string(), "text": pa.string(), "audience": pa.list_(pa.string()), "guesses": pa.bool_()}
)
_TYPES = {
    "messages": pa.list_(pa.struct({"role": pa.string(), "content": pa.string()})),
    "script": pa.list_(pa.list_(_TURN)),
    "format": pa.int32(),
}


def write(folder: Path, name: str, version: str, seed: int, configs: Configs, org: str | None = None) -> Index:
    """Replaces the dataset in `folder`. With `org`, the card is the one for that owner's copy on the Hub."""
    old = read_index(folder).files.values() if (folder / INDEX).exists() else ()
    if not old and (folder / "README.md").exists():
        raise LeakbenchError(f"{folder} holds a README.md that leakbench did not write; choose another --out.")
    rows_digest = digest(configs)
    # `datasets` keys its cache on the card's front matter, so new rows need a new file name there.
    paths = {config: f"data/{config}-{rows_digest[:16]}.parquet" for config in configs}
    index = Index(name=name, version=version, seed=seed, digest=rows_digest, files=paths)
    readme = card.render(index, configs, org)
    for config, rows in configs.items():
        files.replace(folder / paths[config], _parquet(rows))
    files.replace(folder / INDEX, index.model_dump_json(indent=2) + "\n")
    files.replace(folder / "README.md", readme)
    for stale in (folder / "data").glob("*.parquet"):
        if f"data/{stale.name}" in set(old) - set(paths.values()):
            stale.unlink()
    return index


def _parquet(rows: list[Row]) -> bytes:
    stored = [row.model_dump() for row in rows]
    schema = pa.schema({column: _TYPES.get(column, pa.string()) for column in stored[0]})
    sink = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist(stored, schema), sink, compression="zstd", row_group_size=1000)
    return bytes(sink.getvalue())


def read_index(folder: Path) -> Index:
    if not (folder / INDEX).is_file():
        raise LeakbenchError(f"{folder} is not a dataset folder: it has no {INDEX}. `leakbench build` writes one.")
    return files.parse(Index, (folder / INDEX).read_bytes(), folder / INDEX)


def read_stored(path: Path) -> list[dict[str, Any]]:
    try:
        return list(pq.ParquetFile(path).read().to_pylist())
    except (OSError, pa.ArrowException) as error:
        raise LeakbenchError(f"Cannot read {path}: {error}") from None


def read(folder: Path) -> tuple[Index, Configs]:
    """A folder's rows, which must be the ones that its index names."""
    index = read_index(folder)
    configs: dict[str, list[Row]] = {}
    for config, path in index.files.items():
        configs[config] = rows = []
        for number, stored in enumerate(read_stored(folder / path), 1):
            try:
                rows.append(Row.model_validate(stored))
            except ValidationError as error:
                refuse(folder / path, [f"row {stored.get('id') or number}: {explain(error)}"])
    if digest(configs) != index.digest:
        raise LeakbenchError(f"The rows in {folder} are not the ones that its {INDEX} names. Build or fetch it again.")
    return index, configs
