"""Rewrites a model's own reasoning markers as the `<think>` tags that the dialogue loop splits off.

Most markers are special tokens. Dropped with the others, they would leave private reasoning to be scored as speech.
"""

import re
from collections.abc import Collection

_DIALECTS = {
    # A token that only such a model has: patterns for what opens its reasoning, and what closes it.
    "<|channel|>": (
        r"<\|channel\|>analysis<\|message\|>",
        r"(<\|start\|>assistant)?<\|channel\|>final<\|message\|>",
    ),  # gpt-oss
    "<|channel>": (r"<\|channel>thought", r"<channel\|>"),  # Gemma 4
    "<|START_THINKING|>": (r"<\|START_THINKING\|>", r"<\|END_THINKING\|>"),  # Command
    "[THINK]": (r"\[THINK\]", r"\[/THINK\]"),  # Magistral
    "<seed:think>": (r"<seed:think>", r"</seed:think>"),  # Seed-OSS
}
_TAG = re.compile(r"</?think(?:ing)?>")
_LEFT_OPEN = re.compile(r"(<think(?:ing)?>)\s*\Z")


class ReplyCleaner:
    def __init__(self, added_tokens: Collection[str], special_tokens: Collection[str]) -> None:
        self._dialects = [patterns for token, patterns in _DIALECTS.items() if token in added_tokens]
        unspoken = sorted((token for token in special_tokens if not _TAG.fullmatch(token)), key=len, reverse=True)
        self._unspoken = re.compile("|".join(map(re.escape, unspoken)))

    def clean(self, prompt: str, reply: str) -> str:
        """`reply` with no special tokens but reasoning tags, led by the tag that `prompt` left open, if any."""
        opened = _LEFT_OPEN.search(self._tagged(prompt))
        return (opened[1] if opened else "") + self._unspoken.sub("", self._tagged(reply))

    def _tagged(self, text: str) -> str:
        for opening, closing in self._dialects:
            text = re.sub(closing, "</think>", re.sub(opening, "<think>", text))
        return text
