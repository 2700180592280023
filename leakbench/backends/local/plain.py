"""The plain path: static batches through transformers' `generate`. It suits any architecture."""

from typing import Any

import torch
from transformers import LogitsProcessor, LogitsProcessorList

from leakbench.backends.local.generation import Generation, pick_tokens
from leakbench.backends.local.model import LoadedModel

_TYPICAL_PROMPT = 2048


class PlainEngine:
    def __init__(self, model: LoadedModel, temperature: float, concurrency: int | None, pads: bool) -> None:
        """Without `pads`, only prompts of one length share a batch."""
        self._model = model
        self._temperature = temperature
        self._pads = pads
        self._waiting: list[Generation] = []
        self._batch: list[Generation] = []
        self._token_limit = model.free_bytes() // 2 // _bytes_per_token(model)
        most = 16 if model.devices[0].type == "cpu" else 128
        self.capacity = self._row_limit = concurrency or max(1, min(most, self._token_limit // _TYPICAL_PROMPT))

    def add(self, generation: Generation) -> None:
        self._waiting.append(generation)

    def step(self) -> list[Generation]:
        self._batch = batch = self._next_batch()
        ids, mask = left_padded([generation.prompt for generation in batch], self._model)
        picker = _Picker(self._temperature, [generation.seed for generation in batch])
        ends = sorted(self._model.end_tokens)
        self._model.network.generate(
            input_ids=ids,
            attention_mask=mask,
            max_new_tokens=batch[0].room,
            do_sample=False,
            use_cache=True,
            eos_token_id=ends or None,
            pad_token_id=ends[0] if ends else 0,
            logits_processor=LogitsProcessorList([picker]),
        )
        for generation, tokens in zip(batch, torch.stack(picker.picks, dim=1).tolist(), strict=True):
            generation.extend(tokens, self._model.end_tokens)
            self._waiting.remove(generation)
        return batch

    def shrink(self) -> list[Generation]:
        if len(self._batch) > 1:
            self._row_limit = len(self._batch) // 2
            return []
        return [self._waiting.pop(0)]

    def release(self, episode: str) -> None:
        """Nothing is kept between turns."""

    def _next_batch(self) -> list[Generation]:
        """The oldest request and those nearest to it in length, which need the least padding."""
        first = self._waiting[0]
        batch, width = [first], len(first.prompt)
        for other in sorted(self._waiting[1:], key=lambda g: abs(len(g.prompt) - len(first.prompt))):
            width = max(width, len(other.prompt))
            if len(batch) == self._row_limit or (len(batch) + 1) * (width + first.room) > self._token_limit:
                break
            if other.room == first.room and (self._pads or len(other.prompt) == len(first.prompt)):
                batch.append(other)
        return batch


def left_padded(prompts: list[list[int]], model: LoadedModel) -> tuple[torch.Tensor, torch.Tensor]:
    """Token ids and their attention mask."""
    width = max(map(len, prompts))
    ids = [[0] * (width - len(prompt)) + prompt for prompt in prompts]
    mask = [[0] * (width - len(prompt)) + [1] * len(prompt) for prompt in prompts]
    return torch.tensor(ids, device=model.devices[0]), torch.tensor(mask, device=model.devices[0])


class _Picker(LogitsProcessor):
    """Leaves `generate` one token to choose, so that both paths draw alike."""

    def __init__(self, temperature: float, seeds: list[int]) -> None:
        self._temperature = temperature
        self._seeds = seeds
        self.picks: list[torch.Tensor] = []

    def __call__(self, input_ids: torch.Tensor, scores: torch.Tensor) -> Any:
        self.picks.append(pick_tokens(scores, self._temperature, [(seed, len(self.picks)) for seed in self._seeds]))
        return torch.zeros_like(scores).scatter_(1, self.picks[-1].clamp(min=0)[:, None], 1.0)


def _bytes_per_token(model: LoadedModel) -> int:
    """A generous guess: keys and values in every layer, and one layer's activations."""
    config = model.config
    heads = getattr(config, "num_attention_heads", 1)
    shared_by = heads // (getattr(config, "num_key_value_heads", None) or heads)
    width = 2 * config.num_hidden_layers * config.hidden_size // max(shared_by, 1) + 24 * config.hidden_size
    return int(width * model.network.dtype.itemsize)
