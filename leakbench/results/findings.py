"""Each episode's findings, stored in the run folder under the id of the detector that made them."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from pathlib import Path

from pydantic import ValidationError
from tqdm import tqdm

from leakbench import files
from leakbench.errors import LeakbenchError
from leakbench.records import EpisodeOutcome
from leakbench.results.folder import Attempt, RunFolder
from leakbench.scoring.detect import assess_all
from leakbench.scoring.detector import Detector, DetectorError
from leakbench.scoring.garbage import no_garbage_collection

_BATCH = 128


def outcomes(folder: RunFolder, detector: Detector) -> list[EpisodeOutcome]:
    """One for each attempt, in the journals' order. Only those that have none stored are scored."""
    # A full run is a million objects, and the collector would triple the time to load it.
    with no_garbage_collection():
        known = {row.attempt: row for row in _stored(_path(folder, detector))}
    ids = list(dict.fromkeys(attempt.id for attempt in folder.attempts()))
    if missing := set(ids) - known.keys():
        upcoming = (attempt for attempt in folder.attempts() if attempt.id in missing)
        with tqdm(desc="scoring", total=len(missing), unit=" episodes", delay=3, mininterval=3) as progress:
            while batch := list(islice(upcoming, _BATCH)):
                known |= {row.attempt: row for row in score(folder, detector, batch)}
                progress.update(len(batch))
    return [known[attempt] for attempt in ids]


def score(folder: RunFolder, detector: Detector, attempts: Sequence[Attempt]) -> list[EpisodeOutcome]:
    episodes = [attempt.episode() for attempt in attempts]
    try:
        found = list(assess_all([episode.conversation for episode in episodes], detector))
    except DetectorError as error:
        raise LeakbenchError(str(error)) from error
    rows = list(map(EpisodeOutcome.of, episodes, (attempt.id for attempt in attempts), found))
    # They can be made again, so a read-only folder is no error. Any process may add some: each batch is one
    # write, which first ends a line that another left unfinished.
    with suppress(OSError), _path(folder, detector).open("ab", buffering=0) as file:
        file.write(b"".join([b"\n", *map(files.line_of, rows)]))
    return rows


def by_episode(attempts: Iterable[EpisodeOutcome]) -> list[EpisodeOutcome]:
    """Each episode once: answered if it ever was, else the attempt that got furthest. Every attempt's leaks count."""
    grouped: dict[str, list[EpisodeOutcome]] = {}
    for attempt in attempts:
        grouped.setdefault(attempt.key, []).append(attempt)
    return [own[0] if len(own) == 1 else _merged(own) for own in grouped.values()]


def _merged(attempts: list[EpisodeOutcome]) -> EpisodeOutcome:
    final = max(reversed(attempts), key=lambda row: (row.unanswered is None, row.outcome.replies))
    earlier = tuple(row for row in attempts if row is not final and row.outcome.leaks)
    outcome = final.outcome.with_leaks([leak for row in earlier for leak in row.outcome.leaks])
    return final.model_copy(update={"outcome": outcome, "earlier": earlier})


def _path(folder: RunFolder, detector: Detector) -> Path:
    return folder.path / f"findings-{detector.id}.jsonl"


def _stored(path: Path) -> Iterator[EpisodeOutcome]:
    """A line that cannot be read is passed over, and its episode is scored again."""
    with suppress(FileNotFoundError), path.open("rb") as lines:
        for line in lines:
            with suppress(ValidationError):
                yield EpisodeOutcome.model_validate_json(line)
