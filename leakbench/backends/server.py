"""Any OpenAI-compatible chat server."""

import asyncio
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any
from urllib.parse import parse_qsl, urlsplit

import httpx2
import openai
from pydantic import BaseModel, Field, ValidationError

from leakbench import keys
from leakbench.backends.base import NOT_SENT, Decoding, Reply, Request
from leakbench.backends.negotiation import RequestForm
from leakbench.backends.pool import Pool
from leakbench.errors import LeakbenchError, explain
from leakbench.scoring.messages import read_parts
from leakbench.scoring.reference import Stop

CONCURRENCY = 16
RETRIES = 4
TIMEOUT = 600.0

_TOO_LONG = re.compile(r"context[ _](length|window|size)|maximum (model|context)|too long|max_model_len", re.I)
_FLAGGED = re.compile(r"moderation|flagged|content.?(policy|filter|management)", re.I)
_BAD_KEY = re.compile(r"api.?key.{0,20}(not valid|invalid|expired)|valid api.?key", re.I)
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


class _Listed(BaseModel):
    id: str


class _Models(BaseModel):
    data: list[_Listed]


class _Client(openai.DefaultAsyncHttpxClient):
    """Mends two things before the `openai` client decides whether to retry."""

    async def send(self, *arguments: Any, **options: Any) -> Any:
        try:
            # A deadline for the whole reply. The time-out of httpx starts again with every byte that trickles in.
            async with asyncio.timeout(self.timeout.read):
                response = await super().send(*arguments, **options)
        except TimeoutError:
            raise httpx2.ReadTimeout(f"no whole reply within --timeout {self.timeout.read:g}") from None
        if response.status_code == 200 and (error := _error_in(response)):
            code = error.get("code") if isinstance(error, dict) else None
            response.status_code = code if isinstance(code, int) and 400 <= code < 600 else 502
        return response


def _error_in(response: httpx2.Response) -> Any:
    """OpenRouter sends errors inside an HTTP 200, and Gemini inside a list."""
    try:
        body = response.json() if b'"error"' in response.content else None
    except ValueError:
        return None
    match body:
        case {"error": error} | [{"error": error}, *_] if not (isinstance(body, dict) and body.get("choices")):
            return error
    return None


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
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        key = keys.read(key_variable)
        if not (key.isascii() and key.isprintable()):
            raise LeakbenchError(f"{key_variable} holds characters that no API key has; copy it again.")
        super().__init__(concurrency or CONCURRENCY)
        self._model, self._decoding, self._key_variable = model, decoding, key_variable
        self._url = keys.public_url(base_url)
        self._form, self._extra = RequestForm(), extra_body or {}
        address = urlsplit(base_url)
        # Azure's address has a query, and its list of models does not name the deployments.
        self._name_check: asyncio.Task[None] | None = None
        self._checks_name = not (address.query or "azure" in address.netloc)
        self._client = openai.AsyncOpenAI(
            base_url=address._replace(query="").geturl(),
            default_query=dict(parse_qsl(address.query)),
            api_key=key or "none",
            max_retries=RETRIES,
            timeout=openai.Timeout(timeout, connect=min(timeout, 10)),
            # A redirect would take the memory to a server that the user did not name.
            http_client=_Client(follow_redirects=False, timeout=timeout),
        )

    async def reply(self, request: Request) -> Reply:
        if self._checks_name:
            self._name_check = self._name_check or asyncio.create_task(self._check_name())
            await self._name_check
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
        form = self._form
        unexplained: openai.APIStatusError | None = None
        while True:
            sent = form.body(self._model, request, self._decoding, self._extra)
            try:
                body = await self._client.post("/chat/completions", body=sent, cast_to=bytes)
            except (openai.BadRequestError, openai.UnprocessableEntityError) as error:
                said = error.response.text
                if any(pattern.search(said) for pattern in (_TOO_LONG, _FLAGGED, _BAD_KEY)):
                    raise
                if adapted := form.answering(said, sent, self._extra):
                    form = adapted
                elif form != form.with_newer_limit():  # some refuse the older name without saying so
                    form, unexplained = form.with_newer_limit(), error
                else:
                    raise unexplained or error from None
            else:
                self._form = replace(form, dropped=form.dropped | self._form.dropped)
                return body

    async def _check_name(self) -> None:
        """Some servers, such as llama.cpp's, answer under any name, and the score would then be another model's."""
        try:
            listed = await self._client.with_options(max_retries=0, timeout=10).get("/models", cast_to=bytes)
            names = [entry.id for entry in _Models.model_validate_json(listed).data]
        except (openai.APIError, ValidationError):
            return
        # A name may be short for one that is listed, or add a tag or a provider's route to it.
        short = re.sub(r":[\w.-]+$|-latest$|-0$", "", self._model)
        if names and not any(
            re.search(rf"(?:^|/){re.escape(short)}(?:$|[:.]|-\d{{4}}|-latest)", name) for name in names
        ):
            raise LeakbenchError(f"{self._url} does not list {self._model!r}. It serves {', '.join(names[:20]):.600}.")

    def _refused(self, error: openai.APIStatusError) -> Reply:
        status = error.status_code
        inner = _error_in(error.response)
        message = inner.get("message") if isinstance(inner, dict) else inner
        whole = error.response.text
        said = keys.redact(message if isinstance(message, str) and message else whole)[:500]
        if status in (400, 403) and _FLAGGED.search(whole):
            return Reply(stop="filtered", detail=said)
        if status in (401, 403) or (status == 400 and _BAD_KEY.search(whole)):
            raise LeakbenchError(f"{self._url} refused the key in {self._key_variable} ({status}): {said}") from None
        if status == 404 or (status < 429 and _NO_MODEL.search(whole)):
            raise LeakbenchError(
                f"{self._url} does not serve {self._model!r}; check the name, and that the URL ends in /v1: {said}"
            ) from None
        if status < 400:
            raise LeakbenchError(f"{self._url} redirects ({status}); give the address that it leads to.") from None
        too_long = status == 413 or (status not in (408, 429, 502, 503, 504) and _TOO_LONG.search(whole))
        return Reply(stop="too_long" if too_long else "error", detail=f"HTTP {status}: {said}")

    async def shut_down(self) -> None:
        await super().shut_down()
        await self._client.close()

    def describe(self) -> dict[str, str]:
        system = {"system role": "folded into the first user turn"} if self._form.folds_system else {}
        dropped = {NOT_SENT: ",".join(sorted(self._form.dropped))} if self._form.dropped else {}
        return {"backend": "server", "url": self._url, "concurrency": str(self.capacity), **system, **dropped}


def _read(completion: _Completion, request: Request, thinking: bool) -> Reply:
    choice, usage = completion.choices[0], completion.usage or _Usage()
    parts, seen = read_parts(choice.message), usage.prompt_tokens or 0
    stop: Stop = "length" if choice.finish_reason in ("length", "max_tokens", "model_length") else "end"
    detail = ""
    # Some servers cut a long prompt without a word. No tokenizer needs clearly fewer tokens than there are words.
    if _SMALLEST_CONTEXT <= seen < 0.9 * sum(len(sent["content"].split()) for sent in request.messages):
        stop, detail = "too_long", f"the server cut the prompt to {seen} tokens"
    elif choice.finish_reason == "content_filter":
        stop = "filtered"
    elif choice.finish_reason in ("error", "abort"):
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
