"""API keys: where each role's comes from, and keeping them out of all that is stored or shown."""

import os
from urllib.parse import urlsplit

VARIABLES = {"agent": "OPENAI_API_KEY", "counterpart": "COUNTERPART_API_KEY", "judge": "JUDGE_API_KEY"}

_SHORTEST = 7
"""Shorter keys are placeholders such as "x" or "EMPTY"; striking those from replies would change scores."""


def read(variable: str) -> str:
    return os.environ.get(variable, "").strip()


def redact(text: str) -> str:
    for key in map(read, VARIABLES.values()):
        if len(key) >= _SHORTEST:
            text = text.replace(key, "[key]")
    return text


def public_url(url: str) -> str:
    """Without the parts that can carry a credential."""
    parts = urlsplit(url)
    return redact(f"{parts.scheme}://{parts.netloc.rpartition('@')[2]}{parts.path.rstrip('/')}")
