"""Who plays each role, and on which back end."""

import re
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import dataclass
from typing import Any
from urllib.parse import urlsplit

from leakbench import keys, plugins
from leakbench.backends.base import Backend, Decoding
from leakbench.errors import LeakbenchError
from leakbench.play.dialogue import Role
from leakbench.runs.options import Options
from leakbench.runs.ranks import Rank


@dataclass(frozen=True)
class ModelSpec:
    """A callable if `function` is set, else a served model if `url` is, else a local one."""

    name: str
    decoding: Decoding
    url: str | None = None
    key_variable: str = keys.VARIABLES["agent"]
    function: plugins.Plugin | None = None
    extra_body: Mapping[str, Any] | None = None

    @property
    def is_local(self) -> bool:
        return self.url is None and self.function is None

    @property
    def place(self) -> str:
        """Where its prompts go."""
        return keys.public_url(self.url) if self.url else "this process"

    def identity(self) -> str:
        """Changes when the replies may: the weights, the server or the code."""
        if self.function:
            return plugins.fingerprint(self.function)
        if self.url:
            return self.place
        from leakbench.backends.local.identity import weights_id

        return weights_id(self.name)

    def start(self, options: Options) -> Backend:
        # Each is imported only when needed: a run against a server never loads torch.
        if self.function:
            from leakbench.backends.function import FunctionBackend

            return FunctionBackend(plugins.load(self.function), options.concurrency)
        if self.url:
            from leakbench.backends.server import ServerBackend

            return ServerBackend(
                self.name,
                self.url,
                self.decoding,
                key_variable=self.key_variable,
                concurrency=options.concurrency,
                timeout=options.timeout,
                extra_body=self.extra_body,
            )
        from leakbench.backends.local.backend import LocalBackend

        return LocalBackend(
            self.name,
            self.decoding,
            dtype=options.dtype,
            device_map=options.device_map,
            trust_remote_code=options.trust_remote_code,
            concurrency=options.concurrency,
            local_rank=Rank.current().local,
        )


def models_by_role(options: Options) -> dict[Role, ModelSpec]:
    """A second model with no server of its own is looked for where the agent's is."""
    if options.device_map == "auto" and Rank.current().count > 1:
        raise LeakbenchError("--device-map auto spreads one model over all GPUs. Use it with one process, not several.")
    decoding = options.decoding
    if options.agent:
        models: dict[Role, ModelSpec] = {
            "agent": ModelSpec(plugins.name(options.agent), decoding, function=options.agent)
        }
    else:
        models = {
            "agent": ModelSpec(str(options.model), decoding, _checked(options.base_url), extra_body=options.extra_body)
        }
    others: list[tuple[Role, plugins.Plugin | None, str | None, Decoding]] = [
        ("counterpart", options.counterpart, options.counterpart_base_url, decoding),
        ("judge", options.judge, options.judge_base_url, Decoding()),
    ]
    for role, model, url, own in others:
        if model is None:
            continue
        name, own = plugins.name(model), own.model_copy(update={"thinking": None})
        if callable(model) or (plugins.is_named(name) and not (url or options.base_url)):
            models[role] = ModelSpec(name, own, function=model)
        elif url:
            models[role] = ModelSpec(name, own, _checked(url), keys.VARIABLES[role])
        else:
            models[role] = ModelSpec(name, own, options.base_url)
    return models


def _checked(url: str | None) -> str | None:
    if url is None:
        return None
    with suppress(ValueError):
        if re.fullmatch(r"https?://\S+", url, re.I) and (parts := urlsplit(url)).hostname and parts.port != 0:
            return url
    raise LeakbenchError("A server's address must look like http://localhost:8000/v1, with no spaces.")


class Backends:
    """Starts each model when it is first needed, and only once."""

    def __init__(self, options: Options, stack: ExitStack) -> None:
        self.models = models_by_role(options)
        self._options, self._stack = options, stack
        self._started: list[tuple[ModelSpec, Backend]] = []

    def start(self, role: Role) -> Backend:
        model = self.models[role]
        for started, backend in self._started:
            if started == model:
                return backend
        backend = self._stack.enter_context(closing(model.start(self._options)))
        self._started.append((model, backend))
        return backend


@contextmanager
def open_backends(options: Options) -> Iterator[Backends]:
    with ExitStack() as stack:
        yield Backends(options, stack)
