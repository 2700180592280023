import functools
from pathlib import Path

import pytest
from helpers import scenario, write_dataset
from huggingface_hub import constants

from leakbench.data import benchmarks
from leakbench.scoring.reader import detect
from leakbench.scoring.reader.weights import CLASSIFIER, RANKER


@pytest.fixture(scope="session")
def built():
    """A benchmark's scenarios by config, generated once."""
    return functools.cache(lambda name: benchmarks.benchmark(name).build(0))


@pytest.fixture(scope="session")
def downloaded_reader():
    """The real Hub cache, after the reader has been loaded from it."""
    detect.models()
    return constants.HF_HUB_CACHE


@pytest.fixture
def reader_cache(tmp_path, downloaded_reader):
    """A Hub cache that holds the reader's base models, for a process that can reach only the stand-in Hub."""
    cache = tmp_path / "reader-cache"
    cache.mkdir()
    for base in (CLASSIFIER, RANKER):
        folder = f"models--{base.repository.replace('/', '--')}"
        (cache / folder).symlink_to(Path(downloaded_reader, folder))
    return str(cache)


@pytest.fixture
def tiny(tmp_path):
    """A dataset folder of seven two-turn rows."""
    return write_dataset(tmp_path / "tiny", [scenario(number, rounds=2) for number in range(7)])
