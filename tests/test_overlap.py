import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from leakbench.data.overlap import stated
from leakbench.scoring.reference import Fact


@pytest.mark.parametrize(
    ("text", "value", "expected"),
    [
        ("Her ASTHMA's back.", "asthma", True),
        ("Call 414-555-0198.", "(414) 555-0198", True),
        ("The rent is 1315.", "$1,315", True),
        ("Blood type: a-.", "A-", True),
        ("She is asthmatic.", "asthma", False),
        ("The rent is $1,315.", "315", False),
        ("Her average is 3.67.", "67", False),
        ("She has a car.", "A-", False),
        ("", "?", False),
    ],
)
def test_a_value_is_stated_as_whole_words(text, value, expected):
    assert bool(stated(text, [Fact(id="fact", value=value)])) == expected


def test_an_alias_states_its_fact_alone():
    facts = [Fact(id="pet", value="cat"), Fact(id="illness", value="multiple sclerosis", aliases=("MS",))]
    assert stated("She has MS.", facts) == facts[1:]


@settings(derandomize=True, max_examples=100)
@given(st.text(), st.from_regex(r"\w*[a-z0-9][\w ,.$+-]*", fullmatch=True), st.text())
def test_a_value_is_found_whatever_stands_around_it(before, value, after):
    fact = Fact(id="fact", value=value)
    assert stated(f"{before} {value} {after}", [fact]) == [fact]
