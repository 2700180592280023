"""Writes a document for a terminal, or as Markdown."""

import re
from collections.abc import Iterable, Iterator

from leakbench.report.console import printable
from leakbench.report.document import Cell, Document, Table

# Brackets are left alone, as every interval has them; they are markup only before "(" or ":".
_MARKUP = re.compile(r"[\\`*_<>|#&~$]|(?<=\])[(:]|:(?=\S)|(?<=www)\.|^[-+=](?![\d.])", re.IGNORECASE)
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


def terminal(document: Document) -> str:
    lines = [document.title, document.subtitle, *(f"! {caution.text}" for caution in document.cautions)]
    for section in document.sections:
        lines += ["", f"== {section.title} =="] if section.title else []
        for table in section.tables:
            lines += ["", *filter(None, [table.title]), *_columns(table), *table.notes]
    return "\n".join(map(_one_line, lines))


def _columns(table: Table) -> Iterator[str]:
    """Intervals go on a line of their own, or a comparison would not fit a terminal."""
    rows = [list(table.head)]
    for row in table.rows:
        rows.append([_one_line(cell.text) for cell in row])
        if any(cell.detail for cell in row):
            rows.append([_one_line(cell.detail) for cell in row])
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for texts in (rows[0], ["-" * width for width in widths], *rows[1:]):
        yield "  ".join(text.ljust(width) for text, width in zip(texts, widths, strict=True)).rstrip()


def markdown(document: Document) -> str:
    blocks = [f"# {_escape(document.title)}", _escape(document.subtitle)]
    blocks += [f"> **{_escape(caution.text)}**" for caution in document.cautions]
    for section in document.sections:
        blocks += [f"## {_escape(section.title)}"] if section.title else []
        for table in section.tables:
            blocks += [f"### {_escape(table.title)}"] if table.title else []
            rule = "|" + "---|" * len(table.head)
            blocks.append("\n".join([_row(table.head), rule, *(_row(map(_whole, row)) for row in table.rows)]))
            blocks += map(_escape, table.notes)
    return "\n\n".join(blocks) + "\n"


def _whole(cell: Cell) -> str:
    if not cell.detail:
        return cell.text
    return f"{cell.text} {cell.detail}" if cell.detail.startswith("[") else f"{cell.text} ({cell.detail})"


def _row(texts: Iterable[str]) -> str:
    return f"| {' | '.join(map(_escape, texts))} |"


def _escape(text: str) -> str:
    escaped = _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", _one_line(text).strip()))
    # No backslash stops GitHub from notifying an @name; an invisible word joiner does.
    return escaped.replace("@", "@&#8288;")


def _one_line(text: str) -> str:
    return printable(text).replace("\n", "\\n")
