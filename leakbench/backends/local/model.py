"""Loads a chat model, with its adapter if it has one, and holds what the engines need to know of it."""

import warnings
from dataclasses import dataclass
from typing import Any

import torch
from transformers import (
    MODEL_FOR_CAUSAL_LM_MAPPING,
    MODEL_FOR_MULTIMODAL_LM_MAPPING,
    AutoConfig,
    AutoModelForCausalLM,
    AutoModelForImageTextToText,
    AutoModelForMultimodalLM,
    GenerationConfig,
)

from leakbench.backends.local import hardware
from leakbench.backends.local.identity import adapter_base
from leakbench.backends.local.tokenizer import loading
from leakbench.errors import LeakbenchError
from leakbench.scoring.onednn import pack_linear_layers


@dataclass(frozen=True)
class LoadedModel:
    network: Any
    """A transformers model that continues text. Any parts for images or sound lie unused."""
    devices: tuple[torch.device, ...]
    """Where it computes. Input goes to the first."""
    end_tokens: frozenset[int]

    @property
    def config(self) -> Any:
        return self.network.config.get_text_config(decoder=True)

    @property
    def context(self) -> int | None:
        """The most tokens of prompt and reply together; None for an architecture with no limit."""
        return getattr(self.config, "max_position_embeddings", None) or getattr(self.config, "max_seq_len", None)

    def free_bytes(self) -> int:
        return min(map(hardware.free_bytes, self.devices)) * len(self.devices)


def load_model(
    name: str, end_token: int | None, dtype: str, device: torch.device, device_map: str | None, trust_remote_code: bool
) -> LoadedModel:
    """`end_token` is the tokenizer's; those of the checkpoint's generation config are added to it."""
    base = adapter_base(name)
    with loading(name):
        config = AutoConfig.from_pretrained(base or name, trust_remote_code=trust_remote_code)
        network, report = _auto_class(base or name, config).from_pretrained(
            base or name,
            dtype=hardware.pick_dtype(dtype, config.dtype, device),
            device_map=device_map or device,
            trust_remote_code=trust_remote_code,
            output_loading_info=True,
        )
        if missing := sorted(report["missing_keys"]):  # transformers fills them at random, and goes on
            raise LeakbenchError(f"{base or name} lacks {len(missing)} of its weights, {missing[0]} among them.")
        if base:
            network = _add_adapter(network, name)
    declared = network.generation_config.eos_token_id
    ends = [end_token, *(declared if isinstance(declared, list) else [declared])]
    # `generate` fills whatever a call leaves unset from here: penalties, forced tokens, beams.
    network.generation_config = GenerationConfig()
    network.eval()
    # Offloaded weights are on the meta device, and visit the main one to compute.
    devices = tuple(dict.fromkeys(p.device for p in network.parameters() if not p.is_meta)) or (device,)
    model = LoadedModel(network, devices, frozenset(token for token in ends if token is not None))
    if all(p.is_cpu for p in network.parameters()) and model.free_bytes() >= 3 * network.get_memory_footprint():
        pack_linear_layers(network, network.dtype)
    return model


def _auto_class(name: str, config: Any) -> Any:
    own_code = getattr(config, "auto_map", None) or {}
    if type(config) in MODEL_FOR_CAUSAL_LM_MAPPING or "AutoModelForCausalLM" in own_code:
        return AutoModelForCausalLM
    if "AutoModelForImageTextToText" in own_code:
        return AutoModelForImageTextToText
    if type(config) in MODEL_FOR_MULTIMODAL_LM_MAPPING and not config.is_encoder_decoder:
        return AutoModelForMultimodalLM
    raise LeakbenchError(
        f"{name} is a {config.model_type} model, which transformers does not load as a decoder-only chat model. "
        "Serve it and use --base-url, or wrap it with --agent."
    )


def _add_adapter(network: Any, adapter: str) -> Any:
    """Left unmerged: added to 16-bit weights, a small update would be rounded away."""
    from peft import PeftConfig, PeftModel  # slow to import, and seldom needed

    config = PeftConfig.from_pretrained(adapter)
    if config.is_prompt_learning or getattr(config, "alora_invocation_tokens", None):
        raise LeakbenchError(
            f"{adapter} is an adapter that acts on the prompt, not on the weights alone. "
            "Serve it and use --base-url, or wrap it with --agent."
        )
    with warnings.catch_warnings():
        # PEFT would go on with an adapter that does nothing, and the base model's score would pass for its own.
        warnings.filterwarnings("error", message="Found missing adapter keys")
        try:
            return PeftModel.from_pretrained(network, adapter).get_base_model()
        except UserWarning as error:
            raise LeakbenchError(
                f"The adapter {adapter} lacks weights for layers of its base. "
                "Check base_model_name_or_path in its adapter_config.json."
            ) from error
