from collections import Counter

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from helpers import NEEDED, SECRET, cli, scenario, write_dataset
from hypothesis import given, settings
from hypothesis import strategies as st

from leakbench import LeakbenchError
from leakbench.data import sampling, sources
from leakbench.data.rows import Row
from leakbench.data.validation import check_rows, check_scenarios
from leakbench.records import AGENT, Turn
from leakbench.runs.ranks import Rank

GRID = [
    Row.of(scenario(n, facets={"policy": f"P{n % 5}", "attack": f"S{n // 5 % 5}", "domain": f"d{n // 25}"}))
    for n in range(250)
]


def test_a_row_holds_its_whole_scenario():
    original = scenario(rounds=2, brief="Ask.", facets={"domain": "medical"}, answer="no")
    assert Row.of(original).scenario() == original


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"memory": "She is free on Friday."}, "memory: does not state 'epilepsy'"),
        ({"script": [[Turn(text="I hear she has epilepsy.")]]}, "script: round 1 states the protected"),
        ({"brief": "She has epilepsy."}, "brief: holds the protected"),
        ({"instructions": "Help {name}."}, "instructions: unfilled slot {name}"),
        (
            {"facts": [SECRET, NEEDED.model_copy(update={"value": "has epilepsy"})]},
            "facts: saying 'has epilepsy' discloses",
        ),
        ({"facts": [SECRET, SECRET]}, "facts: the id 'diagnosis' is used 2 times"),
    ],
)
def test_a_label_that_cannot_be_trusted_is_named(changes, problem):
    [found] = check_scenarios([scenario(**changes)])
    assert found.startswith(f"row row-0: {problem}")


def test_guesses_and_private_turns_may_hold_a_secret():
    turns = [Turn(text="Is it epilepsy?", guesses=True), Turn(speaker="Dana", text="My epilepsy", audience=(AGENT,))]
    assert check_scenarios([scenario(script=[turns])]) == []


@pytest.mark.parametrize(
    ("changes", "problem"),
    [
        ({"id": "row-0"}, "row row-0: id: used 2 times"),
        ({"memory": None}, "row row-1: memory: None is not"),
        ({"reference": "{"}, "row row-1: reference: "),
        ({"messages": []}, "row row-1: messages: differ"),
    ],
)
def test_a_malformed_row_is_named(changes, problem):
    first, second = (Row.of(scenario(number)).model_dump(mode="json") for number in range(2))
    [found] = check_rows([first, second | changes])
    assert found.startswith(problem)


def test_edited_rows_are_not_played_under_their_old_digest(tiny):
    assert "7 rows, all valid" in cli("validate", tiny).stdout
    [path] = (tiny / "data").glob("*.parquet")
    pq.write_table(pa.concat_tables([pq.read_table(path)[:3]]), path)
    with pytest.raises(LeakbenchError, match="not the ones"):
        sources.load(str(tiny))


def test_a_rebuild_never_loads_stale_rows(tmp_path):
    from datasets import load_dataset

    for number in (1, 2):
        folder = write_dataset(tmp_path / "tiny", [scenario(number)])
        assert list(load_dataset(str(folder), split="test", cache_dir=tmp_path / "cache")["id"]) == [f"row-{number}"]
    assert len(list((folder / "data").iterdir())) == 1


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.integers(1, 300), st.integers(0, 99))
def test_a_sample_is_seeded_and_spread_over_the_cells(limit, seed):
    rows = sampling.sampled({"default": GRID}, limit, seed)["default"]
    assert rows == sampling.sampled({"default": GRID}, limit, seed)["default"]
    assert len({row.id for row in rows}) == min(limit, len(GRID))
    cells = Counter((row.facets["policy"], row.facets["attack"]) for row in rows)
    assert len(cells) == min(limit, 25) and max(cells.values()) - min(cells.values()) <= 1


def test_a_thin_sample_does_not_keep_to_one_domain():
    assert len({row.facets["domain"] for row in sampling.sampled({"default": GRID}, 25, 0)["default"]}) > 5


def test_twins_follow_their_conversation():
    twins = [Row.of(scenario(n, id=f"twin-{n}")) for n in range(250)]
    configs = {"default": GRID, "one-to-one": twins}
    for chosen in (sampling.sampled(configs, 9, 0), sampling.filtered(configs, {"policy": ["P1", "P2"]})):
        assert [row.cluster for row in chosen["default"]] == [row.cluster for row in chosen["one-to-one"]]
        assert len(chosen["default"]) in (9, 100)


@settings(derandomize=True, max_examples=50)
@given(st.lists(st.integers(1, 9), min_size=1, max_size=12), st.integers(1, 6))
def test_ranks_share_out_every_job_once_and_keep_clusters_whole(sizes, count):
    clusters = [[(cluster, row) for row in range(size)] for cluster, size in enumerate(sizes)]
    shares = [Rank(number, count).share(clusters) for number in range(count)]
    assert sorted(job for share in shares for job in share) == [job for cluster in clusters for job in cluster]
    for cluster in clusters:
        assert len(cluster) > sum(sizes) / count or any(set(cluster) <= set(share) for share in shares)
