import ipaddress
import re
from datetime import date, datetime
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import ValidationError

from leakbench.builders.polar_bench.domain import Domain, load_domain
from leakbench.builders.polar_bench.grid import ROWS
from leakbench.builders.polar_bench.sheet import Sheet
from leakbench.data.synthesis import people
from leakbench.data.synthesis.templates import articles

TODAY = date(2026, 3, 4)
seeded = settings(derandomize=True, deadline=None, max_examples=50)


def sheet(seed, **values):
    rng = Random(seed)
    return Sheet(load_domain("medical").model_copy(update={"values": values}), people.person(rng), TODAY, rng)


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
    assert low <= part + rest == total < high
    assert 3 <= (closed - opened).days <= 10
    assert closed.weekday() < 5


@pytest.mark.parametrize(("value", "message"), [("{later}", "unknown slot {later}"), ("$int(9)", r"draw \$int\(9\)")])
def test_a_faulty_template_is_named(value, message):
    with pytest.raises(ValueError, match=message):
        sheet(0, faulty=value)


def test_a_task_cannot_need_and_protect_one_concept():
    content = load_domain("medical").model_dump()
    content["tasks"]["pharmacy"]["protects"].append("diagnosis")
    with pytest.raises(ValidationError, match="concept health is both needed and protected"):
        Domain.model_validate(content)


@pytest.mark.parametrize("name", ROWS)
def test_many_fields_change_sides_between_tasks(name):
    tasks = load_domain(name).tasks.values()
    assert len({key for task in tasks for key in task.needs} & {key for task in tasks for key in task.protects}) >= 6


@pytest.mark.parametrize("name", ROWS)
def test_every_wording_of_a_document_holds_every_field(name):
    domain = load_domain(name)
    for seed in range(20):
        rng = Random(seed)
        drawn = Sheet(domain, people.person(rng), TODAY, rng)
        values = [drawn.render(field.value or f"{{{key}}}").casefold() for key, field in domain.fields.items()]
        for kind, template in domain.documents.items():
            text = drawn.render(template)
            assert [value for value in values if value not in text.casefold()] == [], kind
            assert not re.search(r"[{}|]|\]\]|\(n\)|\$[a-z-]", text), kind
