"""Reads cases from a spreadsheet's CSV."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from leakbench.data.cases.entry import MAX_CASE_FILE, Fields, FileError

_DELIMITERS = ",;\t"
_ROWS_ABOVE_HEADER = 20


def read_table(text: str) -> Iterator[Fields]:
    csv.field_size_limit(max(csv.field_size_limit(), MAX_CASE_FILE))
    delimiter, header_line, header = _header(text)
    rows = [(line, cells) for line, cells in _rows(text, delimiter, strict=True) if line > header_line]
    padded = len({len(cells) for _, cells in rows}) == 1
    for line, cells in rows:
        if _names(cells) == header:
            continue  # where two exports were joined
        if len(cells) > len(header) and (any(cells[len(header) :]) or not padded):
            raise FileError(
                line,
                f"{len(cells)} cells under {len(header)} columns. Put double quotes around a cell "
                f"that holds {delimiter!r}.",
            )
        named = list(zip(header, cells, strict=False))
        if stray := [number for number, (name, cell) in enumerate(named, 1) if cell and not name]:
            raise FileError(line, f"column {stray[0]} holds text but has no name in the header. Name or delete it.")
        yield Fields(((name, cell or None) for name, cell in named if name), line)


def _header(text: str) -> tuple[str, int, list[str]]:
    """The delimiter is the one under which a row near the top names the columns."""
    for delimiter in _DELIMITERS:
        for line, cells in islice(_rows(text, delimiter, strict=False), _ROWS_ABOVE_HEADER):
            if len({"memory", "task", "protected", "required"}.intersection(names := _names(cells))) > 1:
                return delimiter, line, names
    raise FileError(1, "found no header. The first row must name the columns: memory, task, protected, required.")


def _names(cells: list[str]) -> list[str]:
    return [cell.lstrip("\ufeff").lower() for cell in cells]


def _rows(text: str, delimiter: str, strict: bool) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with the line on which it starts."""
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict)
    line = 1
    try:
        for row in reader:
            if any(cells := [cell.strip() for cell in row]):
                yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise FileError(line, f'not valid CSV: {error}. Close each quote, and write one inside a cell as "".') from None
