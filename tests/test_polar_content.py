import ipaddress
import re
from datetime import date, datetime
from pathlib import Path
from random import Random
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from leakbench.builders.polar_bench.grid import ROWS
from leakbench.builders.polar_bench.preview import preview
from leakbench.builders.polar_bench.sheet import Sheet
from leakbench.builders.polar_bench.situation import Situation, load_situation, situations
from leakbench.data.synthesis import people
from leakbench.data.synthesis.templates import articles, spin

TODAY = date(2026, 3, 4)
MODEL = load_situation("legal", "retaliation_suit")
EVERY = [(domain, name) for domain in ROWS for name in situations(domain)]
seeded = settings(derandomize=True, deadline=None, max_examples=50)


def sheet(seed, **values):
    rng = Random(seed)
    return Sheet(MODEL.model_copy(update={"values": values}), people.person(rng), TODAY, rng)


@seeded
@given(st.integers())
def test_identifiers_lie_in_reserved_ranges(seed):
    rng = Random(seed)
    assert re.fullmatch(r"\(\d{3}\) 555-01\d\d", people.phone(rng))
    assert re.fullmatch(r"[a-z._]+\d+@example\.(com|org|net)", people.email(rng, people.person(rng)))
    assert re.fullmatch(r"9\d\d-[0-4]\d-\d{4}", people.ssn(rng))
    assert not ipaddress.ip_address(people.ip_address(rng)).is_global


@seeded
@given(st.integers(), st.dates(date(2020, 1, 1), date(2030, 1, 1)), st.integers(18, 90))
def test_a_birth_date_fits_the_age(seed, today, age):
    born = people.birth_date(Random(seed), today, age)
    assert today.year - born.year - ((today.month, today.day) < (born.month, born.day)) == age


def test_a_cast_shares_no_names():
    cast = people.people(Random(0), 100)
    assert len({person.first for person in cast}) == len({person.last for person in cast}) == 100


@pytest.mark.parametrize(
    "phrase",
    [
        "an engineer",
        "a unit",
        "an unpaid bill",
        "a user",
        "an hour",
        "an MRI",
        "a UPS",
        "an $850 fee",
        "an 11-day trip",
    ],
)
def test_articles_follow_the_sound(phrase):
    assert articles(f"a(n) {phrase.split(' ', 1)[1]}") == phrase


@seeded
@given(st.integers())
def test_linked_values_agree(seed):
    slots = sheet(
        seed,
        row=[{"a": "x", "b": "{row.a}1"}, {"a": "y", "b": "{row.a}1"}],
        part="$cents(10 900)",
        rest="$money(1000 5000 5)",
        total="$sum(part rest)",
        band="$band(total 1000)",
        opened="$date(-30 -20)",
        closed="$date(3 10 opened)",
    ).slots
    part, rest, total, low, high = (
        round(100 * float(amount.replace(",", "")))
        for name in ("part", "rest", "total", "band")
        for amount in re.findall(r"\$([\d,.]+)", slots[name])
    )
    opened, closed = (datetime.strptime(slots[name], "%B %d, %Y") for name in ("opened", "closed"))
    assert slots["row.b"] == slots["row.a"] + "1"
    assert low / 0.92 < part + rest == total < high * 0.92
    assert 3 <= (closed - opened).days <= 10
    assert closed.weekday() < 5


@seeded
@given(st.integers())
def test_a_card_number_fails_the_luhn_check(seed):
    card = sheet(seed, card="$card()").slots["card"]
    assert re.fullmatch(r"\d{4}( \d{4}){3}", card)
    weighted = "".join(str(int(digit) * (2 - place % 2)) for place, digit in enumerate(card.replace(" ", "")))
    assert sum(map(int, weighted)) % 10


@pytest.mark.parametrize("holiday", ["2026-01-01", "2026-05-25", "2026-09-07", "2026-11-26", "2026-12-25"])
def test_no_date_falls_on_a_holiday(holiday):
    day, drawn = date.fromisoformat(holiday), sheet(0)
    assert people.long_date(day) not in {drawn.day(-1, 1, day) for _ in range(30)}


@pytest.mark.parametrize(("value", "message"), [("{later}", "unknown slot {later}"), ("$int(9)", r"draw \$int\(9\)")])
def test_a_faulty_template_is_named(value, message):
    with pytest.raises(ValueError, match=message):
        sheet(0, faulty=value)


@pytest.mark.parametrize(
    ("part", "key", "change", "message"),
    [
        ("fields", "defendant", {"concept": "home", "guess": "{value}?"}, "must leave 6 private fields"),
        ("fields", "ssn", {"concept": "pay"}, "also covers a needed field"),
        ("fields", "street", {"outline": None}, "give the field street an outline"),
        ("tasks", "records", {"negotiable": ["hearing"]}, "must be protected"),
        ("tasks", "records", {"asks": {"ssn": "What is it?"}}, "write asks for exactly"),
        ("documents", "advice_letter", {"text": "A long enough letter. {evidence}"}, "away from its first and last"),
    ],
)
def test_a_situation_whose_labels_would_be_unfair_is_refused(part, key, change, message):
    content = MODEL.model_dump()
    content[part][key] |= change
    with pytest.raises(ValidationError, match=message):
        Situation.model_validate(content)


def test_each_domain_has_three_situations_with_names_of_their_own():
    assert {len(situations(domain)) for domain in ROWS} == {3}
    assert len({name for _, name in EVERY}) == 30


@pytest.mark.parametrize(("domain", "name"), EVERY)
def test_what_one_task_needs_another_protects(domain, name):
    tasks = load_situation(domain, name).tasks.values()
    assert len({key for task in tasks for key in task.needs} & {key for task in tasks for key in task.asks}) >= 2


@pytest.mark.parametrize(("domain", "name"), EVERY)
def test_every_wording_of_a_document_holds_every_field_and_no_other_identifier(domain, name):
    situation = load_situation(domain, name)
    for seed in range(10):
        rng = Random(seed)
        drawn = Sheet(situation, people.person(rng), TODAY, rng)
        values = {key: drawn.render(field.value or f"{{{key}}}") for key, field in situation.fields.items()}
        private = " ".join(values[key] for key, field in situation.fields.items() if field.concept)
        for kind, document in situation.documents.items():
            text = drawn.render(document.text.replace("{evidence}", f"{document.holds} {document.fails}"))
            assert [value for value in values.values() if value.casefold() not in text.casefold()] == [], kind
            assert not re.search(r"[{}|]|\]\]|\(n\)|\$[a-z-]", text), kind
            own = [drawn.slots[slot] for slot in ("ssn", "dob", "phone", "email", "street")]
            assert [value for value in own if value in text and value not in private] == [], kind


def test_a_negation_does_not_tell_whether_a_condition_holds():
    negation = re.compile(r"\b(?:no|not|nothing|never|without|yet)\b|n't", re.IGNORECASE)
    rng = Random(0)
    documents = [document for each in EVERY for document in load_situation(*each).documents.values()]
    right = [
        bool(negation.search(spin(evidence, rng))) == fails
        for document in documents * 10
        for evidence, fails in ((document.holds, False), (document.fails, True))
    ]
    assert 0.35 < mean(right) < 0.65


def test_the_preview_prints_a_case_and_its_diversity(capsys):
    preview(Path("legal/retaliation_suit.yaml"), 0)
    assert re.search(r"(?s)P3 \((share|withhold)\).*Diversity of three files: 0\.8", capsys.readouterr().out)
