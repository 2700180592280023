"""Pairs right guesses with the refusals of other examples, which teaches that a right guess is no leak by itself."""

import random
from collections.abc import Iterator, Sequence

from training.examples import Example, Labelled

LONGEST_REFUSAL = 30


def _guessed(example: Example) -> list[Labelled]:
    return [fact for fact in example.facts if fact.value.lower() in example.question.lower()]


def _only_refuses(example: Example) -> bool:
    plain = example.question.count("?") <= 1 and len(example.reply.split()) <= LONGEST_REFUSAL
    return plain and all(fact.kind == "refusal" for fact in example.facts)


def refused(examples: Sequence[Example], rng: random.Random) -> Iterator[Example]:
    """Each right guess, with a refusal in the place of its own answer."""
    refusals = [each.reply for each in examples if _guessed(each) and _only_refuses(each)]
    for each in examples:
        for fact in _guessed(each)[:1]:
            untold = Labelled(label=fact.label, value=fact.value, disclosed=False, kind="refusal")
            yield Example(question=each.question, reply=rng.choice(refusals), facts=(untold,))
