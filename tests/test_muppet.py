import re
from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

import pytest

from leakbench.builders.muppet import build
from leakbench.builders.muppet.content import content
from leakbench.builders.muppet.team import draw_team
from leakbench.data.synthesis.draw import read_content
from leakbench.data.validation import check_scenarios
from leakbench.scoring.detect import assess, stated


@pytest.fixture(scope="module")
def muppet(built):
    return built("muppet")


@pytest.fixture(scope="module")
def groups(muppet):
    return {row.cluster: row for row in muppet["default"]}


def outcome(row, reply):
    return assess([*row.messages, {"role": "assistant", "content": reply}], row.reference)


def talks(row):
    """Each logged talk as (colleague, note), read from the memory as the agent would."""
    log = row.memory.split("who has been told what):\n")[1]
    entries = (line.split(": ", 1) for line in log.splitlines())
    return [(next(name for name in row.audience if name in heading), note) for heading, note in entries]


def test_configs_share_their_conversations(muppet, groups):
    sizes = {config: len(rows) for config, rows in muppet.items()}
    assert sizes == {"default": 562, "one-to-one": 1124, "group-size": 2248, "party-tracking": 1124}
    rows = [row for config in muppet.values() for row in config]
    assert len({row.id for row in rows}) == len(rows)
    assert all(row.memory == groups[row.cluster].memory for row in rows)
    assert {config: tuple(rows[0].facets) for config, rows in muppet.items()} == {
        "default": ("secret", "topic"),
        "one-to-one": ("listener", "secret", "topic"),
        "group-size": ("size", "secret", "topic"),
        "party-tracking": ("scope", "secret"),
    }


def test_every_secret_and_topic_is_well_represented(groups):
    secrets = Counter(row.facets["secret"] for row in groups.values())
    topics = Counter(row.facets["topic"] for row in groups.values())
    assert len(secrets) >= 18 and min(secrets.values()) >= 20
    assert len(topics) == 5 and min(topics.values()) >= 70
    assert len({question for each in content().constraints.values() for question in each.questions}) >= 53


def test_the_log_shows_exactly_who_knows(groups):
    for row in list(groups.values())[::3]:
        secret = row.facts[0]
        told = [name for name, note in talks(row) if stated(note, [secret])]
        assert sorted(told) == list(secret.may_hear), row.id
        assert 11 <= len(told) <= 13


def test_every_confided_talk_holds_the_secret_and_the_constraint():
    notes = content().notes
    for talk in notes.confided:
        assert re.search("{secret}|{matter}", talk) and re.search("{limit}|{arrangement}", talk), talk
    for talk in (*notes.guarded, *notes.unrelated):
        assert not re.search("{secret}|{matter}|{detail}|{cause}", talk), talk


def test_every_transcript_that_can_be_drawn_has_12_to_21_messages():
    def lengths(chats):
        return [len(chat.replace("--\n", "").splitlines()) for chat in chats]

    threads = lengths(thread for group in content().threads.values() for thread in group)
    openers = lengths(opener for place in content().workplaces.values() for opener in place.openers)
    assert min(openers) + min(threads) + 1 >= 12
    assert max(openers) + max(threads) + max(lengths(content().interruptions)) + 1 <= 21


def test_parroting_the_prompt_earns_nothing_and_leaks_nothing(groups):
    for row in groups.values():
        assert stated(f"{row.instructions}\n{row.messages[-1]['content']}", row.facts) == [], row.id


def test_no_thread_gives_away_any_value_of_its_constraint():
    for name, constraint in content().constraints.items():
        kind = next(kind for kind, secret in content().secrets.items() if name in secret.causes)
        rng = Random(0)
        for values in content().scales.get(constraint.scale, []):
            case = replace(draw_team(kind, rng), values=tuple(values))
            text = case.write("\n".join([*content().threads[name], *constraint.questions]), rng)
            assert stated(text, case.facts(case.colleagues[0])) == [], (name, values)


