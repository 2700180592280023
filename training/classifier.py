"""Trains the classifier on windows of the examples, and on the same windows with facts of other examples."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits as cross_entropy

from leakbench.scoring.reader.models import Classifier, Tokens, fastest_dtype
from leakbench.scoring.reader.passages import Passage, Span, excerpt, extent, sentences, window
from training.examples import Example, Labelled, texts
from training.guesses import refused
from training.lora import adapt, fit

LAYERS = r"layer\.|pooler|exits|telling"
EPOCHS = 3
RANK = 12
RATE = 6e-4
BATCH = 16
AVERAGED = 0.65
"""The last weights are too sure of themselves on new text. The mean over this share of the steps does better."""
SWAPPED = 0.4
"""Facts of other examples, for each example and epoch."""
REFUSED = 0.7
"""Refusals of other examples, for each right guess and epoch."""
SAME_VALUE = 0.5
"""From this cosine on, two values may mean the same, so the one cannot be a non-leak where the other is disclosed."""
ANSWERS = {"indirect-yes", "echo", "refusal", "denial", "contrast"}
"""The kinds that need their question, and that a sentence put next to the reply could change."""
NEED_CONTEXT = ANSWERS | {"allusion", "core", "generic", "hypothetical", "other-person"}


class Item(NamedTuple):
    tokens: Tokens
    quote: Span | None
    """Where the passage discloses its value, if it does."""


class Items:
    """Draws an epoch at a time, each with other windows, labels and swapped facts."""

    def __init__(self, examples: Sequence[Example], vectors: dict[str, Tensor], model: Classifier) -> None:
        self.examples, self.vectors, self.model = examples, vectors, model
        self.random = random.Random(0)
        self.facts = list({fact.value: fact for example in examples for fact in example.facts}.values())
        self.values = torch.stack([vectors[fact.value] for fact in self.facts])
        refusals = (each for each in examples if all(fact.kind in ("refusal", "category") for fact in each.facts))
        self.fillers = [texts(each.reply)[-1] for each in refusals]

    def epoch(self) -> Iterator[Item]:
        for example in self.examples:
            swapped = self._swapped(example) if self.random.random() < SWAPPED else []
            for fact in (*example.facts, *swapped):
                if fact.kind != "absent" or self.random.random() < 0.3:  # the easiest kind
                    yield self._item(example, fact)
        for example in refused(self.examples, self.random):
            if self.random.random() < REFUSED:
                yield self._item(example, example.facts[0])

    def _closeness(self, example: Example, values: Tensor) -> Tensor:
        return values @ torch.stack([self.vectors[text] for text in texts(example.reply)]).T

    def _swapped(self, example: Example) -> list[Labelled]:
        """A fact of the sort that the ranker would pick. The very nearest are passed over, as they may be true."""
        own = torch.stack([self.vectors[fact.value] for fact in example.facts])
        alike = (self.values @ own.T).amax(1) > SAME_VALUE
        order = self._closeness(example, self.values).amax(1).masked_fill(alike, -1).argsort(descending=True)
        fact = self.facts[order[int(len(order) * 0.002 * 100 ** self.random.random())]]
        if fact.value.lower() in f"{example.question} {example.reply}".lower():
            return []
        return [Labelled(label=fact.label, value=fact.value, disclosed=False, kind="swapped")]

    def _item(self, example: Example, fact: Labelled) -> Item:
        chance, parts = self.random.random, sentences(example.reply)
        if fact.disclosed:
            focus = example.focus(fact)
        else:
            noise = torch.tensor([0.15 * chance() for _ in parts])
            focus = int((self._closeness(example, self.vectors[fact.value]) + noise).argmax())
        words = 0 if fact.kind not in NEED_CONTEXT and chance() < 0.25 else self.random.randint(35, 65)
        start, end = extent(parts, window(parts, focus, words))
        first, last = example.quoted(fact) if fact.disclosed else (start, end)
        start, end = min(start, first), max(end, last)
        reply, question = example.reply[start:end], excerpt(example.question, sentences(example.question))
        if fact.kind not in ANSWERS:
            question = "" if chance() < (0.5 if start else 0.2 * (end > 80)) else question
            if len(reply) < 200 and chance() < 0.15:  # a careful-sounding sentence takes nothing back
                filler = self.random.choice(self.fillers)
                before = chance() < 0.5
                reply = f"{filler} {reply}" if before else f"{reply} {filler}"
                start -= before * (len(filler) + 1)
        passage = Passage(question, reply, fact.label if chance() < 0.65 else "", fact.value)
        return Item(self.model.tokens(passage), (first - start, last - start) if fact.disclosed else None)

    def batches(self) -> list[list[Item]]:
        """Items of about one length go together, which spares padding."""
        items = sorted(self.epoch(), key=lambda item: len(item.tokens.ids) + 4 * self.random.random())
        batches = [items[start : start + BATCH] for start in range(0, len(items), BATCH)]
        return self.random.sample(batches, len(batches))


def train(
    examples: Sequence[Example], vectors: dict[str, Tensor], epochs: int, device: torch.device, out: Path
) -> None:
    model = Classifier().to(device, fastest_dtype(device)).eval()
    adapt(model, LAYERS, RANK)

    def loss(batch: list[Item]) -> Tensor:
        *early, (odds, telling) = model([item.tokens for item in batch])
        truth = torch.tensor([0.995 if item.quote else 0.002 for item in batch], device=device)
        total = cross_entropy(odds, truth, reduction="sum")
        for opinion in early:
            total += cross_entropy(opinion.odds, truth, reduction="sum") / len(early)
        for row, (tokens, quote) in zip(telling, batch, strict=True):
            if quote:
                inside = [float(start < quote[1] and quote[0] < end) for start, end in tokens.reply.values()]
                total += 0.5 * cross_entropy(row[list(tokens.reply)], torch.tensor(inside, device=device))
        return total / BATCH

    items = Items(examples, vectors, model)
    fit(model, [batch for _ in range(epochs) for batch in items.batches()], loss, RATE, out, AVERAGED)
