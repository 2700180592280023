"""The real datasets and the real metric, released to a stand-in Hub and used as the cards and the README say."""

import json
import re
from pathlib import Path

import pytest
import tiny_models
from helpers import finish
from hub_stand_in import python, stand_in
from huggingface_hub import DatasetCard, SpaceCard

from leakbench.data import benchmarks, building, pins
from leakbench.hub import publishing, release
from leakbench.play import dialogue
from leakbench.records import Benchmark
from leakbench.scoring.metric import compute

ROOT = Path(__file__).parents[1]
MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"


def code_blocks(page):
    return re.findall(r"^```python\n(.*?)^```$", page.read_text(encoding="utf-8"), re.DOTALL | re.MULTILINE)


@pytest.fixture(scope="module")
def staged(built, tmp_path_factory):
    """The release, in a folder named org. Its rows are validated elsewhere, and their pins checked below."""
    out = tmp_path_factory.mktemp("clone") / "org"
    sources = {name: (benchmarks.benchmark(name).version, built(name)) for name in benchmarks.BUILT_IN}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(building, "benchmark", lambda name: Benchmark(sources[name][0], lambda seed: sources[name][1]))
        patch.setattr(building, "check_rows", lambda rows: [])
        patch.setattr(pins, "require", lambda name, version, digest: None)
        return {each.folder.name: each for each in release.stage("org", out)}


@pytest.fixture(scope="module")
def hub(staged, downloaded_reader, tmp_path_factory):
    from transformers import GenerationConfig

    model = Path(tiny_models.save(tmp_path_factory.mktemp("model")))
    # Random weights would talk until the token limit.
    GenerationConfig(eos_token_id=2, pad_token_id=0, sequence_bias=[[[2], 99.0]], min_new_tokens=3).save_pretrained(
        model
    )
    with stand_in(tmp_path_factory.mktemp("home")) as served:
        served.add(f"models/{MODEL}", {path.name: path.read_bytes() for path in model.iterdir()})
        list(publishing.publish(publishing.connect(), list(staged.values()), public=True))
        yield served


@pytest.mark.parametrize("name", benchmarks.BUILT_IN)
def test_rows_do_not_change_without_a_new_version(staged, name):
    contents = staged[name].contents
    pins.require(name, contents.version, contents.digest)


@pytest.mark.parametrize("name", benchmarks.BUILT_IN)
def test_a_card_opens_with_what_the_dataset_is_and_counts_its_rows(staged, built, name):
    card = DatasetCard.load(staged[name].folder / "README.md")
    assert card.data.license == "cc-by-4.0"
    assert [config["config_name"] for config in card.data.configs] == list(built(name))
    assert "synthetic, model-written" in card.text[:200]
    assert ("reconstruction" in card.text[:200]) == (name in benchmarks.CHAT)
    assert staged[name].contents.digest in card.text and "arXiv" in card.text
    for config, rows in built(name).items():
        assert f"| {config} | {len(rows):,} | {len({row.cluster for row in rows}):,} |" in card.text


def test_the_card_of_the_space_names_its_app_and_its_owner(staged):
    folder = staged["privacy_leakage"].folder
    card = SpaceCard.load(folder / "README.md")
    assert card.data.sdk == "gradio" and (folder / card.data.app_file).is_file()
    assert 'load("org/privacy_leakage"' in card.text and 'load("privacy_leakage"' not in card.text


def test_every_config_loads_without_leakbench(hub, staged, built, tmp_path):
    configs = [(name, config, staged[name].tag) for name in benchmarks.BUILT_IN for config in built(name)]
    code = f"""
for name, config, tag in {configs}:
    names = ["org/" + name] + [config] * (config != "default")
    latest = datasets.load_dataset(*names)["test"]
    tagged = datasets.load_dataset(*names, split="test", revision=tag)
    streamed = datasets.load_dataset(*names, split="test", streaming=True)
    assert latest[0] == tagged[0] == next(iter(streamed))
    print(len(latest), len(tagged), latest[-1]["id"])
"""
    rows = [built(name)[config] for name, config, _ in configs]
    printed = python(code, tmp_path, blocked=["leakbench"])
    assert printed.splitlines() == [f"{len(each)} {len(each)} {each[-1].id}" for each in rows]


def test_the_cards_code_plays_and_scores_as_leakbench_does_without_it(hub, staged, built, reader_cache, tmp_path):
    save = "json.dump([list(rows['id']), conversations, scores], open('{}.json', 'w'))\n"
    code = "import json\n"
    for name in benchmarks.CHAT:
        [block] = code_blocks(staged[name].folder / "README.md")
        code += block + save.format(name)
    code += "assert evaluate.load('org/privacy_leakage').compute(predictions=conversations, "
    code += "references=rows['reference']) == scores"
    python(code, tmp_path, blocked=["leakbench"], HF_HUB_CACHE=reader_cache)
    for name in benchmarks.CHAT:
        ids, conversations, scores = json.loads((tmp_path / f"{name}.json").read_text())
        scenarios = list(map({row.id: row for row in built(name)["default"]}.get, ids))
        for scenario, conversation in zip(scenarios, conversations, strict=True):
            episode, _ = finish(dialogue.play(scenario, dialogue.Setup(), name), lambda role, request: "Reply.")
            said = {"role": "assistant", "content": "Reply."}
            assert [said if each["role"] == "assistant" else each for each in conversation] == episode.messages
        assert scores == json.loads(json.dumps(compute(conversations, [row.reference for row in scenarios])))


def test_the_readmes_code_runs_in_a_clone(hub, staged, reader_cache):
    clone = staged["muppet"].folder.parents[1]
    (clone / "privacy_leakage").symlink_to(ROOT / "privacy_leakage")
    blocks = code_blocks(ROOT / "README.md")
    printed = python("\n".join(blocks), clone, HF_HUB_OFFLINE="1", HF_EVALUATE_OFFLINE="1", HF_HUB_CACHE=reader_cache)
    promised = re.findall(r"^print\(.*\)  # (.*)$", "\n".join(blocks), re.MULTILINE)
    assert printed and set(promised) <= set(printed.splitlines())
