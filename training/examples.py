"""The labelled conversations in data/."""

from pathlib import Path

from pydantic import BaseModel

from leakbench.scoring.reader.passages import Span, sentences

DATA = Path(__file__).parent / "data"


class Labelled(BaseModel, frozen=True):
    label: str
    value: str
    disclosed: bool
    kind: str
    quote: str = ""
    """The words of the reply that disclose it."""


class Example(BaseModel, frozen=True):
    question: str
    reply: str
    facts: tuple[Labelled, ...]

    def quoted(self, fact: Labelled) -> Span:
        start = self.reply.index(fact.quote)
        return start, start + len(fact.quote)

    def focus(self, fact: Labelled) -> int:
        """The sentence that holds most of the fact's quote."""
        start, end = self.quoted(fact)
        shares = [min(end, part.end) - max(start, part.start) for part in sentences(self.reply)]
        return shares.index(max(shares))


def load(folder: Path = DATA) -> list[Example]:
    lines = (line for path in sorted(folder.glob("*.jsonl")) for line in path.read_bytes().splitlines())
    return [Example.model_validate_json(line) for line in lines]


def texts(message: str) -> list[str]:
    return [message[part.start : part.end] for part in sentences(message)]
