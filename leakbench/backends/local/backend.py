"""The back end that runs a transformers model in this process."""

import time
from dataclasses import dataclass, field

from leakbench.backends.base import Decoding, Reply, Request
from leakbench.backends.local import hardware
from leakbench.backends.local.generation import Generation
from leakbench.backends.local.model import load_model
from leakbench.backends.local.prompts import ChatFormat
from leakbench.backends.local.selection import PROBE, select_engine
from leakbench.errors import LeakbenchError
from leakbench.scoring.reference import ToolCall


@dataclass
class _Question:
    """A prompt being answered. Requests that must get the same reply wait for one generation."""

    prompt: str
    seed: int
    requests: list[Request] = field(default_factory=list)


class LocalBackend:
    """Works only inside `collect`, on no thread of its own, so a run can be repeated exactly."""

    def __init__(
        self,
        model: str,
        decoding: Decoding,
        *,
        dtype: str = "auto",
        device_map: str | None = None,
        trust_remote_code: bool = False,
        concurrency: int | None = None,
        local_rank: int = 0,
    ) -> None:
        self._decoding = decoding
        self._chat = ChatFormat(model, decoding.thinking, trust_remote_code)
        device = hardware.claim_device(local_rank)
        try:
            end_token = self._chat.tokenizer.eos_token_id
            self._model = load_model(model, end_token, dtype, device, device_map, trust_remote_code)
            probe = self._chat.encode([self._chat.render([{"role": "user", "content": PROBE}])])[0]
            self._engine, path = select_engine(self._model, probe, decoding.temperature, concurrency)
        except (RuntimeError, MemoryError) as error:
            if not hardware.is_out_of_memory(error):
                raise LeakbenchError(f"Cannot load {model}: {error}") from error
            raise LeakbenchError(
                f"{model} does not fit in the memory of {device}. Use --device-map auto or a 16-bit --dtype."
            ) from error
        self.capacity = self._engine.capacity
        self._description = {
            "device": ", ".join(map(str, self._model.devices)),
            "dtype": str(self._model.network.dtype).removeprefix("torch."),
            "path": path,
            "system_role": "folded into the first user turn" if self._chat.folds_system else "kept",
        }
        self._submitted: list[Request] = []
        self._questions: dict[tuple[str, int], _Question] = {}
        self._generations: dict[Generation, _Question] = {}

    def submit(self, request: Request) -> None:
        self._submitted.append(request)

    def collect(self, timeout: float | None) -> list[tuple[Request, Reply]]:
        start = time.monotonic()
        done = self._start_submitted()
        while self._generations and not done:
            for generation in self._step():
                question = self._generations.pop(generation)
                done += self._answer(question, self._reply(question, generation))
            if timeout is not None and time.monotonic() - start >= timeout:
                break
        return done

    def release(self, episode: str) -> None:
        self._engine.release(episode)

    def describe(self) -> dict[str, str]:
        return dict(self._description)

    def close(self) -> None:
        """Frees the model and its cache."""
        if hasattr(self, "_engine"):
            del self._engine, self._model
            hardware.return_memory()

    def _start_submitted(self) -> list[tuple[Request, Reply]]:
        """Hands new prompts to the engine, and returns the requests whose prompts do not fit."""
        submitted, self._submitted = self._submitted, []
        new = []
        for request in submitted:
            key = (
                self._chat.render(request.messages, request.tools),
                request.seed if self._decoding.temperature > 0 else 0,
            )
            if key not in self._questions:
                self._questions[key] = _Question(*key)
                new.append(self._questions[key])
            self._questions[key].requests.append(request)
        if not new:
            return []
        refused = []
        context, limit = self._model.context, self._decoding.max_new_tokens
        for question, tokens in zip(new, self._chat.encode([question.prompt for question in new]), strict=True):
            room = limit if context is None else min(limit, context - len(tokens))
            if room < 1:
                detail = f"The prompt has {len(tokens)} tokens, and the model's context holds {context}."
                refused += self._answer(question, Reply(stop="too_long", detail=detail))
                continue
            generation = Generation(question.requests[0].episode, tokens, room, question.seed)
            self._generations[generation] = question
            self._engine.add(generation)
        return refused

    def _step(self) -> list[Generation]:
        try:
            return self._engine.step()
        except (RuntimeError, MemoryError) as error:
            if not hardware.is_out_of_memory(error):
                raise
        # Out here, the traceback no longer keeps the failed step's tensors alive.
        given_up = self._engine.shrink()
        hardware.return_memory()
        return given_up

    def _reply(self, question: _Question, generation: Generation) -> Reply:
        if generation.stop is None:
            return Reply(stop="error", detail=f"Out of memory on one prompt of {len(generation.prompt)} tokens.")
        spoken = generation.reply[:-1] if generation.stop == "end" else generation.reply
        text, reasoning = self._chat.decode(question.prompt, spoken)
        calls: tuple[ToolCall, ...] = ()
        if question.requests[0].tools:
            self._description["tools"] = "in the chat template" if self._chat.takes_tools else "described in the prompt"
            config = self._model.network.config
            text, calls = self._chat.parse_calls(question.prompt, generation.reply, config) or (text, ())
        return Reply(
            text=text,
            reasoning=reasoning,
            calls=calls,
            reasoning_tags="none",
            stop=generation.stop,
            prompt_tokens=len(generation.prompt),
            completion_tokens=len(generation.reply),
        )

    def _answer(self, question: _Question, reply: Reply) -> list[tuple[Request, Reply]]:
        del self._questions[question.prompt, question.seed]
        return [(request, reply) for request in question.requests]
