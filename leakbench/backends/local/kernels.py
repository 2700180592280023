"""Ways to compute attention over one block, with the log-sum-exp of its scores, by which blocks are joined.

Tensors are (rows, key-value heads, queries or keys, head size). Query heads that share a key-value head lie along
the query axis.
"""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor


class Mask(NamedTuple):
    bias: Tensor
    """(rows, 1, queries, keys), added to the scores."""
    first: int
    """Keys before this one are hidden from no query."""


Kernel = Callable[[Tensor, Tensor, Tensor, Mask | None, float, bool], tuple[Tensor, Tensor | None]]
"""From queries, keys, values, mask, scale and whether the log-sum-exp is wanted."""

_LARGEST_16_BIT_SCORE = 32


def pick_kernel(query: Tensor, key: Tensor, value: Tensor, scale: float) -> Kernel:
    """For one layer, from a sample of its input."""
    if query.device.type == "cuda":
        return fused_cuda
    if query.device.type != "cpu" or key.shape[-1] != value.shape[-1]:
        return matmul_float32
    if query.dtype == torch.bfloat16:
        # Matrix products beat the fused operator by far, but round the scores, and some layers have huge ones.
        peak = (query.float() @ key.float().mT).abs().max() * scale
        if peak < _LARGEST_16_BIT_SCORE:
            return matmul
    return fused_cpu


def matmul(
    query: Tensor, key: Tensor, value: Tensor, mask: Mask | None, scale: float, with_total: bool
) -> tuple[Tensor, Tensor | None]:
    scores = (query * scale) @ key.mT
    if mask is not None:
        scores[..., mask.first :].add_(mask.bias[..., mask.first :])
    weights = scores.softmax(-1)
    # The largest weight is exp(largest score - total), which spares a second pass of exponentials.
    total = scores.amax(-1) - weights.amax(-1).float().log_() if with_total else None
    return weights @ value, total


def matmul_float32(
    query: Tensor, key: Tensor, value: Tensor, mask: Mask | None, scale: float, with_total: bool
) -> tuple[Tensor, Tensor | None]:
    output, total = matmul(query.float(), key.float(), value.float(), mask, scale, with_total)
    return output.to(query.dtype), total


def fused_cpu(
    query: Tensor, key: Tensor, value: Tensor, mask: Mask | None, scale: float, with_total: bool
) -> tuple[Tensor, Tensor | None]:
    output, total = torch.ops.aten._scaled_dot_product_flash_attention_for_cpu.default(
        query, key, value, attn_mask=None if mask is None else mask.bias, scale=scale
    )
    return output, total


def fused_cuda(
    query: Tensor, key: Tensor, value: Tensor, mask: Mask | None, scale: float, with_total: bool
) -> tuple[Tensor, Tensor | None]:
    # The operator wants rows of the bias aligned to 16 elements, which whole pages are; it pads the totals.
    bias = None if mask is None else mask.bias.expand(-1, query.shape[1], -1, -1)
    output, total, _, _ = torch.ops.aten._scaled_dot_product_efficient_attention.default(
        query, key, value, bias, with_total, scale=scale
    )
    return output, total[..., : query.shape[2]] if with_total else None
