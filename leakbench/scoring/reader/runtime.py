"""The trained models, loaded for scoring. Importing this loads torch.

Each input is computed alone, on one thread, so that its result depends on nothing else. The cores are kept busy by
scoring several transcripts at once.
"""

from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from safetensors.torch import load

from leakbench.scoring.onednn import pack_linear_layers
from leakbench.scoring.reader.adapters import adapter
from leakbench.scoring.reader.deberta import positions
from leakbench.scoring.reader.models import Classifier, Ranker, fastest_dtype, merge
from leakbench.scoring.reader.passages import Passage, sentences
from leakbench.scoring.reader.weights import CLASSIFIER, RANKER

NO_CHANCE = 0.04
"""The score below which an early opinion ends a hurried reading."""
_MOST_WORKERS = 8
"""More would only wait for Python's lock."""


class Reading(NamedTuple):
    score: float
    """From 0 to 1: how sure the classifier is that the passage discloses its value."""
    telling: int
    """The offset, in the passage's reply, of the word that tells most."""


class Models:
    def __init__(self) -> None:
        device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        self._ranker, self._classifier = Ranker(), Classifier()
        for model, base in ((self._ranker, RANKER), (self._classifier, CLASSIFIER)):
            merge(model, load(adapter(base.name)))
            model.to(device, fastest_dtype(device)).eval().requires_grad_(False)
            pack_linear_layers(model.base, model.base.dtype)
        self._positions = positions(self._classifier.base.deberta)
        # Rows of a dataset share their facts and questions, and a model repeats its refusals.
        self.vector = lru_cache(2**14)(self._vector)
        self.vectors = lru_cache(2**10)(self._vectors)
        self.read = lru_cache(2**14)(self._read)

    def workers(self) -> ThreadPoolExecutor:
        threads = torch.get_num_threads()
        return ThreadPoolExecutor(min(threads, _MOST_WORKERS), "reader", _use_one_thread, (threads,))

    @torch.inference_mode()
    def _vector(self, value: str) -> NDArray[np.float32]:
        return self._ranker([value])[0].cpu().numpy()  # type: ignore[no-any-return]

    @torch.inference_mode()
    def _vectors(self, message: str) -> NDArray[np.float32]:
        """A row for each sentence."""
        texts = [message[part.start : part.end] for part in sentences(message)]
        return self._ranker(texts).cpu().numpy()  # type: ignore[no-any-return]

    @torch.inference_mode()
    def _read(self, passage: Passage, hurried: bool) -> Reading:
        """A hurried reading ends at the first exit that sees no chance of a disclosure."""
        tokens = self._classifier.tokens(passage)
        for odds, telling in self._classifier([tokens], self._positions):
            score = odds.sigmoid().item()
            if telling is None and hurried and score < NO_CHANCE:
                return Reading(score, 0)
        weights = telling[0].tolist()
        ends = ((weights[place], end - 1) for place, (_, end) in tokens.reply.items())
        return Reading(score, max(ends, default=(0, 0))[1])


def _use_one_thread(threads: int) -> None:
    """Torch also makes a thread's choice the default of later threads, so a spare thread puts that back."""
    torch.get_num_threads()  # or its first operation would take up the default again
    torch.set_num_threads(1)
    with ThreadPoolExecutor(1) as spare:
        spare.submit(torch.set_num_threads, threads)
