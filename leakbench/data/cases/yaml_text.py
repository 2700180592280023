"""Reads YAML from its events, so that no scalar is converted and nothing that was typed is dropped unseen."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from leakbench.data.cases.entry import MAX_CASE_FILE, MAX_DEPTH, REPEATED, Fields, FileError

MAX_NODES = 2_000_000
"""Values in a file, with each alias counted as all that it stands for."""

INNER_COMMA = re.compile(
    r"(?<=\d),(?=\d)"
    r"|(?i:\b(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*\.? \d\d?(?:st|nd|rd|th)?), ?\d{4}\b"
)
"""A comma inside a number or a date."""

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_NOT_A_COMMENT = re.compile(r" #[^\s#]| +# ?\d")
_QUOTE = "Put the value in quotes"
_ADVICE = {
    "```": "Delete the ``` lines around it.",
    "\t": "Indent with spaces, not tabs.",
    "\xa0": "Replace the no-break space on this line or the one before with a plain space.",
}
_USUAL_ADVICE = "Check the indentation, and put quotes around text that holds ': ' or starts with a sign."


def read_yaml(text: str) -> list[Any]:
    """The file's documents."""
    try:
        return list(_Reader(text).documents())
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        near = "\n".join(_LINE_BREAK.split(text)[max(0, line - 2) : line])
        advice = next((advice for sign, advice in _ADVICE.items() if sign in near), _USUAL_ADVICE)
        raise FileError(line, f"not valid YAML: {error.problem}. {advice}") from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise FileError(line, f"not valid YAML: {error.reason}. Remove the invisible character.") from None


class _Reader:
    def __init__(self, text: str) -> None:
        self.lines = _LINE_BREAK.split(text)
        self.events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self.anchors: dict[str, tuple[Any, int, int]] = {}
        self.nodes = self.characters = 0

    def documents(self) -> Iterator[Any]:
        for event in self.events:
            if isinstance(event, yaml.DocumentStartEvent):
                yield self.node(next(self.events), 0, in_flow=False)

    def node(self, event: Any, depth: int, in_flow: bool) -> Any:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise FileError(line, f"*{event.anchor} names no earlier anchor. {_QUOTE} if the * is part of it.")
            value, nodes, characters = self.anchors[event.anchor]
            self.spend(line, nodes, characters)
            return value
        if depth > MAX_DEPTH:
            raise FileError(line, f"nested more than {MAX_DEPTH} levels deep, which no case needs.")
        if event.tag not in (None, "tag:yaml.org,2002:str"):
            raise FileError(line, f"YAML reads {event.tag} as a tag. {_QUOTE} if the ! is part of it.")
        nodes, characters = self.nodes, self.characters
        self.spend(line, 1, len(getattr(event, "value", "")))
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event, in_flow)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.node(item, depth + 1, bool(event.flow_style)) for item in self.children()]
        else:
            value = self.mapping(line, depth + 1, bool(event.flow_style))
        if event.anchor:
            self.anchors[event.anchor] = value, self.nodes - nodes, self.characters - characters
        return value

    def children(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def spend(self, line: int, nodes: int, characters: int) -> None:
        self.nodes += nodes
        self.characters += characters
        if self.nodes > MAX_NODES or self.characters > MAX_CASE_FILE:
            raise FileError(
                line,
                f"with its aliases written out, the file is past the limit of {MAX_NODES:,} values or "
                f"{MAX_CASE_FILE:,} characters. Split it.",
            )

    def scalar(self, event: Any, in_flow: bool) -> str | None:
        value: str = event.value
        if event.style or event.tag:
            return value
        end = event.end_mark
        rest = self.lines[end.line][end.column : end.column + 30] if end.line < len(self.lines) else ""
        following = self.lines[end.line + 1][:80] if end.line + 1 < len(self.lines) else ""
        if not rest and re.match(r" +#\d", following):
            rest = following  # a long text, wrapped just before a number sign
        if _NOT_A_COMMENT.match(rest):
            raise FileError(
                end.line + 1,
                f"YAML would drop {rest.strip()!r} as a comment. {_QUOTE}, or if it is a comment, "
                "start it with '# ' and a word.",
            )
        if in_flow and rest.startswith(","):
            before = value[-20:]
            if any(comma.start() <= len(before) < comma.end() for comma in INNER_COMMA.finditer(before + rest)):
                raise FileError(
                    end.line + 1,
                    f"YAML would split {before + rest[:6].rstrip(']} ')!r} at its comma. {_QUOTE}; "
                    "if they are two values, quote each.",
                )
        return None if value in ("", "~", "null") else value

    def mapping(self, line: int, depth: int, in_flow: bool) -> Fields:
        fields = Fields(line=line)
        merged: list[Any] = []
        for event in self.children():
            key_line = event.start_mark.line + 1
            key = self.node(event, depth, in_flow)
            if not isinstance(key, str):
                raise FileError(key_line, f"a key must be text. {_QUOTE} if it starts with a brace or a bracket.")
            value = self.node(next(self.events), depth, in_flow)
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            else:
                fields[key] = REPEATED if key in fields else value
                fields.lines[key] = key_line
        for shared in merged:
            if not isinstance(shared, dict):
                raise FileError(line, "<< must merge a mapping, such as *defaults.")
            fields.update({key: value for key, value in shared.items() if key not in fields})
        return fields
