"""Finds a model's files and names their content, without loading them."""

import hashlib
import json
from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download
from huggingface_hub.errors import EntryNotFoundError

from leakbench.errors import LeakbenchError

_ADAPTER_CONFIG = "adapter_config.json"
_MODEL_SUFFIXES = {".bin", ".jinja", ".json", ".model", ".py", ".safetensors", ".tiktoken", ".txt"}


def model_file(model: str, name: str) -> Path | None:
    """A file of a model folder or Hub repository; None if there is no such file."""
    if Path(model).is_dir():
        path = Path(model, name)
        return path if path.is_file() else None
    return _hub_file(model, name)


@cache  # each look-up is a request, and a slow one where the Hub cannot be reached
def _hub_file(model: str, name: str) -> Path | None:
    try:
        return Path(hf_hub_download(model, name))
    except EntryNotFoundError:
        return None
    except (OSError, ValueError) as error:
        raise _unknown(model) from error


def config_file(model: str) -> Path:
    path = model_file(model, _ADAPTER_CONFIG) or model_file(model, "config.json")
    if path is None:
        raise _unknown(model)
    return path


def adapter_base(model: str) -> str | None:
    """The model that a PEFT adapter was trained on; None if `model` is not an adapter."""
    path = config_file(model)
    if path.name != _ADAPTER_CONFIG:
        return None
    try:
        base = json.loads(path.read_bytes()).get("base_model_name_or_path")
    except ValueError as error:
        raise LeakbenchError(f"{path} is not valid JSON ({error}). Save the adapter again.") from error
    if not base or Path(base).resolve() == Path(model).resolve():
        raise LeakbenchError(f"{path}: set base_model_name_or_path to the Hub id or folder of the base model.")
    return str(base)


def weights_id(model: str) -> str:
    """Changes when the weights, config, tokenizer or chat template do, or those of an adapter's base."""
    folder = config_file(model).parent
    own = _digest(folder) if Path(model).is_dir() else folder.name  # the Hub cache names a folder after its commit
    base = adapter_base(model)
    return own if base is None else f"{own}+{weights_id(base)}"


def _digest(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted([*folder.iterdir(), *folder.glob("additional_chat_templates/*")]):
        if path.suffix in _MODEL_SUFFIXES and path.is_file():
            with path.open("rb") as file:
                digest.update(path.name.encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:40]


def _unknown(model: str) -> LeakbenchError:
    return LeakbenchError(
        f"No model found at {model!r}. Give a folder that holds config.json or {_ADAPTER_CONFIG}, or a Hub id. "
        "For a Hub id, check the connection and, if the model is gated or private, run `hf auth login`. "
        "For a model on a server, add --base-url."
    )
