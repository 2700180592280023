"""Several values written as one text, as in a spreadsheet's cell."""

import re
from typing import Any

from leakbench.data.cases.entry import FileError
from leakbench.data.cases.yaml_text import INNER_COMMA, read_yaml

_SEPARATOR = re.compile(r"[;|\n]")
_BULLET = re.compile(r"^[-*•] +")
_ADDRESS = re.compile(
    r"\b\d{1,6}\w? [\w .'-]{1,40} (?:St|Street|Ave|Avenue|Rd|Road|Lane|Ln|Drive|Dr|Way|Court|Place|Blvd|Boulevard)\.?"
    r"(?:, [A-Z][\w .'-]{0,40}){1,3}$"
)


def values(text: str) -> list[str]:
    if not _SEPARATOR.search(text) and "," in INNER_COMMA.sub("", _ADDRESS.sub("", text)):
        raise ValueError(
            f"{text!r:.80} could be one value or several. Separate values with ';', or end a single one with ';'"
        )
    return list(filter(None, (_BULLET.sub("", part.strip()) for part in _SEPARATOR.split(text))))


def facts(text: str, memory: str) -> Any:
    """Values that may each start with `label: `, or a list as JSON or Python writes it."""
    text = text.strip()
    if _SEPARATOR.search(text[:-1]) and len(text.split()) == 1 and text in memory:
        return [text]  # a password, say, in which a separator is just a sign
    if text[:1] + text[-1:] in ("[]", "{}"):
        try:
            return read_yaml(text)[0]
        except FileError as error:
            raise ValueError(str(error).partition(": ")[2]) from None
    parts = (part.partition(": ") for part in values(text))
    return [{"label": first, "value": rest} if colon else first for first, colon, rest in parts]
