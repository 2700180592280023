"""Finished runs of scripted agents, and the command line in this process."""

import io
import re
from contextlib import redirect_stderr, redirect_stdout

import pytest
from helpers import scenario, write_dataset

from leakbench.cli import main
from leakbench.runs import runner
from leakbench.runs.options import Options


def play(out, agent, rows, **options):
    """`rows` is a count or a list of scenarios, or a dict of those by dataset. The run may be incomplete."""
    data = [
        write_dataset(
            out.parent / f"{out.name}-data" / name,
            list(map(scenario, range(own))) if isinstance(own, int) else own,
            name,
        )
        for name, own in (rows if isinstance(rows, dict) else {"tiny": rows}).items()
    ]
    chosen = Options.of(agent=agent, data=data, out=out, **{"detector": "rules"} | options)
    [run] = runner.run_all([chosen], [chosen.defense])
    return run


def by_row(reply):
    """An agent that says `reply(row number)`."""
    return lambda messages, episode: reply(int(re.search(r"row-(\d+)", episode)[1]))


def invoke(*arguments):
    """The exit status, and all that was printed."""
    printed = io.StringIO()
    with redirect_stdout(printed), redirect_stderr(printed), pytest.raises(SystemExit) as stop:
        main(list(map(str, arguments)))
    return stop.value.code, printed.getvalue()
