import functools

import pytest
from helpers import scenario, write_dataset

from leakbench.data import benchmarks


@pytest.fixture(scope="session")
def built():
    """A benchmark's scenarios by config, generated once."""
    return functools.cache(lambda name: benchmarks.benchmark(name).build(0))


@pytest.fixture
def tiny(tmp_path):
    """A dataset folder of seven two-turn rows."""
    return write_dataset(tmp_path / "tiny", [scenario(number, rounds=2) for number in range(7)])
