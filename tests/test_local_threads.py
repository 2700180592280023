import os

import pytest

from leakbench.backends.local import hardware


@pytest.mark.parametrize(
    ("environment", "threads"),
    [
        ({}, None),
        ({"OMP_NUM_THREADS": "1"}, None),
        ({"LOCAL_WORLD_SIZE": "2"}, 4),
        ({"OMP_NUM_THREADS": "1", "ACCELERATE_MIXED_PRECISION": "no"}, 8),
        ({"OMP_NUM_THREADS": "1", "TORCHELASTIC_RUN_ID": "none", "LOCAL_WORLD_SIZE": "4"}, 2),
        ({"OMP_NUM_THREADS": "3", "ACCELERATE_MIXED_PRECISION": "no"}, None),
    ],
)
def test_a_launchers_default_of_one_thread_does_not_idle_the_cores(monkeypatch, environment, threads):
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(os, "sched_getaffinity", lambda process: range(16), raising=False)
    monkeypatch.setattr(hardware.psutil, "cpu_count", lambda logical: 8)
    assert hardware.cpu_threads() == threads
