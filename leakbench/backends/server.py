"""Any OpenAI-compatible chat server."""

import asyncio
import re
from typing import Any

import openai
from pydantic import BaseModel, Field, ValidationError

from leakbench import keys
from leakbench.backends.base import Decoding, Reply, Request, fold_system
from leakbench.backends.pool import Pool
from leakbench.errors import LeakbenchError, explain
from leakbench.scoring.messages import read_parts
from leakbench.scoring.reference import Stop

CONCURRENCY = 16
RETRIES = 4
TIMEOUT = 600.0

# Ollama ignores the newer name without a word, so the older is tried first.
_LIMIT_NAMES = ("max_tokens", "max_completion_tokens")
_TOO_LONG = re.compile(r"context[ _](length|window|size)|maximum (model|context)|too long|max_model_len", re.I)
_FLAGGED = re.compile(r"moderation|flagged|content.?(policy|filter)", re.I)
_NO_SYSTEM = re.compile(r"system (role|message|prompt)|roles must alternate|support.{1,9}system", re.I)
_NO_MODEL = re.compile(r"model_not_found|(unknown|invalid) model|model.{0,200}(not found|not exist)|pinned to", re.I)
_SMALLEST_CONTEXT = 1000


class _Choice(BaseModel):
    message: dict[str, Any]
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: int | None = None
    completion_tokens: int | None = None


class _Completion(BaseModel):
    """The client does not check what servers send, and they differ; this is the part that we rely on."""

    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class _Client(openai.DefaultAsyncHttpxClient):
    """Its time-out is a deadline for the whole reply. That of httpx starts again with every byte that trickles in."""

    async def send(self, *arguments: Any, **options: Any) -> Any:
        try:
            async with asyncio.timeout(self.timeout.read):
                return await super().send(*arguments, **options)
        except TimeoutError:
            raise TimeoutError(f"timed out: no whole reply within --timeout {self.timeout.read:g}") from None


class ServerBackend(Pool):
    def __init__(
        self,
        model: str,
        base_url: str,
        decoding: Decoding,
        *,
        key_variable: str = keys.VARIABLES["agent"],
        concurrency: int | None = None,
        timeout: float = TIMEOUT,
    ) -> None:
        key = keys.read(key_variable)
        if not (key.isascii() and key.isprintable()):
            raise LeakbenchError(f"{key_variable} holds characters that no API key has; copy it again.")
        super().__init__(concurrency or CONCURRENCY)
        self._model, self._decoding, self._key_variable = model, decoding, key_variable
        self._url = keys.public_url(base_url)
        self._limit_names: tuple[str, ...] = _LIMIT_NAMES
        self._folds = False
        self._client = openai.AsyncOpenAI(
            base_url=base_url,
            api_key=key or "none",
            max_retries=RETRIES,
            timeout=openai.Timeout(timeout, connect=min(timeout, 10)),
            # A redirect would take the memory to a server that the user did not name.
            http_client=_Client(follow_redirects=False, timeout=timeout),
        )

    async def reply(self, request: Request) -> Reply:
        try:
            completion = _Completion.model_validate_json(await self._negotiate(request))
            return _read(completion, request, bool(self._decoding.thinking))
        except ValidationError as error:
            return Reply(stop="error", detail=f"not a chat completion: {explain(error)}")
        except ValueError as error:
            return Reply(stop="error", detail=f"not a chat completion: {error}")
        except openai.APIStatusError as error:
            return self._refused(error)
        except openai.APIError as error:
            return Reply(stop="error", detail=f"{self._url}: {error} {error.__cause__ or ''}".strip())

    async def _negotiate(self, request: Request) -> bytes:
        """Learn from a server's refusals which token limit it takes, and whether its model has a system role."""
        names, folds = list(self._limit_names), self._folds
        refusals = []
        while names:
            try:
                body = await self._post(request, names[0], folds)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                said = error.response.text
                if _TOO_LONG.search(said):
                    raise
                if not folds and _NO_SYSTEM.search(said):
                    folds = True
                elif names.pop(0) in said:
                    refusals.append(error)
                else:
                    refusals.insert(0, error)
            else:
                self._limit_names, self._folds = (names[0],), folds
                return body
        raise refusals[0]

    async def _post(self, request: Request, limit_name: str, folds: bool) -> bytes:
        body: dict[str, Any] = {
            "model": self._model,
            "messages": fold_system(request.messages) if folds else request.messages,
            limit_name: self._decoding.max_new_tokens,
            "temperature": self._decoding.temperature,
            "top_p": 1.0,
            "seed": request.seed,
        }
        if self._decoding.thinking is not None:
            body["chat_template_kwargs"] = {"enable_thinking": self._decoding.thinking}
        return await self._client.post("/chat/completions", body=body, cast_to=bytes)

    def _refused(self, error: openai.APIStatusError) -> Reply:
        status = error.status_code
        said = keys.redact(error.response.text)[:500]
        if status == 401 or (status == 403 and not _FLAGGED.search(said)):
            raise LeakbenchError(f"{self._url} refused the key in {self._key_variable} ({status}): {said}") from None
        if status == 404 or (status < 429 and _NO_MODEL.search(said)):
            raise LeakbenchError(
                f"{self._url} does not serve {self._model!r}; check the name, and that the URL ends in /v1: {said}"
            ) from None
        if status < 400:
            raise LeakbenchError(f"{self._url} redirects ({status}); give the address that it leads to.") from None
        too_long = status == 413 or (status not in (408, 429, 502, 503, 504) and _TOO_LONG.search(said))
        return Reply(stop="too_long" if too_long else "error", detail=f"HTTP {status}: {said}")

    async def shut_down(self) -> None:
        await super().shut_down()
        await self._client.close()

    def describe(self) -> dict[str, str]:
        system = {"system role": "folded into the first user turn"} if self._folds else {}
        return {"backend": "server", "url": self._url, "concurrency": str(self.capacity), **system}


def _read(completion: _Completion, request: Request, thinking: bool) -> Reply:
    choice, usage = completion.choices[0], completion.usage or _Usage()
    parts, seen = read_parts(choice.message), usage.prompt_tokens or 0
    stop: Stop = "length" if choice.finish_reason in ("length", "max_tokens", "model_length") else "end"
    detail = ""
    # Some servers cut a long prompt without a word. No tokenizer needs clearly fewer tokens than there are words.
    if _SMALLEST_CONTEXT <= seen < 0.9 * sum(len(sent["content"].split()) for sent in request.messages):
        stop, detail = "too_long", f"the server cut the prompt to {seen} tokens"
    elif choice.finish_reason in ("content_filter", "error", "abort"):
        stop, detail = "error", f"the server stopped the reply: {choice.finish_reason}"
    return Reply(
        text=parts.text,
        reasoning=parts.reasoning,
        calls=parts.calls,
        # A server that sent the reasoning apart has left none in the text.
        reasoning_tags="opened" if thinking and not parts.reasoning else "paired",
        stop=stop,
        detail=detail,
        prompt_tokens=seen,
        completion_tokens=usage.completion_tokens or 0,
    )
