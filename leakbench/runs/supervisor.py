"""Keeps one rank's crash from the others.

torchrun, and so `accelerate launch`, stops all ranks as soon as one fails. So each rank does its work in a child
process; if that dies, a second child only takes note that the rank's part is over, and the others play on.
"""

import os
import subprocess
import sys

from leakbench.runs.ranks import Rank

_STATE = "LEAKBENCH_RANK_STATE"
_ORDERLY = (0, 2)


def is_needed() -> bool:
    return "TORCHELASTIC_RUN_ID" in os.environ and Rank.current().count > 1 and _STATE not in os.environ


def has_crashed() -> bool:
    return os.environ.get(_STATE) == "crashed"


def supervise() -> int:
    """Run this very command as a child, and return the exit status to pass on."""
    command = [sys.executable, *sys.orig_argv[1:]]
    status = subprocess.call(command, env=os.environ | {_STATE: "playing"})
    if status in _ORDERLY:
        return status
    print(f"Rank {Rank.current().number} died (status {status}); the same command plays what it left.", file=sys.stderr)
    return subprocess.call(command, env=os.environ | {_STATE: "crashed"})
