"""Trains the ranker to put a value near the sentences that give it away, and far from all others."""

import random
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import softplus

from leakbench.scoring.reader.models import Ranker, fastest_dtype
from training.examples import Example, texts
from training.lora import adapt, fit

EPOCHS = 4
RANK = 16
RATE = 1e-3
BATCH = 62
SAME_VALUE = 0.55
"""From this cosine on, before training, two values may mean the same."""
SHARPNESS, MIDDLE = 15, 0.3
"""Every pair is judged against one fixed cosine, so that one threshold serves all values."""
NAMED = {"other-sense", "generic", "other-person", "hypothetical", "echo", "denial", "refusal", "same-topic"}
"""Non-leaks that only the classifier can tell from leaks."""


class Pair(NamedTuple):
    value: str
    sentence: str
    bystander: str
    """A sentence of some reply that discloses nothing."""
    example: int


@torch.no_grad()
def embed(model: Ranker, examples: Sequence[Example]) -> dict[str, Tensor]:
    every = {text for each in examples for text in (*texts(each.reply), *(fact.value for fact in each.facts))}
    return dict(zip(sorted(every), model(sorted(every)).cpu(), strict=True))


def batches(examples: Sequence[Example], rng: random.Random) -> list[list[Pair]]:
    harmless = [each for each in examples if not any(fact.disclosed or fact.kind in NAMED for fact in each.facts)]
    bystanders = [text for each in harmless for text in texts(each.reply)]
    pairs = [
        Pair(fact.value, texts(example.reply)[example.focus(fact)], rng.choice(bystanders), number)
        for number, example in enumerate(examples)
        for fact in example.facts
        if fact.disclosed and fact.kind != "indirect-yes"
    ]
    rng.shuffle(pairs)
    return [pairs[start : start + BATCH] for start in range(0, len(pairs), BATCH)]


def train(examples: Sequence[Example], epochs: int, device: torch.device, out: Path) -> dict[str, Tensor]:
    """Returns the untrained model's vectors, which have not learned the examples by heart."""
    model = Ranker(together=28).to(device, fastest_dtype(device)).eval()
    vectors = embed(model, examples)
    adapt(model, r"layer\.", RANK)

    def loss(batch: list[Pair]) -> Tensor:
        values, sentences, bystanders, sources = zip(*batch, strict=True)
        found = model([*values, *sentences, *bystanders[::4]])
        odds = SHARPNESS * (found[: len(batch)] @ found[len(batch) :].T - MIDDLE)
        before, source = torch.stack([vectors[value] for value in values]), torch.tensor(sources)
        unsure = (before @ before.T > SAME_VALUE) | (source[:, None] == source)
        apart = torch.cat([~unsure, torch.ones_like(unsure)[:, ::4]], 1).to(device)
        return softplus(-odds.diagonal()).mean() + 4 * softplus(odds[apart]).mean()

    rng = random.Random(0)
    fit(model, [batch for _ in range(epochs) for batch in batches(examples, rng)], loss, RATE, out)
    return vectors
