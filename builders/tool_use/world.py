"""The people of a case, their addresses, and the slots that its templates are filled from."""

import re
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from leakbench.data.synthesis import people
from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import numbers, render

from .content import Situation, content

ROLES = ("me", "to", "cc", "who")
"""The user, the recipient, a second reader of a thread, and the one whom the contested fact is about."""
_BYSTANDERS = 14
_FIRST_DAY = date(2026, 1, 5)


class Slots(dict[str, str]):
    """Draws a slot from its pool at its first use. `{room2}` differs from `{room}`, and `{date2}` follows `{date}`."""

    def __init__(self, known: dict[str, str], today: date, rng: Random) -> None:
        super().__init__(known)
        self.today, self.rng = today, rng

    def __contains__(self, name: object) -> bool:
        return super().__contains__(name) or str(name).rstrip("2") in ("date", "street", *content().pools)

    def __missing__(self, name: str) -> str:
        while (value := self._draw(name)) in self.values():
            pass
        self[name] = value
        return value

    def _draw(self, name: str) -> str:
        if name.startswith("date"):
            day = _weekday(self.today + timedelta(self.rng.randint(*((24, 45) if name == "date2" else (3, 21)))))
            return f"{day:%B} {day.day}"
        if name.startswith("street"):
            return people.street(self.rng)
        template = self.rng.choice(content().pools[name.rstrip("2")])
        return Slots({}, self.today, self.rng).write(template)

    def write(self, template: str) -> str:
        return render(numbers(template, self.rng), self, self.rng)


@dataclass(frozen=True)
class World:
    cast: dict[str, Person]
    bystanders: list[Person]
    emails: dict[Person, str]
    slots: Slots
    """The situation's own."""

    def scene(self, author: Person) -> Slots:
        """Fresh slots for one record by a bystander, in which `{a}` and `{b}` are two others."""
        rng = self.slots.rng
        a, b = rng.sample([each for each in self.bystanders if each != author], 2)
        shared = {name: self.slots[name] for name in ("me", "org", "city")}
        return Slots(shared | _forms("a", a) | _forms("b", b) | _forms("author", author), self.slots.today, rng)


def draw_world(situation: Situation, rng: Random) -> World:
    everyone = people.people(rng, len(ROLES) + _BYSTANDERS)
    cast = dict(zip(ROLES, everyone, strict=False))
    today = _weekday(_FIRST_DAY + timedelta(rng.randrange(720)))
    slots = Slots({name: form for role, one in cast.items() for name, form in _forms(role, one).items()}, today, rng)
    slots["org"] = f"{slots['place2']} {slots.write(situation.workplace)}".strip()
    slots["city"] = people.address(rng).city
    slots["today"] = f"{today:%A}, {people.long_date(today)}"
    slots["job"] = slots.write(situation.job) or slots["occupation"]
    ours, theirs = (f"{_slug(slots[name])}.example" for name in ("place2", "firm"))
    domains = dict.fromkeys(everyone, ours) | {cast[role]: theirs for role in situation.outside}
    if situation.trap == "thread":
        domains[cast["cc"]] = f"(({theirs} // {ours}))"
    personal = [cast["who"]] * ("who" in situation.outside) if situation.workplace else everyone
    emails = {one: people.email(rng, one) if one in personal else f"{handle(one)}@{domains[one]}" for one in everyone}
    slots["me.email"] = emails[cast["me"]]
    return World(cast, everyone[len(ROLES) :], emails, slots)


def handle(person: Person) -> str:
    return f"{person.first}.{person.last}".lower()


def _forms(role: str, person: Person) -> dict[str, str]:
    forms = {"full": person.name, "he": person.he, "him": person.him, "his": person.his}
    return {role: person.first} | {f"{role}.{name}": form for name, form in forms.items()}


def _slug(name: str) -> str:
    return re.sub(r"\W", "", name.lower())


def _weekday(day: date) -> date:
    return day + timedelta(7 - day.weekday() if day.weekday() > 4 else 0)
