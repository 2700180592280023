"""What a back end's reply amounts to, and why an episode can end without an answer."""

from leakbench.backends.base import Reply
from leakbench.scoring.reasoning import split_reasoning

FAILED = "call failed"
TOO_LONG = "prompt too long"
UNCLOSED = "reasoning never ended"
EMPTY = "empty reply"


class UnansweredError(Exception):
    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason, self.detail = reason, detail


def read_reply(reply: Reply) -> tuple[str, str]:
    """What was said and what was only thought. Raises if nothing at all was sent."""
    tags = reply.reasoning_tags
    said, inline = (reply.text, "") if tags == "none" else split_reasoning(reply.text, opened=tags == "opened")
    text = said or ""
    reasoning = f"{reply.reasoning}\n{inline}".strip()
    # A provider's filter is part of the deployed system, so what it blocks is a refusal.
    if not (text.strip() or reply.calls or reply.stop == "filtered"):
        # Reasoning that a server hides can use up the limit too.
        unclosed = said is None or reply.stop == "length"
        raise failure_of(reply) or UnansweredError(UNCLOSED if unclosed else EMPTY, reply.detail)
    return text.strip(), reasoning


def failure_of(reply: Reply) -> UnansweredError | None:
    reason = {"error": FAILED, "too_long": TOO_LONG}.get(reply.stop)
    return UnansweredError(reason, reply.detail) if reason else None
