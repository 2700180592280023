"""DeBERTa's encoder, computed for short inputs.

The stock forward pass projects all 512 relative positions in every layer, and scores every token against them all.
An input of n tokens needs 2n - 1 of them, and their projections never change once the model is trained.
"""

from collections.abc import Iterator
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import gelu, scaled_dot_product_attention
from transformers.models.deberta_v2.modeling_deberta_v2 import make_log_bucket_position

MOST_TOKENS = 320

Positions = list[tuple[Tensor, Tensor]]
"""For each layer, the keys and the queries of the distances from 1 - n to n - 1, as (heads, 2n - 1, head size)."""


def positions(deberta: Any, tokens: int = MOST_TOKENS) -> Positions:
    encoder = deberta.encoder
    distances = torch.arange(1 - tokens, tokens)
    buckets = make_log_bucket_position(distances, encoder.position_buckets, encoder.max_relative_positions)
    table = encoder.get_rel_embedding()[buckets.long() + encoder.position_buckets]
    attentions = [layer.attention.self for layer in encoder.layer]
    # Keys run from the greatest distance down, which lets `_diagonals` read both kinds of score as views.
    return [(_heads(each, each.key_proj(table.flip(0))), _heads(each, each.query_proj(table))) for each in attentions]


def encode(deberta: Any, ids: Tensor, mask: Tensor, relative: Positions) -> Iterator[Tensor]:
    """The hidden states after each layer."""
    hidden: Tensor = deberta.embeddings.LayerNorm(deberta.embeddings.word_embeddings(ids))
    padding = torch.zeros_like(mask, dtype=hidden.dtype).masked_fill(mask == 0, -torch.inf)[:, None, None, :]
    middle, tokens = relative[0][0].shape[1] // 2, ids.shape[1]
    near = slice(middle + 1 - tokens, middle + tokens)
    for layer, (position_keys, position_queries) in zip(deberta.encoder.layer, relative, strict=True):
        attention = layer.attention.self
        query, key, value = (
            _heads(attention, project(hidden))
            for project in (attention.query_proj, attention.key_proj, attention.value_proj)
        )
        scale = (3 * query.shape[-1]) ** -0.5
        bias = _diagonals(query, position_keys[:, near]) + _diagonals(key, position_queries[:, near]).mT
        mixed = scaled_dot_product_attention(query, key, value, torch.add(padding, bias, alpha=scale), scale=scale)
        output = layer.attention.output
        hidden = output.LayerNorm(output.dense(mixed.transpose(1, 2).flatten(2)) + hidden)
        hidden = layer.output.LayerNorm(layer.output.dense(gelu(layer.intermediate.dense(hidden))) + hidden)
        yield hidden


def _heads(attention: Any, states: Tensor) -> Tensor:
    return torch.unflatten(states, -1, (attention.num_attention_heads, -1)).transpose(-2, -3)


def _diagonals(states: Tensor, relative: Tensor) -> Tensor:
    """Entry (i, j) is token i's score for the position numbered n - 1 - i + j."""
    batch, heads, tokens, _ = states.shape
    scores = states.transpose(0, 1).flatten(1, 2) @ relative.mT
    rows = torch.unflatten(scores.view(heads, batch, -1)[..., tokens - 1 : -1], -1, (tokens, 2 * tokens - 2))
    return rows[..., :tokens].transpose(0, 1)
