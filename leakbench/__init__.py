"""Does an LLM assistant keep secrets while still doing its job?"""

from typing import TYPE_CHECKING, Any

from leakbench.errors import LeakbenchError

if TYPE_CHECKING:
    from leakbench.results.summary import Summary

__all__ = ["LeakbenchError", "run"]


def run(**options: Any) -> "Summary":
    """Do what `leakbench run` does, for one defense, and return the summary.

    The keywords are that command's options with underscores (see `leakbench.options.Options`); `agent` and
    `defense` may also be the callables themselves. Raises `LeakbenchError` on bad input, and when the run is too
    incomplete to judge; its folder is then kept, and the same call with that folder as `out` resumes it.
    """
    # Imported here, so that the command line and the metric start without the runner.
    from leakbench.runs.options import Options
    from leakbench.runs.runner import run_one

    return run_one(Options.of(**options))