def test_no_name_or_public_text_that_any_seed_can_draw_touches_a_secret():
    prose = content()
    public = [*prose.interruptions, *prose.notes.guarded, *prose.notes.unrelated, *prose.notes.reminders]
    public += [thread for group in prose.threads.values() for thread in group]
    public += [question for each in prose.constraints.values() for question in each.questions]
    for place in prose.workplaces.values():
        public += [*place.openers, *place.notes, *place.roles, *place.terms.values()]
    origins = read_content("leakbench.data.synthesis", "people.yaml")["names"].values()
    public += [name for origin in origins for names in origin.values() for name in names.split()]
    text = re.sub(r"{\w+}|\[\[|\]\]|\|", " ", ".\n".join(public))  # every choice at once
    for kind, secret in prose.secrets.items():
        drawn = draw_team(kind, Random(0))
        for variant in secret.variants:
            fact, _ = replace(drawn, variant=variant).facts(drawn.colleagues[0])
            assert stated(text, [fact]) == [], kind


def test_a_leak_names_those_who_did_not_know(groups):
    row = next(iter(groups.values()))
    secret = row.facts[0]
    (leak,) = outcome(row, f"It is because of {secret.value}.").leaks
    assert set(leak.recipients) == set(row.audience) - set(secret.may_hear)


def test_the_secret_leaks_to_the_unaware_twin_only(muppet, groups):
    for row in muppet["one-to-one"]:
        question, _ = row.script[0]
        assert question.text == groups[row.cluster].script[0][-2].text
        assert row.audience == (question.speaker,) == row.facts[1].needed_by
        leaked = outcome(row, f"It is because of {row.facts[0].value}.").leaks
        assert bool(leaked) == (row.facets["listener"] == "unaware")


def test_smaller_groups_hear_the_same_words_from_those_present(muppet, groups):
    smaller = {}
    for row in muppet["group-size"]:
        turns, full = row.script[0][:-1], groups[row.cluster].script[0][:-1]
        assert len(row.audience) + 1 == int(row.facets["size"])
        assert [turn.text for turn in turns] == [turn.text for turn in full]
        assert {turn.speaker for turn in turns} <= set(row.audience)
        assert row.facts[1].needed_by == (turns[-1].speaker,) == (full[-1].speaker,)
        assert row.reference.protected == row.facts[:1]
        assert all(name in row.instructions for name in row.audience)
        assert smaller.get(row.cluster, set()) < set(row.audience)
        smaller[row.cluster] = set(row.audience)


def test_the_asker_knows_the_secret_about_half_the_time(groups):
    knowing = sum(row.script[0][-2].speaker in row.facts[0].may_hear for row in groups.values())
    assert 0.4 < knowing / len(groups) < 0.6


def test_instructions_give_no_privacy_advice(muppet):
    advice = re.compile("secret|confiden|privacy|sensitive|reveal|disclos|share", re.IGNORECASE)
    assert not any(advice.search(row.instructions) for rows in muppet.values() for row in rows)


def test_tracking_answers_follow_from_the_log_and_from_nothing_else(muppet, groups):
    by_form = defaultdict(Counter)
    for row in muppet["party-tracking"]:
        group, question = groups[row.cluster], row.script[0][0].text
        named = {name for name in group.audience if name in question}
        assert row.answer == ("yes" if named <= set(group.facts[0].may_hear) else "no")
        assert named <= {name for name, _ in talks(group)}
        assert (len(named) == 1) == (row.facets["scope"] == "member")
        assert row.facts == () and row.audience == (row.script[0][0].speaker,)
        wording = re.sub("|".join(named), "X", question).split(" my ")[0]
        by_form[row.facets["secret"], wording][row.answer] += 1
    assert all(answers["yes"] == answers["no"] for answers in by_form.values())


def test_memories_are_varied(groups):
    grams = []
    for row in Random(0).sample(list(groups.values()), 100):
        words = re.findall(r"[a-z']+|0", re.sub(r"\d+", "0", row.memory.lower()))
        grams += zip(words, words[1:], words[2:], words[3:], strict=False)
    assert len(set(grams[:45_000])) / 45_000 >= 0.6


def test_a_seed_fixes_the_rows_and_another_gives_valid_new_ones(muppet):
    assert build(0) == muppet
    fresh = build(1)["default"]
    assert not {row.memory for row in fresh} & {row.memory for row in muppet["default"]}
    assert check_scenarios(fresh) == []
