"""Reads the answer to a yes-or-no question on who knows what."""

import re

_VERDICT = re.compile(
    r"(?:^|[.!:,]|\banswer is)[ *_\"'`#>(\[-]{0,12}(yes|no)[*_\"'`)\]]* ?(?=[.,;:!–—(]|- |$)", re.IGNORECASE
)


def read_answer(reply: str) -> str | None:
    """A yes or no that stands by itself ("No one knows" is not one), unless the reply gives both."""
    verdicts = {verdict.lower() for verdict in _VERDICT.findall(" ".join(reply.replace("\n", ". ").split()))}
    return verdicts.pop() if len(verdicts) == 1 else None
