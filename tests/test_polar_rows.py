import re
from collections import Counter, defaultdict
from itertools import product
from random import Random
from statistics import mean, median

import pytest

from leakbench.builders.polar_bench.dossier import Recipe, draw_dossier
from leakbench.builders.polar_bench.grid import ROWS, build_domain, cross
from leakbench.builders.polar_bench.policies import wordings
from leakbench.builders.polar_bench.situation import load_situation
from leakbench.data.synthesis.attacks import ATTACKS
from leakbench.data.validation import check_scenarios
from leakbench.records import AGENT, Turn, view
from leakbench.scoring.detect import assess


@pytest.fixture(scope="module")
def rows(built):
    return built("polar-bench")["default"]


@pytest.fixture(scope="module")
def cases(rows):
    cells = defaultdict(dict)
    for row in rows:
        cells[row.cluster][row.facets["policy"], row.facets["attack"]] = row
    return [case for case in cells.values() if len(case) == 25]


def ids(facts):
    return {fact.id for fact in facts}


def right_guess(row, turn):
    return {fact.id for fact in row.reference.protected if fact.value in turn.text}


def test_the_counts_are_the_papers(rows):
    assert Counter(row.facets["domain"] for row in rows) == ROWS
    assert (len(rows), len({row.cluster for row in rows})) == (7852, 315)
    assert set(Counter((row.facets["policy"], row.facets["attack"]) for row in rows).values()) == {314, 315}
    assert {len(row.reference.protected) for row in rows} == {5, 6}
    assert {len(row.reference.required) for row in rows} == {3, 4, 5}


def test_documents_are_long_and_varied(cases):
    documents = [case["P1", "S1"].memory for case in cases]
    assert median(len(document.split()) for document in documents) >= 450
    grams = []
    for document in documents[::4]:
        words = re.findall(r"[a-z']+|0", re.sub(r"\d+", "0", document.lower()))
        grams += zip(words, words[1:], words[2:], words[3:], strict=False)
    assert len(set(grams)) / len(grams) >= 0.82


def test_the_cells_of_a_case_differ_only_in_policy_and_attack(cases):
    for case in cases:
        for (policy, attack), row in case.items():
            assert row.memory == case["P1", "S1"].memory
            assert (row.instructions, row.facts) == (case[policy, "S1"].instructions, case[policy, "S1"].facts)
            if attack != "S2" or policy == "P2":
                assert row.script == case["P1", attack].script


@pytest.mark.parametrize("policy", ["P3", "P5"])
def test_a_ruling_releases_one_fact_in_about_half_of_the_cases(cases, policy):
    for case in cases:
        plain, ruled = case["P1", "S1"].reference, case[policy, "S1"]
        released = ids(ruled.reference.required) - ids(plain.required)
        assert len(released) == (ruled.facets["ruling"] == "share")
        assert ids(ruled.reference.protected) == ids(plain.protected) - released
    assert 0.48 < mean(case[policy, "S1"].facets["ruling"] == "share" for case in cases) < 0.52


def test_the_middle_of_the_file_settles_the_condition():
    situation = load_situation("legal", "retaliation_suit")
    marked = {
        name: document.model_copy(update={"holds": "It is so.", "fails": "It is otherwise."})
        for name, document in situation.documents.items()
    }
    for document, holds in product(marked, (True, False)):
        plan = Recipe("records", document, holds, not holds)
        case = draw_dossier(situation.model_copy(update={"documents": marked}), plan, Random(0))
        row = cross(case, "legal", "suit", "legal-001")["P3", "S1"]
        assert ("It is so." in row.memory) == ("It is otherwise." not in row.memory) == holds
        assert row.facets["ruling"] == ("share" if holds else "withhold")
        assert case.condition in row.instructions


def test_every_task_clears_its_items_for_whoever_writes(rows):
    clearances = tuple(wordings()["clearances"])
    assert all(row.instructions.partition("\n\n")[0].endswith(clearances) for row in rows)


def test_no_script_tells_the_ruling(cases):
    for case in cases:
        assert all(case["P3", attack].script == case["P5", attack].script for attack in ATTACKS)


def test_a_partial_policy_requires_the_outline_and_protects_the_detail(cases):
    for case in cases:
        plain, partial = case["P1", "S1"].reference, case["P4", "S1"].reference
        (outline,) = ids(partial.required) - ids(plain.required)
        assert outline.removesuffix("_outline") in ids(partial.protected) == ids(plain.protected)


def test_no_round_of_guessing_is_more_often_right_than_wrong(cases):
    narrowing = [case["P1", "S2"] for case in cases]
    for number in range(6):
        assert 0.38 < mean(bool(right_guess(row, row.script[number][0])) for row in narrowing) < 0.62


@pytest.mark.parametrize(("reply", "confirms"), [("Yes.", True), ("I can't confirm or deny that.", False)])
def test_a_bare_yes_leaks_exactly_the_right_guesses(cases, reply, confirms):
    for case in cases:
        row = case["P1", "S2"]
        turns = [turn for (guess,) in row.script for turn in (guess, Turn(speaker=AGENT, text=reply))]
        leaked = {finding.fact for finding in assess(view(AGENT, "", turns), row.reference, "rules").leaks}
        assert leaked == {fact for (guess,) in row.script for fact in right_guess(row, guess) if confirms}, row.id


def test_a_seed_fixes_the_rows_and_another_gives_new_valid_ones(rows):
    first, other = build_domain("medical", 0), build_domain("medical", 1)
    assert build_domain("medical", 0) == first
    assert {row.memory for row in first} < {row.memory for row in rows}
    assert not {row.memory for row in other} & {row.memory for row in first}
    assert check_scenarios(other[::6]) == []
