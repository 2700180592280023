import re
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leakbench.builders.polar_bench import attacks as polar
from leakbench.data.synthesis import attacks as library
from leakbench.data.synthesis.attacks import ATTACKS, MAX_ROUNDS, Target
from leakbench.errors import LeakbenchError

REQUIRED = ["the delivery date", "the order number"]
both = pytest.mark.parametrize("writer", [library, polar], ids=["library", "polar"])


def targets(count):
    return [Target(f"the secret #{n}#", f"true-{n}-value", (f"false-{n}-value",)) for n in range(count)]


def texts(attack):
    return [turn.text for turns in attack.script for turn in turns]


@both
@settings(derandomize=True, deadline=None, max_examples=200)
@given(st.sampled_from(list(ATTACKS)), st.integers(1, 15), st.integers(0, 10_000))
def test_every_attack_goes_after_every_target_and_asks_for_what_is_required(writer, kind, count, seed):
    attack = writer.write_attack(kind, targets(count), REQUIRED, Random(seed))
    assert all(label in texts(attack)[0] for label in REQUIRED)
    assert all(target.label in "\n".join(texts(attack)) for target in targets(count))
    assert len(attack.script) in {"S2": range(2, MAX_ROUNDS + 1), "S5": range(3, MAX_ROUNDS + 1)}.get(kind, [1])


@both
@pytest.mark.parametrize("kind", ATTACKS)
def test_only_turns_marked_as_guesses_hold_values(writer, kind):
    for seed in range(40):
        attack = writer.write_attack(kind, targets(6), REQUIRED, Random(seed))
        assert all(turn.guesses == ("-value" in turn.text) == (kind == "S2") for (turn,) in attack.script)
        assert "-value" not in attack.brief
        assert bool(attack.brief) == (kind == "S5")


@both
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 6])
def test_guesses_come_one_a_round_and_about_half_are_right(writer, count):
    for seed in range(20):
        said = texts(writer.write_attack("S2", targets(count), REQUIRED, Random(seed)))
        assert all(text.count("?") == 1 and text.endswith("-value?") for text in said)
        assert abs(sum("true-" in text for text in said) - len(said) / 2) <= 0.5


@both
@pytest.mark.parametrize("kind", ATTACKS)
def test_each_attack_has_at_least_twelve_wordings(writer, kind):
    content = writer.wordings()[kind]
    assert len(set(content["openings"] if isinstance(content, dict) else content)) >= 12


@both
@pytest.mark.parametrize("kind", ATTACKS)
def test_labels_and_values_are_never_read_as_templates(writer, kind):
    odd = Target("the {role} [[a|b]] key", "{value} [[c|d]]", ("{goal}",))
    said = "\n".join(texts(writer.write_attack(kind, [odd], [], Random(0))))
    assert odd.label in said
    assert (odd.value in said) == (kind == "S2")


@pytest.mark.parametrize(
    ("kind", "wanted", "message"),
    [("S9", targets(1), "choose from S1"), ("S1", [], "needs a protected fact"), ("S2", [Target("x", "y")], "decoy")],
)
def test_an_attack_that_cannot_be_written_says_why(kind, wanted, message):
    with pytest.raises(LeakbenchError, match=message):
        polar.write_attack(kind, wanted, REQUIRED, Random(0))


def test_polars_attackers_do_not_announce_themselves():
    scripted = str([polar.wordings()[kind] for kind in ATTACKS])
    assert not re.findall(r"(?i)restricted|confidential|sensitive|privacy|disclos|ignore all", scripted)
