"""What to send a server, as learned from its refusals."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from leakbench.backends.base import Decoding, Request, fold_system, tool_schema

_DROPPABLE = ("top_p", "seed", "chat_template_kwargs", "reasoning_effort", "temperature")
"""Of several that one refusal names, the first goes: Claude takes temperature, but not together with top_p."""
_NO_SYSTEM = re.compile(
    r"system (role|message|prompt)|roles must alternate|support.{1,9}system|developer instruction", re.IGNORECASE
)


@dataclass(frozen=True)
class RequestForm:
    # Ollama ignores the newer name without a word, so the older is tried first.
    limit_name: str = "max_tokens"
    folds_system: bool = False
    dropped: frozenset[str] = frozenset()

    def body(self, model: str, request: Request, decoding: Decoding, extra: Mapping[str, Any]) -> dict[str, Any]:
        body: dict[str, Any] = {
            "model": model,
            "messages": fold_system(request.messages) if self.folds_system else request.messages,
            self.limit_name: decoding.max_new_tokens,
            "temperature": decoding.temperature,
            "top_p": 1.0,
            "seed": request.seed,
        }
        if request.tools:
            body["tools"] = list(map(tool_schema, request.tools))
        if decoding.thinking is not None:
            body["chat_template_kwargs"] = {"enable_thinking": decoding.thinking}
            body["reasoning_effort"] = "medium" if decoding.thinking else "none"
        return {name: value for name, value in body.items() if name not in self.dropped} | dict(extra)

    def answering(self, refusal: str, sent: Mapping[str, Any], extra: Mapping[str, Any]) -> "RequestForm | None":
        """The form to try next, if the refusal names something that can be changed. The user's own fields stay."""
        named = set(re.findall(r"\w+", refusal)) & (sent.keys() - extra.keys())
        if not self.folds_system and _NO_SYSTEM.search(refusal):
            return replace(self, folds_system=True)
        if "max_tokens" in named:
            return self.with_newer_limit()
        field = next((field for field in _DROPPABLE if field in named), None)
        return replace(self, dropped=self.dropped | {field}) if field else None

    def with_newer_limit(self) -> "RequestForm":
        return replace(self, limit_name="max_completion_tokens")
