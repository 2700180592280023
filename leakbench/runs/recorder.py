"""Writes episodes as they end, and scores them meanwhile."""

from concurrent.futures import Future, ThreadPoolExecutor
from types import TracebackType
from typing import Self

from leakbench.records import Episode, EpisodeOutcome
from leakbench.results import findings
from leakbench.results.folder import Attempt, RunFolder
from leakbench.scoring.detector import Detector

_BATCH = 16


class Recorder:
    """With a detector, it scores on a thread of its own. What that does not get to is scored when the run is read."""

    def __init__(self, folder: RunFolder, rank: int, detector: Detector | None) -> None:
        self._folder, self._detector = folder, detector
        self._journal = folder.journal("episodes", rank)
        self._waiting: list[Attempt] = []
        self._thread = ThreadPoolExecutor(1)
        self._scoring: Future[list[EpisodeOutcome]] | None = None

    def add(self, episode: Episode) -> None:
        self._journal.append(episode)
        if not self._detector:
            return
        # Kept short: a backlog would hold the whole run in memory.
        self._waiting = [*self._waiting[-_BATCH * 8 :], Attempt.of(episode)]
        if len(self._waiting) >= _BATCH and (not self._scoring or self._scoring.done()):
            if self._scoring:
                self._scoring.result()  # a detector that cannot be loaded stops the run before more is spent
            self._scoring = self._thread.submit(findings.score, self._folder, self._detector, self._waiting[-_BATCH:])
            del self._waiting[-_BATCH:]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, traceback: TracebackType | None) -> None:
        self._thread.shutdown(wait=kind is None)
