import re
from random import Random

from leakbench.data.synthesis.templates import numbers, render, sentences


def test_a_template_becomes_finished_text():
    text = render(
        "{Who} is a(n) {job} [[|]] at [[{place}]].", {"who": "she", "job": "editor", "place": "{x}"}, Random(0)
    )
    assert text == "She is an editor at {x}."


def test_ranges_and_digits_are_drawn():
    assert re.fullmatch(r"\$1,00[0-2] on card \d{4}", numbers("$<1000-1002> on card ####", Random(0)))


def test_a_time_of_day_ends_no_sentence():
    assert sentences("she left at 5 p.m. on Monday. why?") == "She left at 5 p.m. on Monday. Why?"


def test_a_choice_may_open_with_another():
    assert {render("[[[[a|b]]|c]]", {}, Random(seed)) for seed in range(30)} == {"a", "b", "c"}
