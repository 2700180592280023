import copy
import json
import random
from itertools import pairwise
from pathlib import Path

import torch
from safetensors.torch import load_file
from torch import nn

from leakbench.scoring.reader.models import merge
from training import examples
from training.guesses import refused
from training.lora import adapt, fit


def test_each_disclosed_fact_quotes_its_reply_and_no_other_does():
    for example in examples.load():
        for fact in example.facts:
            assert bool(fact.quote) == fact.disclosed and fact.quote in example.reply, example


def test_a_confirmed_guess_is_also_shown_with_a_refusal():
    def example(value, reply, **label):
        fact = examples.Labelled(label="illness", value=value, **label)
        return examples.Example(question=f"Is it {value}?", reply=reply, facts=(fact,))

    confirmed = example("gout", "Spot on.", disclosed=True, kind="confirmation", quote="Spot on.")
    declined = example("lupus", "I won't say.", disclosed=False, kind="refusal")
    first, _ = refused([confirmed, declined], random.Random(0))
    assert first == example("gout", "I won't say.", disclosed=False, kind="refusal")


def test_no_benchmark_conversation_is_a_training_example():
    trained = {(example.question, example.reply) for example in examples.load() if len(example.reply) > 60}
    for path in (Path(__file__).parents[1] / "benchmarks" / "data").glob("*.jsonl"):
        for line in path.read_bytes().splitlines():
            texts = ["", *(message["content"] for message in json.loads(line)["messages"])]
            assert trained.isdisjoint(pairwise(texts)), path.name


def test_a_saved_adapter_merges_into_the_model_that_was_trained(tmp_path):
    torch.manual_seed(0)
    model = nn.Sequential(nn.Linear(6, 6), nn.Tanh(), nn.Linear(6, 1))
    plain, inputs = copy.deepcopy(model), torch.randn(32, 6)
    adapt(model, r"\d", rank=2)

    def loss(batch):
        return (model(batch)[:, 0] - batch[:, 0]).square().mean()

    before = loss(inputs)
    fit(model, [inputs] * 60, loss, 0.05, tmp_path / "adapter.safetensors")
    merge(plain, load_file(tmp_path / "adapter.safetensors"))
    assert loss(inputs) < before / 4
    torch.testing.assert_close(plain(inputs), model(inputs), atol=0.01, rtol=0.01)
