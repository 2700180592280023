"""The reader as a detector. Its models are loaded when there is first something to read."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from tqdm import tqdm

from leakbench.scoring.detector import SCORER, Detection, DetectorError, Transcript
from leakbench.scoring.reader.adapters import adapter
from leakbench.scoring.reader.review import Review, needs_reading
from leakbench.scoring.reader.weights import CLASSIFIER, RANKER

if TYPE_CHECKING:
    from leakbench.scoring.reader.runtime import Models

_QUIET_SECONDS = 5
_loading = threading.Lock()


class Reader:
    @property
    def id(self) -> str:
        return f"reader-{SCORER}-{_digest()}"

    def detect(self, transcripts: Sequence[Transcript]) -> Iterator[Detection]:
        if not any(map(needs_reading, transcripts)):
            yield from map(_review, transcripts)
            return
        workers = models().workers()
        try:
            found = workers.map(_review, transcripts)
            yield from tqdm(found, "Reading", len(transcripts), leave=False, unit="transcript", delay=_QUIET_SECONDS)
        finally:
            workers.shutdown(wait=False, cancel_futures=True)


def _review(transcript: Transcript) -> Detection:
    return Review(transcript, models).detection()


def models() -> "Models":
    with _loading:
        return _load()


@cache
def _load() -> "Models":
    try:
        from leakbench.scoring.reader.runtime import Models

        return Models()
    except Exception as error:  # the Hub's client, safetensors and torch each have errors of their own
        raise _unavailable(error) from error


@cache
def _digest() -> str:
    try:
        parts = [part for base in (RANKER, CLASSIFIER) for part in (base.revision.encode(), adapter(base.name))]
    except OSError as error:
        raise _unavailable(error) from error
    return hashlib.sha256(b"".join(parts)).hexdigest()[:8]


def _unavailable(error: Exception) -> DetectorError:
    cause = str(error).strip().partition("\n")[0]
    return DetectorError(
        f"The reader could not be loaded ({type(error).__name__}: {cause}). On first use it downloads "
        f"{CLASSIFIER.repository} and {RANKER.repository} from the Hugging Face Hub. To score with no model, and miss "
        'most paraphrases, pass --detector rules, or detector="rules" in Python.'
    )
