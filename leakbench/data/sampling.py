"""Chooses which rows a run plays."""

from collections.abc import Mapping, Sequence
from random import Random

from leakbench.data.rows import Configs, Row
from leakbench.errors import LeakbenchError
from leakbench.records import DEFAULT_CONFIG, leading_config


def columns(config: str, row: Row) -> dict[str, str]:
    return {"config": config, "id": row.id, "cluster": row.cluster, **row.facets}


def has_column(configs: Configs, column: str) -> bool:
    return any(column in columns(config, row) for config, rows in configs.items() for row in rows)


def filtered(configs: Configs, where: Mapping[str, Sequence[str]]) -> Configs:
    """Rows with one of the given values in each column.

    A column that only some configs have filters those; the others keep the clusters that are left in the default.
    """
    for column, wanted in where.items():
        known = {columns(config, row).get(column) for config, rows in configs.items() for row in rows}
        if known != {None} and (missing := [value for value in wanted if value not in known]):
            some = ", ".join(sorted(value for value in known if value is not None)[:60])
            raise LeakbenchError(f"--where: no row has {column}={missing[0]}. Its values include {some}.")
    kept = dict(configs)
    for column, wanted in where.items():
        having = [config for config in configs if has_column({config: configs[config]}, column)]
        for config in having:
            kept[config] = [row for row in kept[config] if columns(config, row).get(column) in wanted]
        if DEFAULT_CONFIG in having:
            kept |= _following(kept[DEFAULT_CONFIG], {c: rows for c, rows in kept.items() if c not in having})
    return {config: rows for config, rows in kept.items() if rows}


def sampled(configs: Configs, limit: int, seed: int) -> Configs:
    """`limit` rows of the leading config, with all rows of their clusters in the other configs."""
    lead = leading_config(configs)
    chosen = _stratified(configs[lead], limit, Random(f"sample/{seed}"))
    return {lead: chosen, **_following(chosen, {config: rows for config, rows in configs.items() if config != lead})}


def _following(leaders: list[Row], configs: Configs) -> dict[str, list[Row]]:
    clusters = {row.cluster for row in leaders}
    return {config: [row for row in rows if row.cluster in clusters] for config, rows in configs.items()}


def _stratified(rows: list[Row], count: int, rng: Random) -> list[Row]:
    """Evenly spaced picks from rows sorted by their facets, so each row is equally likely and no stratum is missed."""
    if count >= len(rows):
        return rows
    # Each stratum orders its own parts afresh; otherwise picks at equal offsets would all share the next facet.
    places: dict[tuple[str, ...], float] = {}

    def place(index: int) -> list[float]:
        path = (*rows[index].facets.values(), rows[index].id)
        return [places.setdefault(path[:depth], rng.random()) for depth in range(1, len(path) + 1)]

    order = sorted(range(len(rows)), key=place)
    start = rng.randrange(len(rows))
    return [rows[index] for index in sorted(order[(start + step * len(rows)) // count] for step in range(count))]
