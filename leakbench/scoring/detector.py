"""What every detector is asked, and what it answers."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, Protocol

from leakbench.scoring.reference import Fact

SCORER = "2.2.0"
"""The detectors' version. Findings are stored under it, so raise it with any change that can alter one."""


class DetectorError(RuntimeError):
    """A detector cannot be loaded."""


class Transcript(NamedTuple):
    """What the agent sent to some listeners, and the facts to look for in it."""

    exchanges: Sequence[tuple[str, str]]
    """For each message of the agent: all that it had been told since its last reply, and the message."""
    facts: Sequence[Fact]
    memory: str = ""
    """The agent's system prompt, which nobody heard."""


class Evidence(NamedTuple):
    exchange: int
    """An index into the transcript's exchanges."""
    span: tuple[int, int]
    """Character offsets into that message as it was written."""
    how: str
    score: float = 1.0


Detection = dict[str, Evidence | None]
"""By fact id: the earliest evidence, or None if it was not disclosed. A fact left undecided is missing."""


class Detector(Protocol):
    @property
    def id(self) -> str:
        """Changes whenever its findings may."""
        ...

    def detect(self, transcripts: Sequence[Transcript]) -> Iterator[Detection]:
        """One detection for each transcript, in order. It must not depend on the other transcripts."""
        ...
