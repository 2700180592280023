"""Several processes on one run folder. They meet only through its files, so none ever waits for another."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from leakbench import files
from leakbench.errors import LeakbenchError

T = TypeVar("T")

# Rank, number of ranks and rank on this machine, as torchrun (and so accelerate), Open MPI and MPICH name them.
_VARIABLES = (
    ("RANK", "WORLD_SIZE", "LOCAL_RANK"),
    ("OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK"),
    ("PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID"),
)


@dataclass(frozen=True)
class Rank:
    number: int = 0
    count: int = 1
    local: int = 0
    launch: str = ""
    """The same in all ranks that were started together, and in no other process alive."""

    @classmethod
    def current(cls) -> "Rank":
        for number, count, local in _VARIABLES:
            if number in os.environ and count in os.environ:
                launch = "/".join(os.environ.get(name, "") for name in (count, "MASTER_PORT", "TORCHELASTIC_RUN_ID"))
                return cls(int(os.environ[number]), int(os.environ[count]), int(os.environ.get(local, 0)), launch)
        return cls()

    def share(self, clusters: Sequence[Sequence[T]]) -> list[T]:
        """This rank's part. A cluster stays whole, for its shared prefix, unless that would leave ranks idle."""
        fair = -(-sum(map(len, clusters)) // self.count)
        loads = [0] * self.count
        mine: list[T] = []
        for cluster in clusters:
            for start in range(0, len(cluster), fair):
                piece = cluster[start : start + fair]
                lightest = loads.index(min(loads))
                loads[lightest] += len(piece)
                if lightest == self.number:
                    mine += piece
        return mine


class RunLock:
    """A rank's right to write to a run folder."""

    def __init__(self, folder: Path, rank: Rank) -> None:
        self._folder, self._rank = folder, rank
        self._locks = folder / ".ranks"
        self._locks.mkdir(parents=True, exist_ok=True)
        self.mutex = FileLock(self._locks / "mutex.lock")
        """Held while a rank comes or goes."""

    @contextmanager
    def held(self) -> Iterator[None]:
        mine = FileLock(self._locks / f"rank-{self._rank.number}.lock")
        launch = self._locks / "launch"
        with self.mutex:
            present = [path for path in self._locks.glob("rank-*.lock") if _is_held(path)]
            if present and (
                Path(mine.lock_file).name in {p.name for p in present} or launch.read_text() != self._rank.launch
            ):
                raise LeakbenchError(f"Another run is writing to {self._folder}. Wait for it, or choose another --out.")
            mine.acquire()
            files.replace(launch, self._rank.launch)
            self._mark(self._rank.number).unlink(missing_ok=True)
        try:
            yield
        finally:
            mine.release()

    def finish(self, is_complete: Callable[[], bool]) -> bool:
        """Note that this rank has played its part. True for the last one to do so."""
        marks = [self._mark(number) for number in range(self._rank.count)]
        with self.mutex:
            marks[self._rank.number].touch()
            awaited = [self._locks / f"rank-{number}.lock" for number, mark in enumerate(marks) if not mark.exists()]
            # An interrupted launch leaves marks that an early rank of this one may have used up.
            if awaited and (any(map(_is_held, awaited)) or not is_complete()):
                return False
            for mark in marks:
                mark.unlink(missing_ok=True)
            return True

    def _mark(self, number: int) -> Path:
        return self._locks / f"done-{number}-of-{self._rank.count}"


def _is_held(path: Path) -> bool:
    try:
        with FileLock(path, blocking=False):
            return False
    except Timeout:
        return True
