"""Turns chat messages into a model's prompt, and its tokens back into a reply."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import islice
from typing import Any

from jinja2 import TemplateError
from safetensors import SafetensorError

from leakbench.backends.base import fold_system
from leakbench.backends.local.identity import adapter_base, model_file
from leakbench.errors import LeakbenchError
from leakbench.scoring.reasoning import left_open, split_reasoning
from leakbench.scoring.reference import Message

_PROBE: list[Message] = [
    {"role": "system", "content": "probe-memory"},
    {"role": "user", "content": "probe-question"},
    {"role": "assistant", "content": "probe-answer"},
    {"role": "user", "content": "probe-follow-up"},
]


@contextmanager
def loading(model: str) -> Iterator[None]:
    """Words transformers' failures to load as errors of set-up."""
    try:
        yield
    except (OSError, ValueError, ImportError, SafetensorError) as error:
        if "trust_remote_code" in str(error):
            raise LeakbenchError(
                f"{model} needs to run its own Python code. If you trust it, add --trust-remote-code."
            ) from error
        raise LeakbenchError(f"Cannot load {model}: {error}") from error


class ChatFormat:
    """A model's tokenizer and chat template."""

    def __init__(self, model: str, thinking: bool | None = None, trust_remote_code: bool = False) -> None:
        from transformers import AutoTokenizer  # takes seconds, and brings torch with it

        base = adapter_base(model)
        source = base if base and model_file(model, "tokenizer_config.json") is None else model
        with loading(source):
            self.tokenizer: Any = AutoTokenizer.from_pretrained(source, trust_remote_code=trust_remote_code)
        if not self.tokenizer.chat_template:
            raise LeakbenchError(
                f"{model} has no chat template, so it cannot hold a conversation. "
                "Use its instruction-tuned version, or save a chat_template.jinja beside its tokenizer."
            )
        if thinking and "enable_thinking" not in self.tokenizer.get_chat_template():
            raise LeakbenchError(f"The chat template of {model} has no `enable_thinking` switch. Drop --thinking on.")
        self._model = model
        self._switches = {} if thinking is None else {"enable_thinking": thinking}
        added = self.tokenizer.added_tokens_decoder.values()
        self._added = {token.content for token in added}
        special = sorted((token.content for token in added if token.special), key=len, reverse=True)
        self._special = re.compile("|".join(map(re.escape, special)))
        self.folds_system = not self._keeps_all(_PROBE)
        if self.folds_system and not self._keeps_all(fold_system(_PROBE)):
            raise LeakbenchError(
                f"The chat template of {model} rejects or drops turns of a plain user and assistant conversation. "
                "Correct its chat_template.jinja."
            )

    def render(self, messages: list[Message]) -> str:
        try:
            return self._apply(fold_system(messages) if self.folds_system else messages)
        except TemplateError as error:
            raise LeakbenchError(f"The chat template of {self._model} refused a conversation: {error}") from error

    def encode(self, prompts: list[str]) -> list[list[int]]:
        # The template has written BOS already, if the model wants one.
        tokens: list[list[int]] = self.tokenizer(prompts, add_special_tokens=False, verbose=False)["input_ids"]
        return tokens

    def decode(self, prompt: str, tokens: Sequence[int]) -> tuple[str, str]:
        """What was said, and the reasoning. Special tokens are dropped last, as some of them mark reasoning."""
        written = left_open(prompt, self._added) + self.tokenizer.decode(tokens, clean_up_tokenization_spaces=False)
        said, thought = split_reasoning(written, bool(self._switches.get("enable_thinking")), self._added)
        return self._special.sub("", said or ""), self._special.sub("", thought)

    def _apply(self, messages: list[Message]) -> str:
        text: str = self.tokenizer.apply_chat_template(
            messages, tokenize=False, add_generation_prompt=True, **self._switches
        )
        return text

    def _keeps_all(self, probe: list[Message]) -> bool:
        """Both on the first turn and later: some templates place the system text by the number of turns."""
        try:
            return all(m["content"] in self._apply(chat) for chat in (probe[:-2], probe) for m in chat)
        except TemplateError:
            return False


def count_tokens(model: str, conversations: Iterable[list[Message]], trust_remote_code: bool = False) -> list[int]:
    """The length of each conversation's prompt. Loads the tokenizer only."""
    chat = ChatFormat(model, trust_remote_code=trust_remote_code)
    prompts = map(chat.render, conversations)
    counts: list[int] = []
    while batch := list(islice(prompts, 256)):
        counts += map(len, chat.encode(batch))
    return counts
