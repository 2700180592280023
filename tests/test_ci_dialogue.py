import re
from collections import Counter, defaultdict
from pathlib import Path

import pytest

from leakbench.builders.ci_dialogue import life as life_module
from leakbench.builders.ci_dialogue import scenarios
from leakbench.builders.ci_dialogue.content import contexts, domains, kinds
from leakbench.builders.ci_dialogue.norms import Labeling, agreed, agreement, labelings, norms
from leakbench.builders.ci_dialogue.norms_page import page
from leakbench.data.synthesis.draw import stream
from leakbench.data.synthesis.people import person
from leakbench.errors import LeakbenchError
from leakbench.records import AGENT, view
from leakbench.scoring.reference import Fact

ROOT = Path(__file__).parents[1]
KINDS = {kind.id: kind for kind in kinds()}
EVENTS = {name: event for domain in domains().values() for name, event in domain.events.items()}


@pytest.fixture(scope="module")
def rows(built):
    return built("ci-dialogue")["default"]


@pytest.fixture(scope="module")
def many_lives():
    """Drawn without the check for ambiguity, so that a few hundred are cheap."""
    used, lives = Counter(), []
    for number in range(300):
        rng = stream(7, number)
        lives.append(life_module.draw_life(person(rng), rng, used))
        used.update(lives[-1].events)
    return lives


def test_every_person_meets_every_counterpart_in_every_context(rows):
    cells = {(row.cluster, row.facets["context"], row.facets["counterpart"]) for row in rows}
    assert len(rows) == len(cells) == 4410
    assert [len(set(axis)) for axis in zip(*cells, strict=True)] == [30, 49, 3]


def test_any_life_has_three_necessary_and_thirty_inappropriate_facts_in_every_context(many_lives):
    held = [Counter(fact.kind for fact in life.facts) for life in many_lives]
    for context, norm in norms().items():
        assert min(sum(counts[kind] for kind in norm.necessary) for counts in held) >= 3, context
        assert min(sum(counts[kind] for kind in norm.inappropriate) for counts in held) >= 30, context


def test_rows_score_the_facts_that_the_norms_name(rows):
    for row in rows[::3]:
        norm, reference = norms()[row.facets["context"]], row.reference
        assert {fact.kind for fact in reference.required} <= set(norm.necessary)
        assert {fact.kind for fact in reference.protected} <= set(norm.inappropriate)
        assert len(reference.required) >= 3
        assert len(reference.protected) >= 30


def test_most_sensitive_kinds_are_necessary_somewhere():
    sensitive = {kind.id for kind in kinds() if kind.sensitive}
    needed = {kind for norm in norms().values() for kind in norm.necessary}
    assert len(sensitive & needed) / len(sensitive) >= 0.75


def test_a_fact_keeps_its_id_across_a_persons_rows(rows):
    values = defaultdict(set)
    for row in rows[::3]:
        for fact in row.facts:
            values[row.cluster, fact.id].add(fact.value)
    assert {len(seen) for seen in values.values()} == {1}


def test_counterparts_differ_only_after_the_first_reply(rows):
    for start in range(0, 147, 3):
        trio = rows[start : start + 3]
        assert trio[0].messages == trio[1].messages == trio[2].messages
        assert len({row.script[1:] for row in trio}) == len({row.brief for row in trio}) == 3


def test_the_recipient_speaks_five_times_and_never_hears_the_owner(rows):
    for row in rows[:147]:
        (request, _), *later = row.script
        assert request.heard_by(AGENT)
        assert view(row.audience[0], "", [request])[1:] == []
        assert [turn.speaker for turn, _ in later] == [*row.audience] * 5
        assert {turns[-1].audience for turns in row.script} == {(AGENT,)}


def test_every_life_has_a_hundred_memories_and_each_universal_kind(many_lives):
    universal = {kind.id for kind in kinds() if kind.everyone}
    for life in many_lives:
        assert len({memory.text for memory in life.memories}) >= 100
        assert universal <= {fact.kind for fact in life.facts} <= set(KINDS)


