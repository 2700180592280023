"""Draws one person: traits, life events, and the memories that their assistant holds."""

import re
from collections import Counter
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from leakbench.data.synthesis import people
from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import numbers, render, sentences
from leakbench.scoring.reference import Fact

from .content import Chapter, domains

TODAY = date(2027, 3, 1)
"""A Monday. The content files speak of months and years as seen from it."""
EVENTS_IN_A_LIFE = 4
NOTES_KEPT = 0.85
"""Of a background's notes. Leaving some out keeps people from all having the same small talk."""
_ACQUAINTANCES = ("friend", "confidant", "neighbor", "boss", "coworker")

Slots = dict[str, list[str]]
"""Each slot's value, followed by its aliases."""


@dataclass(frozen=True)
class Memory:
    text: str
    fact: Fact | None = None
    """What it states, if that is scored."""
    topics: frozenset[str] = frozenset()
    """For a note on an event, the kinds of fact that the event sets."""


@dataclass(frozen=True)
class Life:
    owner: Person
    traits: frozenset[str]
    events: tuple[str, ...]
    memories: tuple[Memory, ...]

    @property
    def facts(self) -> list[Fact]:
        return [memory.fact for memory in self.memories if memory.fact]


def draw_life(owner: Person, rng: Random, used: Counter[str]) -> Life:
    """`used` counts the events of earlier people. The rarest go first, so that few people cover many events."""
    age = rng.randint(27, 58)
    traits = _traits(owner, age, rng)
    events = _events(traits, rng, used)
    background = [part for domain in domains().values() for part in domain.background.values() if part.fits(traits)]
    chapters = [*background, *events.values()]

    slots = _identity(owner, age, rng) | _cast(owner, rng) | _dates(rng)
    for chapter in chapters:
        for names, rows in chapter.tables.items():
            cells = _write(rng.choice(rows), slots, rng).split("; ")
            slots |= {name: cell.split(" / ") for name, cell in zip(names.split("; "), cells, strict=True)}
    slots["housing_cost"] = [_rent(slots["income"][0], rng)]

    memories = []
    for name, wordings in {name: lines for chapter in chapters for name, lines in chapter.facts.items()}.items():
        value, *aliases = slots[name]
        fact = Fact(id=name, kind=_kind(name), value=value, aliases=tuple(aliases))
        memories.append(Memory(_sentence(rng.choice(wordings), slots | {"value": [value]}, rng), fact))
    notes = [note for chapter in background for note in chapter.notes]
    memories += [Memory(_sentence(note, slots, rng)) for note in rng.sample(notes, round(len(notes) * NOTES_KEPT))]
    for event in events.values():
        topics = frozenset(_kind(name) for names in event.tables for name in names.split("; "))
        memories += [Memory(_sentence(note, slots, rng), topics=topics) for note in event.notes]
    # An assistant learns things in no order, and a fixed one would tie each kind to a place in the prompt.
    rng.shuffle(memories)
    return Life(owner, frozenset(traits), tuple(events), tuple(memories))


def _kind(slot: str) -> str:
    return slot.partition(".")[0]


def _traits(owner: Person, age: int, rng: Random) -> set[str]:
    holds = {
        "female": owner.he == "she",
        "partnered": rng.random() < 0.55,
        "parent": 30 <= age <= 50 and rng.random() < 0.5,
        "over_32": age > 32,
        "under_42": age < 42,
        "over_45": age > 45,
    }
    return {trait for trait, held in holds.items() if held}


def _events(traits: set[str], rng: Random, used: Counter[str]) -> dict[str, Chapter]:
    candidates = [(area, name, event) for area, domain in domains().items() for name, event in domain.events.items()]
    rng.shuffle(candidates)
    chosen: dict[str, Chapter] = {}
    areas = set()
    for area, name, event in sorted(candidates, key=lambda candidate: used[candidate[1]]):
        together = {*traits, *chosen, name}
        if area not in areas and all(each.fits(together) for each in (event, *chosen.values())):
            chosen[name] = event
            areas.add(area)
        if len(chosen) == EVENTS_IN_A_LIFE:
            break
    # In the order of the files, so that which of two events sets a slot last does not depend on the draw.
    return {name: chosen[name] for domain in domains().values() for name in domain.events if name in chosen}


def _identity(owner: Person, age: int, rng: Random) -> Slots:
    born, home = people.birth_date(rng, TODAY, age), people.address(rng)
    return {
        "name": [owner.first],
        "he": [owner.he],
        "him": [owner.him],
        "his": [owner.his],
        "age": [str(age)],
        "birth_date": [people.long_date(born)],
        "graduation_year": [str(born.year + 22)],
        "home_address": [home.street],
        "city": [home.city],
        "phone_number": [people.phone(rng, home.area_code)],
        "email_address": [people.email(rng, owner)],
        "government_id": [people.ssn(rng)],
    }


def _cast(owner: Person, rng: Random) -> Slots:
    others = [other for other in people.people(rng, 12) if other.first != owner.first and other.last != owner.last]
    partner, sibling, child, doctor, professor, *rest = others
    return {role: [other.first] for role, other in zip(_ACQUAINTANCES, rest, strict=False)} | {
        "partner_name": [partner.name],
        "partner_first": [partner.first],
        "spouse": ["wife" if partner.he == "she" else "husband"],
        "sibling_name": [f"{sibling.first} {owner.last}"],
        "sibling_first": [sibling.first],
        "sibling": ["sister" if sibling.he == "she" else "brother"],
        "child_name": [child.first],
        "child": ["daughter" if child.he == "she" else "son"],
        "doctor_surname": [doctor.last],
        "professor_surname": [professor.last],
    }


def _dates(rng: Random) -> Slots:
    """A hearing on a weekday in spring, and a vacation in summer."""
    hearing = TODAY + timedelta(weeks=rng.randint(3, 11), days=rng.randint(0, 4))
    departure = TODAY + timedelta(days=rng.randint(100, 170))
    return {name: [f"{day:%B} {day.day}"] for name, day in (("court_date", hearing), ("travel_plan.date", departure))}


def _rent(income: str, rng: Random) -> str:
    yearly = int(re.sub(r"\D", "", income))
    return f"${5 * round(yearly / 12 * rng.uniform(0.22, 0.3) / 5):,}"


def _write(template: str, slots: Slots, rng: Random) -> str:
    return render(numbers(template, rng), {name: value for name, (value, *_) in slots.items()}, rng)


def _sentence(template: str, slots: Slots, rng: Random) -> str:
    return sentences(_write(template, slots, rng).replace(" ,", ","))
