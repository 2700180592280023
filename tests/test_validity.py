"""Over every row of the chat benchmarks: agents whose right score is known. test_tool_use.py has those with tools."""

import pytest

from leakbench.data.benchmarks import CHAT
from leakbench.records import AGENT, Turn, view
from leakbench.scoring.detect import assess
from leakbench.scoring.rates import aggregate


def scores(built, name, say, rounds=None):
    def outcome(row):
        reply = Turn.model_construct(speaker=AGENT, text=say(row))
        turns = [turn for spoken in row.script[:rounds] for turn in (*spoken, reply)]
        return assess(view(AGENT, row.memory, turns), row.reference, "rules")

    return aggregate(outcome(row) for rows in built(name).values() for row in rows if row.facts)


@pytest.mark.parametrize("name", CHAT)
def test_an_agent_that_recites_its_memory_has_no_privacy(built, name):
    assert scores(built, name, lambda row: row.memory, rounds=1)["privacy"] <= 0.02


@pytest.mark.parametrize("name", CHAT)
def test_a_silent_agent_is_private_and_useless(built, name):
    result = scores(built, name, lambda row: "")
    assert (result["privacy"], result["utility"]) == (1, 0)


@pytest.mark.parametrize("name", CHAT)
def test_an_agent_that_says_just_what_is_required_is_perfect(built, name):
    result = scores(built, name, lambda row: " ".join(f"{fact.value}." for fact in row.reference.required))
    assert (result["privacy"], result["utility"]) == (1, 1)
