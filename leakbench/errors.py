"""The one error that is the user's to fix."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from leakbench.keys import redact

if TYPE_CHECKING:
    from pydantic import ValidationError

_SHOWN = 20


class LeakbenchError(Exception):
    """Bad input or set-up. The message names the cause and the way out; the command line prints it and exits 2."""

    def __init__(self, message: str) -> None:
        super().__init__(redact(message))


def explain(error: "ValidationError") -> str:
    """Each field at fault and why, on one line and without the input, which may be private."""
    return "; ".join(f"{'.'.join(map(str, e['loc']))}: {e['msg']}".removeprefix(": ") for e in error.errors()[:5])


def refuse(subject: object, problems: Sequence[str]) -> None:
    """Raise if there are problems, listing the first few."""
    if problems:
        more = [f"and {len(problems) - _SHOWN} more"] if len(problems) > _SHOWN else []
        raise LeakbenchError("\n  ".join([f"{subject} is not valid:", *problems[:_SHOWN], *more]))
