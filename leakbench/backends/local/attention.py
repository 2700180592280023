"""Attention over the paged cache, plugged into transformers' models through their attention interface."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import torch
from torch import Tensor
from transformers import AttentionInterface

from leakbench.backends.local.blocks import Block, Costs, Indexes, Span, plan_blocks
from leakbench.backends.local.kernels import Kernel, Mask, pick_kernel
from leakbench.backends.local.model import LoadedModel
from leakbench.backends.local.pages import PAGE

IMPLEMENTATION = "leakbench"
_UNSUPPORTED = ("sliding_window", "softcap", "s_aux", "position_bias")


def upload(indexes: Indexes | list[int], device: torch.device) -> Tensor:
    """Does not wait for the device."""
    tensor = torch.from_numpy(np.ascontiguousarray(indexes, dtype=np.int64).reshape(-1))
    return tensor.pin_memory().to(device, non_blocking=True) if device.type == "cuda" else tensor.to(device)


@dataclass
class _Layer:
    stores: list[Tensor]
    """Keys and values, each (pages * heads, PAGE * head size)."""
    heads: int
    kernel: Kernel


class PagedCache:
    """The keys and values of every layer. It learns their shapes and devices from the first pass."""

    def __init__(self, costs: Costs) -> None:
        self.costs = costs
        self.layers: list[_Layer] = []
        self.reserved = self.pages = 0

    @property
    def page_bytes(self) -> int:
        return sum(layer.heads * store.shape[1] * store.itemsize for layer in self.layers for store in layer.stores)

    def reserve(self, pages: int) -> None:
        """Moves the cache to where it has room for that many pages, and drops any beyond them."""
        for layer in self.layers:
            for i, old in enumerate(layer.stores):
                layer.stores[i] = new = old.new_empty(pages * layer.heads, old.shape[1])
                kept = min(self.pages, pages) * layer.heads
                new[:kept] = old[:kept]
        self.reserved, self.pages = pages, min(self.pages, pages)

    def open(self, pages: int) -> None:
        """Makes that many of the reserved pages usable."""
        for layer in self.layers:
            for store in layer.stores:
                # A hidden value still meets a weight of 0, and 0 * NaN is NaN.
                store[self.pages * layer.heads : pages * layer.heads] = 0
        self.pages = pages

    def forward(
        self, model: LoadedModel, ids: Tensor, spans: list[Span], keep: list[int], copies: dict[int, int]
    ) -> Tensor:
        """Runs the spans' tokens and returns logits at the places `keep`.

        `copies` maps slots (page * PAGE + offset) to the slots they are filled from. Every layer writes, then copies,
        then reads, so a span may rely on tokens that another computes in the same pass.
        """
        device = model.devices[0]
        positions = [np.arange(span.start, span.end) for span in spans]
        slots = [np.array(span.pages)[at // PAGE] * PAGE + at % PAGE for span, at in zip(spans, positions, strict=True)]
        logits: Tensor = model.network(
            input_ids=ids[None],
            position_ids=upload(np.concatenate(positions), device)[None],
            use_cache=False,
            logits_to_keep=upload(keep or [0], device),
            paged_pass=_Pass(self, plan_blocks(spans, self.costs), np.concatenate(slots), copies),
        ).logits
        return logits[0, : len(keep)]


@dataclass
class _Pass:
    cache: PagedCache
    blocks: list[Block]
    slots: Indexes
    copies: dict[int, int]
    layers_done: int = 0
    layouts: dict[tuple[torch.device, int, int], "_Layout"] = field(default_factory=dict)

    def attend(self, query: Tensor, key: Tensor, value: Tensor, scale: float) -> Tensor:
        heads, size = key.shape[1], key.shape[3]
        group = query.shape[1] // heads
        if self.layers_done == len(self.cache.layers):
            stores = [new.new_zeros(self.cache.reserved * heads, PAGE * new.shape[3]) for new in (key, value)]
            self.cache.layers.append(_Layer(stores, heads, pick_kernel(key, value)))
        layer = self.cache.layers[self.layers_done]
        self.layers_done += 1
        if (kind := (query.device, heads, group)) not in self.layouts:
            self.layouts[kind] = _Layout(self, *kind, query.dtype)
        layout = self.layouts[kind]

        for store, new in zip(layer.stores, (key, value), strict=True):
            slots = store.view(-1, new.shape[3])
            slots.index_copy_(0, layout.slots, new.transpose(1, 2).reshape(-1, new.shape[3]))
            if self.copies:
                slots.index_copy_(0, layout.copy_to, slots.index_select(0, layout.copy_from))

        queries = query.transpose(1, 2).reshape(-1, group * size).index_select(0, layout.queries).split(layout.sizes)
        outputs, totals = [], []
        for block_queries, (rows, pages, mask) in zip(queries, layout.blocks, strict=True):
            keys, values = (s.index_select(0, pages).view(rows, heads, -1, s.shape[1] // PAGE) for s in layer.stores)
            output, total = layer.kernel(block_queries.view(rows, heads, -1, size), keys, values, mask, scale)
            outputs.append(output.reshape(-1, group, value.shape[3]))
            totals.append(total.reshape(-1, group, 1))
        output = torch.cat(outputs)
        result = output.index_select(0, layout.own)
        if layout.shares:
            total = torch.cat(totals)
            weight = (total.index_select(0, layout.shared) - total.index_select(0, layout.own)).sigmoid_()
            result.lerp_(output.index_select(0, layout.shared), weight.to(result.dtype))
        return result.view(1, query.shape[2], query.shape[1], -1)


class _Layout:
    """A pass's blocks as index tensors, made once for all layers of one shape on one device."""

    def __init__(self, run: _Pass, device: torch.device, heads: int, group: int, dtype: torch.dtype) -> None:
        head = np.arange(heads)

        def slot_rows(slots: Indexes) -> Tensor:
            return upload((slots[:, None] // PAGE * heads + head) * PAGE + slots[:, None] % PAGE, device)

        def by_head(indexes: Indexes) -> Indexes:
            return (indexes[:, None, :] * heads + head[:, None]).reshape(-1)

        def mask(block: Block) -> Mask | None:
            if block.visible is None:
                return None
            visible = upload(block.visible.repeat(group, axis=1), device).view(len(block.pages), 1, -1, 1)
            hidden = torch.arange(block.pages.shape[1] * PAGE, device=device) >= visible
            bias = torch.zeros(hidden.shape, dtype=dtype, device=device).masked_fill_(hidden, -torch.inf)
            return Mask(bias, int(block.visible.min()) // PAGE * PAGE)

        self.slots = slot_rows(run.slots)
        if run.copies:
            self.copy_to, self.copy_from = map(slot_rows, np.array(list(run.copies.items())).T)
        self.blocks = [(len(block.pages), upload(by_head(block.pages), device), mask(block)) for block in run.blocks]
        parts = [by_head(block.queries) for block in run.blocks]
        self.sizes = [len(part) for part in parts]
        queries = np.concatenate(parts)
        self.queries = upload(queries, device)
        # Where each token's outputs land. One that shares no prefix is joined with itself.
        is_shared = np.repeat([block.visible is None for block in run.blocks], self.sizes)
        own = np.empty(len(run.slots) * heads, dtype=np.int64)
        own[queries[~is_shared]] = np.flatnonzero(~is_shared)
        shared = own.copy()
        shared[queries[is_shared]] = np.flatnonzero(is_shared)
        self.own, self.shared, self.shares = upload(own, device), upload(shared, device), bool(is_shared.any())


def _paged_attention(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    *,
    paged_pass: _Pass,
    scaling: float | None = None,
    **options: Any,
) -> tuple[Tensor, None]:
    if attention_mask is not None or any(options.get(name) is not None for name in _UNSUPPORTED):
        raise NotImplementedError("its attention is not plain causal attention")
    return paged_pass.attend(query, key, value, query.shape[3] ** -0.5 if scaling is None else scaling), None


AttentionInterface.register(IMPLEMENTATION, _paged_attention)
