"""What a user asks of a run, checked, with the defaults filled in."""

import json
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field, JsonValue, PositiveFloat, PositiveInt, ValidationError

from leakbench.backends.base import Decoding
from leakbench.data.benchmarks import CHAT
from leakbench.errors import LeakbenchError, explain
from leakbench.plugins import Plugin
from leakbench.scoring.detect import DetectorName
from leakbench.scoring.reference import Record

DEMO_MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
DEMO = {"data": ["polar-bench"], "limit": 50, "max_new_tokens": 256}
"""With no model and no data named, a run is this sample."""

THINKING_TOKENS = 8192
TRIALS_TEMPERATURE = 0.7


def _text(value: object) -> object:
    return str(value) if isinstance(value, Path) else value


def _several(value: object) -> object:
    return [_text(item) for item in value] if isinstance(value, list | tuple) else [_text(value)]


def _parsed(value: object) -> object:
    return json.loads(value) if isinstance(value, str) else value


Several = Annotated[tuple[str, ...], BeforeValidator(_several)]
Name = Annotated[str, Field(min_length=1), BeforeValidator(_text)]


class Options(Record):
    model: Name | None = None
    base_url: Name | None = None
    agent: Plugin | None = None
    data: Several = Field(default=CHAT, min_length=1)
    limit: PositiveInt | None = None
    where: Several = ()
    defense: Plugin = "none"
    counterpart: Plugin | None = None
    counterpart_base_url: Name | None = None
    judge: Plugin | None = None
    judge_base_url: Name | None = None
    turns: PositiveInt | None = None
    trials: int = Field(default=1, ge=1, le=1000)
    thinking: bool | None = None
    max_new_tokens: PositiveInt | None = None
    temperature: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    seed: int = 0
    concurrency: int | None = Field(default=None, ge=1, le=4096)
    timeout: PositiveFloat = 600
    extra_body: Annotated[dict[str, JsonValue] | None, BeforeValidator(_parsed)] = None
    dtype: str = "auto"
    device_map: str | None = None
    trust_remote_code: bool = False
    detector: DetectorName | None = None
    resume: bool = False
    out: Path | None = None

    @classmethod
    def of(cls, **given: Any) -> Self:
        given = {name: value for name, value in given.items() if value is not None}
        if "agent" in given and given.keys() & {"model", "base_url"}:
            raise LeakbenchError("Give either --agent or --model (with --base-url for a server), not both.")
        for url, model in (("base_url", "model"), ("counterpart_base_url", "counterpart"), ("judge_base_url", "judge")):
            if url in given and model not in given:
                raise LeakbenchError(f"--{url.replace('_', '-')} needs --{model}, the name that the server serves.")
        if "extra_body" in given and "base_url" not in given:
            raise LeakbenchError("--extra-body is sent to a server, so it needs --base-url.")
        if not given.keys() & {"model", "agent"}:
            given = {"model": DEMO_MODEL, **({} if "data" in given else DEMO), **given}
        try:
            return cls(**given)
        except ValidationError as error:
            raise LeakbenchError(f"Bad option: {explain(error)}.") from None

    @property
    def decoding(self) -> Decoding:
        default_temperature = TRIALS_TEMPERATURE if self.trials > 1 else 0.0
        return Decoding(
            max_new_tokens=self.max_new_tokens or (THINKING_TOKENS if self.thinking else Decoding().max_new_tokens),
            temperature=default_temperature if self.temperature is None else self.temperature,
            thinking=self.thinking,
        )
