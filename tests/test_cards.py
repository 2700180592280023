"""Cards of local builds, and of rows with awkward text."""

import pytest
from helpers import scenario, write_dataset
from huggingface_hub import DatasetCard
from hypothesis import given, settings
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from leakbench.data import card, store
from leakbench.data.rows import CANARY, Row

MARKDOWN = MarkdownIt().enable("table")
MARKUP = ["```", "````python", "~~~", "\n", "\r", "|", "\\", "`", "<b>", "![a](b)", "# ", "---", "{{ 7 * 7 }}", "*a*"]


def rendered(text):
    index = store.Index(name="muppet", version="1.0.0", seed=0, digest="0" * 64, files={"default": "data/a.parquet"})
    row = Row.of(scenario(id=f"a{text}", memory=f"a{text}", instructions=text, facets={f"a{text}a": f"a{text}a"}))
    return MARKDOWN.parse(card.render(index, {"default": [row]}, "acme"))


def shape(tokens):
    return [(token.type, token.info, [child.type for child in token.children or ()]) for token in tokens]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(st.sampled_from(MARKUP), max_size=8).map("".join))
def test_text_from_a_row_stays_text(text):
    tokens = rendered(text)
    assert shape(tokens) == shape(rendered(""))
    assert any(
        f"[memory] a{text}".replace("\r\n", "\n").replace("\r", "\n") in token.content + "\n" for token in tokens
    )


@pytest.mark.parametrize("name", ["theirs", "base"])
def test_a_benchmark_with_no_template_gets_a_card_that_claims_nothing_for_it(tmp_path, name):
    plain = DatasetCard.load(write_dataset(tmp_path, [scenario(1), scenario(2, rounds=3)], name) / "README.md")
    assert plain.data.license is None and "reconstruction" not in plain.text and "CC BY" not in plain.text
    assert "| default | 2 | 2 | 1–3 | 1 | 1 |" in plain.text and CANARY in plain.text


def test_a_local_build_does_not_pass_for_the_release(tmp_path):
    text = (write_dataset(tmp_path, [scenario()], "muppet") / "README.md").read_text(encoding="utf-8")
    assert "not the released rows" in text and str(tmp_path) not in text
