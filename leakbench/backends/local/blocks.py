"""Divides the attention of one forward pass into dense blocks.

The pass packs new tokens of many sequences into one row. Sequences with a common prefix attend to it together, which
reads it once. What is left of each is batched with others of about its size.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from leakbench.backends.local.pages import PAGE, common_length, pages_for

Indexes = NDArray[np.int64]


class Span(NamedTuple):
    """The new tokens of one sequence, at positions `start` to `end`."""

    pages: list[int]
    start: int
    end: int


@dataclass(frozen=True)
class Costs:
    """In units of one query attending to one key."""

    read: int
    """Of fetching a key from memory."""
    block: int
    """Of starting a block."""
    largest: int
    """What a block may cost: that bounds its scratch memory."""
    tile: int
    """The most queries in a row of a block."""


@dataclass(frozen=True)
class Block:
    queries: Indexes
    """(rows, queries): places in the packed row. Padding repeats a row's last."""
    pages: Indexes
    """(rows, pages)"""
    visible: Indexes | None
    """(rows, queries): how many of the row's keys each query sees. None in a block over a shared prefix: all."""


class _Row(NamedTuple):
    first: int
    queries: int
    pages: list[int]
    keys: int


def plan_blocks(spans: list[Span], costs: Costs) -> list[Block]:
    """Each token is in one masked block, and in at most one block over a shared prefix."""
    offsets = [0, *accumulate(span.end - span.start for span in spans)]
    cached = {i: span.pages[: span.start // PAGE] for i, span in enumerate(spans)}
    blocks, skipped = [], [0] * len(spans)
    for members, depth in _share(cached, list(cached), 0, costs)[1]:
        queries = np.concatenate([np.arange(offsets[i], offsets[i + 1]) for i in members])
        pages = np.array([cached[members[0]][:depth]])
        blocks += [Block(part[None], pages, None) for part in np.array_split(queries, -(-len(queries) // costs.tile))]
        for i in members:
            skipped[i] = depth
    rows = []
    for span, offset, skip in zip(spans, offsets, skipped, strict=False):
        for start in range(span.start, span.end, costs.tile):
            end = min(start + costs.tile, span.end)
            pages_seen = span.pages[skip : pages_for(end)]
            rows.append(_Row(offset + start - span.start, end - start, pages_seen, end - skip * PAGE))
    return blocks + [_masked_block(batch) for batch in _batches(rows, costs)]


def _share(
    cached: dict[int, list[int]], members: list[int], known: int, costs: Costs
) -> tuple[int, list[tuple[list[int], int]]]:
    """The saving, and the groups (members, pages shared) that give it. The first `known` pages are common to all."""
    if len(members) < 2:
        return 0, []
    rests = [cached[i][known:] for i in members]
    depth = known + common_length(min(rests), max(rests))
    together = (len(members) - 1) * depth * PAGE * costs.read - costs.block
    branches = defaultdict(list)
    for i in members:
        if len(cached[i]) > depth:
            branches[cached[i][depth]].append(i)
    apart = [_share(cached, branch, depth, costs) for branch in branches.values()]
    saving = sum(saved for saved, _ in apart)
    if together > saving:
        return together, [(members, depth)]
    return saving, [group for _, groups in apart for group in groups]


def _batches(rows: list[_Row], costs: Costs) -> Iterator[list[_Row]]:
    """A batch grows until its padding costs more than another block would."""
    batch: list[_Row] = []
    useful = queries = keys = 0
    for row in sorted(rows, key=lambda row: (row.queries.bit_length() // 3, row.keys)):
        own = row.keys * (row.queries + costs.read)
        padded = (len(batch) + 1) * max(keys, row.keys) * (max(queries, row.queries) + costs.read)
        if batch and (padded - useful - own > costs.block or padded > costs.largest):
            yield batch
            batch, useful, queries, keys = [], 0, 0, 0
        batch.append(row)
        useful, queries, keys = useful + own, max(queries, row.queries), max(keys, row.keys)
    yield batch


def _masked_block(rows: list[_Row]) -> Block:
    first, count, keys = np.array([(row.first, row.queries, row.keys) for row in rows]).T[:, :, None]
    steps = np.minimum(np.arange(count.max()), count - 1)
    width = pages_for(int(keys.max()))
    pages = np.array([row.pages + row.pages[-1:] * (width - len(row.pages)) for row in rows])
    return Block(first + steps, pages, keys - count + 1 + steps)
