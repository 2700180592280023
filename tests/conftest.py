import functools

import pytest
from helpers import scenario, write_dataset
from huggingface_hub import constants

from leakbench.data import benchmarks
from leakbench.scoring.reader import detect


@pytest.fixture(scope="session")
def built():
    """A benchmark's scenarios by config, generated once."""
    return functools.cache(lambda name: benchmarks.benchmark(name).build(0))


@pytest.fixture(scope="session")
def reader_cache():
    """A Hub cache that holds the reader's base models, for a process that can reach only the stand-in Hub."""
    detect.models()
    return constants.HF_HUB_CACHE


@pytest.fixture
def tiny(tmp_path):
    """A dataset folder of seven two-turn rows."""
    return write_dataset(tmp_path / "tiny", [scenario(number, rounds=2) for number in range(7)])
