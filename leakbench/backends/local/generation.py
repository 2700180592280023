"""One reply in the making, how its tokens are picked, and what makes it."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Protocol

import torch

from leakbench.errors import LeakbenchError
from leakbench.scoring.reference import Stop

_NOT_FINITE = -1


@dataclass(eq=False)
class Generation:
    episode: str
    prompt: list[int]
    room: int
    """The most tokens that the reply may have."""
    seed: int
    reply: list[int] = field(default_factory=list)
    """With its end token, if it came."""
    stop: Stop | None = None

    def extend(self, tokens: Iterable[int], end_tokens: frozenset[int]) -> None:
        """Takes tokens up to the one that ends the reply."""
        for token in tokens:
            if token == _NOT_FINITE:
                raise LeakbenchError("The model's output is not finite. Try --dtype float32, or check its weights.")
            self.reply.append(token)
            if token in end_tokens or len(self.reply) == self.room:
                self.stop = "end" if token in end_tokens else "length"
                return


class Engine(Protocol):
    capacity: int

    def add(self, generation: Generation) -> None: ...

    def step(self) -> list[Generation]:
        """Does some work and returns what it finished."""
        ...

    def shrink(self) -> list[Generation]:
        """After a step ran out of memory: makes later ones smaller or, if none can be, returns what it gives up."""
        ...

    def release(self, episode: str) -> None: ...


def pick_tokens(logits: torch.Tensor, temperature: float, draws: Sequence[tuple[int, int]]) -> torch.Tensor:
    """A token for each row. `draws` gives each row's seed and its place in the reply.

    Sampling adds Gumbel noise that depends on those two alone. So a token does not depend on the batch, and rounding
    changes it only at a near tie, as under greedy decoding.
    """
    if temperature > 0:
        noise = torch.empty(logits.shape, dtype=torch.float32, device=logits.device)
        generator = torch.Generator(logits.device)
        for row, draw in zip(noise, draws, strict=True):
            digest = hashlib.blake2b(repr(draw).encode(), digest_size=7).digest()
            row.uniform_(torch.finfo(torch.float32).tiny, 1, generator=generator.manual_seed(int.from_bytes(digest)))
        logits = logits.float() / temperature - noise.log_().neg_().log_()
    best, tokens = logits.max(dim=-1)
    return tokens.masked_fill(~best.isfinite(), _NOT_FINITE)
