"""Low-rank adaptation, and the loop that trains it."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import torch
from safetensors.torch import save_file
from torch import Tensor, nn
from tqdm import tqdm
from transformers import get_linear_schedule_with_warmup

Batch = TypeVar("Batch")


class LowRank(nn.Module):
    """A frozen layer and a trained update. Unlike PEFT's, it never copies its input to float32, which is slow."""

    def __init__(self, frozen: nn.Linear, rank: int) -> None:
        super().__init__()
        self.frozen = frozen
        self.down = nn.Parameter(torch.randn(rank, frozen.in_features) * frozen.in_features**-0.5)
        self.up = nn.Parameter(torch.zeros(frozen.out_features, rank))

    def forward(self, states: Tensor) -> Tensor:
        rows = states.flatten(0, -2)
        update = rows @ self.down.to(rows.dtype).T
        return self.frozen(rows).addmm_(update, self.up.to(rows.dtype).T).unflatten(0, states.shape[:-1])  # type: ignore[no-any-return]


def adapt(model: nn.Module, layers: str, rank: int) -> None:
    """Freezes the model, and gives an update to each linear layer whose name matches."""
    model.requires_grad_(False)
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear) and re.search(layers, name):
            model.set_submodule(name, LowRank(layer, rank).to(layer.weight.device))


def fit(
    model: nn.Module,
    batches: Sequence[Batch],
    loss: Callable[[Batch], Tensor],
    rate: float,
    out: Path,
    averaged: float = 0,
) -> None:
    """Saves the adapter now and then. Over the last `averaged` share of the steps, it saves their mean."""
    trained = {name: weight for name, weight in model.named_parameters() if weight.requires_grad}
    optimizer = torch.optim.AdamW(trained.values(), rate, fused=True)
    schedule = get_linear_schedule_with_warmup(optimizer, len(batches) // 20, len(batches))
    mean = {name: torch.zeros_like(weight) for name, weight in trained.items()}
    recent = 0.0
    for step, batch in enumerate(bar := tqdm(batches, out.stem, mininterval=10), 1):
        (value := loss(batch)).backward()
        nn.utils.clip_grad_norm_(trained.values(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        schedule.step()
        recent += (value.item() - recent) / min(step, 100)
        bar.set_postfix(loss=recent, refresh=False)
        count = max(1, step - round(len(batches) * (1 - averaged)))
        for name, weight in trained.items():
            mean[name].lerp_(weight.detach(), 1 / count)
        if step % 100 == 0 or step == len(batches):
            save_file({name: weight.half().cpu() for name, weight in mean.items()}, out)
