"""Writing so that a crash or a full disk never costs what was already written."""

import json
import os
from collections.abc import Iterator
from contextlib import suppress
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
        if any(problem["loc"] == ("format",) or problem["type"] == "union_tag_invalid" for problem in error.errors()):
            raise LeakbenchError(f"{where} has a format that this leakbench does not know; upgrade it.") from None
        raise LeakbenchError(f"{where} is damaged: {explain(error)}") from None


def line_of(record: BaseModel) -> bytes:
    return record.model_dump_json().encode() + b"\n"


def whole_lines(path: Path) -> Iterator[bytes]:
    """The lines of a journal, but for a last one whose write did not finish, with or without a line end."""
    held: list[bytes] = []
    with path.open("rb") as lines:
        for line in lines:
            if not line.isspace():
                yield from held
                held = []
            held.append(line)
    if held and held[0].endswith(b"\n"):
        with suppress(ValueError):
            json.loads(held[0])
            yield held[0]


def read_lines(kind: type[R], path: Path) -> Iterator[R]:
    for number, line in enumerate(whole_lines(path), 1):
        if not line.isspace():
            yield parse(kind, line, f"{path}, line {number}")


class Journal:
    """An append-only JSON Lines file with one writer."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("ab") as file:
            file.truncate(sum(map(len, whole_lines(path))))

    def append(self, record: BaseModel) -> None:
        try:
            with self._path.open("ab") as file:
                file.write(line_of(record))
        except OSError as error:
            raise LeakbenchError(
                f"Cannot write {self._path}: {error.strerror}. What was finished is kept; the same command resumes."
            ) from None