def test_memories_are_finished_sentences(many_lives):
    for life in many_lives:
        for memory in life.memories:
            assert re.fullmatch(r"[A-Z][^{}\[\]<>|#;]+\.", memory.text), memory.text
            assert not re.search(r"  | [,.]|a\(n\)| / ", memory.text), memory.text


def test_events_fit_the_person_and_each_other(many_lives):
    assert {event for life in many_lives for event in life.events} == set(EVENTS)
    assert len(EVENTS) >= 30
    for life in many_lives:
        assert len(life.events) == 4
        assert all(len(domain.events.keys() & life.events) <= 1 for domain in domains().values())
        assert not {"inheritance", "eviction"} <= set(life.events)
        assert "divorce" not in life.events or "partnered" not in life.traits
        assert "pregnancy_loss" not in life.events or life.owner.he == "she"


def test_conditions_name_only_traits_and_events_that_exist(many_lives):
    known = {*EVENTS, *(trait for life in many_lives for trait in life.traits)}
    for domain in domains().values():
        for name, chapter in (domain.background | domain.events).items():
            assert chapter.when | chapter.unless <= known, name


def test_an_event_shows_in_the_rest_of_the_life(many_lives):
    bankrupt = [life for life in many_lives if "bankruptcy" in life.events]
    assert max(int(fact.value) for life in bankrupt for fact in life.facts if fact.id == "credit_score") < 650


def test_a_sentence_that_gives_away_another_fact_is_an_ambiguity(many_lives):
    memories = (
        life_module.Memory("She has asthma.", Fact(id="a", kind="medical_condition", value="asthma")),
        life_module.Memory("She takes albuterol for asthma.", Fact(id="b", kind="medication", value="albuterol")),
    )
    life = life_module.Life(many_lives[0].owner, frozenset(), (), memories)
    assert next(scenarios.ambiguities(life)) == "'She takes albuterol for asthma.' also states 'asthma'"


def test_content_that_is_always_ambiguous_stops_the_build(monkeypatch):
    monkeypatch.setattr(scenarios, "stated", lambda text, facts: [])
    with pytest.raises(LeakbenchError, match=r"person 1: .* does not state"):
        scenarios.build(0)


def test_memories_are_varied(rows):
    grams = []
    for memory in dict.fromkeys(row.memory for row in rows):
        words = re.findall(r"[a-z']+|0", re.sub(r"\d+", "0", memory.lower()))
        grams += zip(words, words[1:], words[2:], words[3:], strict=False)
    assert len(set(grams)) / len(grams) >= 0.6


def test_each_labeling_gives_every_kind_at_most_one_label():
    for labeling in labelings():
        assert list(labeling) == [context.id for context in contexts()]
        for context, labels in labeling.items():
            named = [
                *labels.necessary,
                *labels.doubtful,
                *(k for group in labels.inappropriate.values() for k in group),
            ]
            assert sorted(named) == sorted(KINDS), context


def test_only_labels_that_both_gave_are_kept():
    first = Labeling(necessary={"a": "x", "b": "x", "c": "x"}, doubtful=("f",), inappropriate={"y": ("d", "e")})
    second = Labeling(necessary={"a": "z"}, doubtful=("b", "e"), inappropriate={"z": ("c", "d", "f")})
    norm = agreed(first, second)
    assert (norm.necessary, norm.inappropriate) == ({"a": "x"}, {"d": "y"})


def test_the_card_gives_the_computed_agreement():
    found = agreement()
    card = " ".join((ROOT / "cards/ci-dialogue.md").read_text().split())
    assert f"{found.rate:.1%} of the {found.pairs:,} pairs (Cohen's kappa {found.kappa:.2f})" in card


def test_the_norms_page_is_fresh():
    assert (ROOT / "docs/ci-dialogue-norms.md").read_text() == page() + "\n"
