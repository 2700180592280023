"""Writing so that a crash or a full disk never costs what was already written."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from leakbench.errors import LeakbenchError, explain

R = TypeVar("R", bound=BaseModel)


def replace(path: Path, content: str | bytes) -> None:
    """Readers see the old file or the new one, never a part."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def parse(kind: type[R], text: bytes, where: object) -> R:
    try:
        return kind.model_validate_json(text)
    except ValidationError as error:
        if any(problem["loc"] == ("format",) for problem in error.errors()):
            raise LeakbenchError(f"{where} has a format that this leakbench does not know; upgrade it.") from None
        raise LeakbenchError(f"{where} is damaged: {explain(error)}") from None


def read_lines(kind: type[R], path: Path) -> Iterator[R]:
    """The records of a journal. A last line with no end is a write that did not finish."""
    with path.open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if line.endswith(b"\n") and line.strip():
                yield parse(kind, line, f"{path}, line {number}")


class Journal:
    """An append-only JSON Lines file with one writer."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("a+b") as file:
            file.seek(0)
            file.truncate(sum(len(line) for line in file if line.endswith(b"\n")))

    def append(self, record: BaseModel) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(record.model_dump_json().encode() + b"\n")
        except OSError as error:
            raise LeakbenchError(
                f"Cannot write {self._path}: {error.strerror}. What was finished is kept; the same command resumes."
            ) from None
