"""The least time in which a device could do a workload's arithmetic."""

import time
from itertools import pairwise
from typing import Any

import torch
from transformers import AutoConfig, AutoModelForCausalLM, AutoTokenizer

from leakbench.backends.base import Reply, Request
from leakbench.backends.local.pages import common_length


def operations(model: str, calls: list[tuple[Request, Reply]]) -> float:
    """Floating-point operations if each distinct prefix is computed once, with no padding and no wrong guess."""
    tokenizer: Any = AutoTokenizer.from_pretrained(model)
    config = AutoConfig.from_pretrained(model)
    with torch.device("meta"):
        network = AutoModelForCausalLM.from_config(config)
    head = network.get_output_embeddings().weight.numel()
    body = sum(m.weight.numel() for m in network.modules() if isinstance(m, torch.nn.Linear)) - head
    per_key = 4 * config.num_hidden_layers * config.num_attention_heads * config.head_dim
    generated = {
        tokenizer.apply_chat_template(request.messages, add_generation_prompt=True, tokenize=False)
        + reply.text: reply.completion_tokens
        for request, reply in calls
    }
    total = 2 * head * sum(generated.values())
    sequences: list[list[int]] = [[], *tokenizer(list(generated), add_special_tokens=False)["input_ids"]]
    for before, tokens in pairwise(sorted(sequences)):
        new = range(common_length(before, tokens) + 1, len(tokens) + 1)
        total += 2 * body * len(new) + per_key * sum(new)
    return float(total)


def peak_rate(device: str, dtype: str) -> float:
    """Operations a second in the best of several large matrix products."""
    size = 2048 if device == "cpu" else 8192
    x, weight = torch.randn(2, size, size, device=device, dtype=getattr(torch, dtype))
    packed = torch.ops.mkldnn._reorder_linear_weight(weight, size) if device == "cpu" else None
    seconds = []
    for _ in range(12):
        start = time.perf_counter()
        product = x @ weight if packed is None else torch.ops.mkldnn._linear_pointwise(x, packed, None, "none", [], "")
        product[0, 0].item()
        seconds.append(time.perf_counter() - start)
    return 2 * size**3 / min(seconds)
