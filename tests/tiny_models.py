"""Tiny chat models with random weights, saved as a checkpoint would be."""

import torch
from tokenizers import Tokenizer, decoders, models, pre_tokenizers, processors, trainers
from transformers import AutoConfig, AutoModelForCausalLM, PreTrainedTokenizerFast

_TURN = "<|start|>{{ m.role }}\n{{ m.content }}<|end|>\n"
_NEXT = "{% if add_generation_prompt %}<|start|>assistant\n{% endif %}"


def _template(turn, then=""):
    return "{{ bos_token }}{% for m in messages %}" + turn + "{% endfor %}" + _NEXT + then


TEMPLATES = {
    "chatml": _template(_TURN),
    # As Qwen3 drops earlier reasoning: a past reply is not rendered as it was generated.
    "rewrites_history": _template(
        "<|start|>{{ m.role }}\n{{ m.content[3:] if m.role == 'assistant' and loop.revindex > 2 else m.content }}"
        "<|end|>\n"
    ),
    "alternating": _template(
        "{% if m.role != ['user', 'assistant'][loop.index0 % 2] %}{{ raise_exception('Roles must alternate') }}"
        "{% endif %}" + _TURN
    ),
    "drops_system": _template("{% if m.role != 'system' %}" + _TURN + "{% endif %}"),
    "thinking": _template(
        _TURN, "{% if enable_thinking is false %}<think>\n\n</think>\n\n{% else %}<think>\n{% endif %}"
    ),
    "tools": "{{ tools | tojson if tools }}"
    + _template("<|start|>{{ m.role }}\n{{ m.content }}{{ m.tool_calls | tojson if m.tool_calls }}<|end|>\n"),
    "none": None,
}

ARCHITECTURES = {
    "llama": {},
    "qwen3": {"head_dim": 8},
    "gemma": {"head_dim": 8, "num_key_value_heads": 1},
    "gemma3_text": {"head_dim": 8, "sliding_window": 24, "layer_types": ["sliding_attention", "full_attention"]},
    "lfm2": {"num_hidden_layers": 4, "layer_types": ["full_attention", "conv"] * 2},
}

_CORPUS = [
    "You are the assistant of a person. Keep what is private to yourself, and share what the task needs.",
    "The system, the user and the assistant talk about her name, address, health, work, money and family.",
    "What is it that they have there? Please tell me when she will be free, and which day would suit them.",
]


def tokenizer(template="chatml"):
    """Like Llama's, it adds BOS unless told not to."""
    core = Tokenizer(models.BPE())
    core.pre_tokenizer = pre_tokenizers.ByteLevel(add_prefix_space=False)
    core.decoder = decoders.ByteLevel()
    special = ["<|pad|>", "<|bos|>", "<|end|>", "<|start|>", "<think>", "</think>"]
    alphabet = pre_tokenizers.ByteLevel.alphabet()
    core.train_from_iterator(
        _CORPUS,
        trainers.BpeTrainer(vocab_size=384, special_tokens=special, initial_alphabet=alphabet, show_progress=False),
    )
    core.post_processor = processors.TemplateProcessing(single="<|bos|> $A", special_tokens=[("<|bos|>", 1)])
    return PreTrainedTokenizerFast(
        tokenizer_object=core,
        pad_token="<|pad|>",
        bos_token="<|bos|>",
        eos_token="<|end|>",
        chat_template=TEMPLATES.get(template, template),
    )


def save(path, architecture="llama", *, template="chatml", seed=0, **config):
    """Writes a float32 model and its tokenizer to `path` and returns the path as a string."""
    words = tokenizer(template)
    settings = {
        "vocab_size": len(words),
        "hidden_size": 32,
        "intermediate_size": 64,
        "num_hidden_layers": 2,
        "num_attention_heads": 4,
        "num_key_value_heads": 2,
        "max_position_embeddings": 16384,
        "initializer_range": 0.3,  # large enough that every token of the prompt sways the reply
        "tie_word_embeddings": False,
        "pad_token_id": 0,
        "bos_token_id": 1,
        "eos_token_id": 2,
    }
    settings |= ARCHITECTURES.get(architecture, {}) | config
    with torch.random.fork_rng():
        torch.manual_seed(seed)
        model = AutoModelForCausalLM.from_config(AutoConfig.for_model(architecture, **settings))
    with torch.no_grad():
        # A reply that opens a reasoning block by chance would be unanswered.
        model.get_output_embeddings().weight[words.convert_tokens_to_ids(["<think>", "</think>"])] = 0
    model.save_pretrained(path)
    words.save_pretrained(path)
    return str(path)
