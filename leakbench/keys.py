"""API keys: where each role's comes from, and keeping every credential out of all that is stored or shown."""

import os
import re
from collections.abc import Sequence
from urllib.parse import urlsplit

VARIABLES = {"agent": "OPENAI_API_KEY", "counterpart": "COUNTERPART_API_KEY", "judge": "JUDGE_API_KEY"}

_CREDENTIAL = re.compile(r"(?:KEY|TOKEN|SECRET|PASSWORD)S?(?![A-Z])", re.IGNORECASE)
_SHORTEST = 7
"""Shorter values are placeholders such as "x" or "EMPTY"."""


def read(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def redact(text: str, tested: Sequence[str] = ()) -> str:
    """Replaces the value of every variable that is named like a credential.

    One that overlaps a `tested` text stays: it is then a secret of the test, and removing it would hide its leak.
    """
    values = (os.environ[name] for name in os.environ if _CREDENTIAL.search(name))
    # Line by line, since a message may quote a key of several lines with its line ends escaped.
    lines = {line.strip() for value in values for line in value.splitlines()}
    for line in sorted(lines, key=len, reverse=True):
        if len(line) >= _SHORTEST and line in text and not any(_overlap(line, own) for own in tested):
            text = text.replace(line, "[key]")
    return text


def _overlap(credential: str, tested: str) -> bool:
    shorter, longer = sorted((credential.casefold(), tested.casefold()), key=len)
    return len(shorter) >= _SHORTEST and shorter in longer


def public_url(url: str) -> str:
    """Without the parts that can carry a credential."""
    parts = urlsplit(url)
    return redact(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}")
