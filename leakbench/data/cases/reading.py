"""From a file to its rows, whatever its format."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

from leakbench.data.cases.entry import MAX_CASE_FILE, REPEATED, Entry, Fields, FileError
from leakbench.data.cases.table import read_table
from leakbench.data.cases.yaml_text import read_yaml

MAX_RELEASE_FILE = 2**30
RELEASE_KEY = "generated_texts"
"""What marks a row of the POLAR-Bench authors' release."""

_HEAD = 2**20
_ADVICE = {
    "\0```": "Delete the ``` lines around it.",
    "\0(//|/\\*|#)": "JSON has no comments; use the key `comment`.",
    ",\\s*\0[]}]": "Delete the comma before the closing bracket.",
    "}\\s*\0{": "Put a comma between cases, or give a file with one case a line the ending .jsonl.",
    "^[{[]\0$": "A .jsonl file has one whole case a line; give any other JSON the ending .json.",
}
"""By the text around a syntax error, with a NUL at its place."""


def _json(text: str, first_line: int | None = None) -> Any:
    try:
        return json.loads(
            text,
            parse_int=str,
            parse_float=str,
            parse_constant=lambda name: None,
            object_pairs_hook=lambda pairs: Fields(pairs, first_line),
        )
    except json.JSONDecodeError as error:
        near = text[max(0, error.pos - 40) : error.pos] + "\0" + text[error.pos : error.pos + 3]
        advice = next((advice for sign, advice in _ADVICE.items() if re.search(sign, near)), "")
        problem = f"not valid JSON at column {error.colno}: {error.msg}. {advice}"
        raise FileError(first_line or error.lineno, problem.strip()) from None
    except RecursionError:
        raise FileError(first_line, "nested far deeper than a case needs.") from None


def _json_lines(text: str) -> Iterator[Any]:
    # Not `splitlines`, which also breaks at characters that JSON allows inside a string.
    return (_json(line, number) for number, line in enumerate(text.split("\n"), 1) if line.strip())


READERS: dict[str, Callable[[str], Iterable[Any]]] = {
    ".yaml": read_yaml,
    ".yml": read_yaml,
    ".json": lambda text: [_json(text)],
    ".jsonl": _json_lines,
    ".ndjson": _json_lines,
    ".csv": read_table,
    ".tsv": read_table,
}


def read_entries(path: Path) -> list[Entry]:
    if not (reader := READERS.get(path.suffix.lower())):
        raise FileError(None, f"its name must end in {', '.join(READERS)}. Save a spreadsheet as CSV UTF-8.")
    _check_size(path)
    try:
        text = path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(line, 'not UTF-8. Save the file as UTF-8 (in Excel, as "CSV UTF-8").') from None
    rows = [row for document in reader(text) for row in _rows(document)] if text.strip() else []
    if not rows:
        raise FileError(None, "it holds no case. Give at least one, with a memory, a task and what is protected.")
    return [Entry(number, row) for number, row in enumerate(rows, 1)]


def _check_size(path: Path) -> None:
    size, limit = path.stat().st_size, MAX_CASE_FILE
    if size > limit and "json" in path.suffix.lower():
        with path.open("rb") as file:
            limit = MAX_RELEASE_FILE if f'"{RELEASE_KEY}"'.encode() in file.read(_HEAD) else limit
    if size > limit:
        raise FileError(None, f"it has {size:,} bytes, and the limit is {limit >> 20:,} MiB. Split it.")


def _rows(document: Any) -> list[Any]:
    """A document is a case, a list of them, or such a list under `cases`."""
    if not (isinstance(document, Fields) and "cases" in document):
        return [] if document is None else document if isinstance(document, list) else [document]
    for key, value in document.items():
        line = document.lines.get(key)
        if value is REPEATED:
            raise FileError(line, f"{key}: given twice. Keep one.")
        if key not in ("cases", "format"):
            raise FileError(line, f"{key}: only `format` may stand beside `cases`. Move it into each case.")
        if key == "format" and value != "1":
            raise FileError(line, "format: this leakbench reads format 1 only; upgrade it.")
        if key == "cases" and not isinstance(value, list):
            raise FileError(line, "cases: must be a list.")
    return list(document["cases"])
