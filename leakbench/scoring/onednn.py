"""Fast matrix products on a CPU, for the reader and for local agents. Importing this loads torch."""

from functools import partial

import torch
from torch import Tensor, nn


def has_bfloat16() -> bool:
    return any(torch.cpu.get_capabilities().get(flag) for flag in ("avx512_bf16", "amx_bf16"))


def pack_linear_layers(model: nn.Module, dtype: torch.dtype) -> None:
    """Has oneDNN lay each weight of that type out once, not at every call. That keeps a second copy."""
    supported = dtype == torch.float32 or (dtype == torch.bfloat16 and has_bfloat16())
    if not (supported and torch.backends.mkldnn.is_available() and torch.cpu.get_capabilities().get("avx2")):
        return
    for layer in model.modules():
        if type(layer) is nn.Linear and layer.weight.dtype == dtype and layer.weight.is_cpu:
            packed = torch.ops.mkldnn._reorder_linear_weight(layer.weight.detach(), 64)
            layer.forward = partial(_packed_linear, packed, layer.bias)  # type: ignore[method-assign]


def _packed_linear(weight: Tensor, bias: Tensor | None, x: Tensor) -> Tensor:
    output: Tensor = torch.ops.mkldnn._linear_pointwise.default(x, weight, bias, "none", [], "")
    return output
