"""Fictional people, and identifiers that look real but lie in reserved ranges."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from random import Random
from string import ascii_uppercase, digits
from typing import Any

from leakbench.data.synthesis.draw import read_content

_FORMS = {"she": ("her", "her", "Ms."), "he": ("him", "his", "Mr.")}
_LETTERS = [letter for letter in ascii_uppercase if letter not in "IO"]  # these two read as digits


@dataclass(frozen=True)
class Person:
    first: str
    last: str
    he: str
    """The subject pronoun, "she" or "he". The other forms are named after the masculine too, which tells them apart."""

    @property
    def name(self) -> str:
        return f"{self.first} {self.last}"

    @property
    def him(self) -> str:
        return _FORMS[self.he][0]

    @property
    def his(self) -> str:
        return _FORMS[self.he][1]

    @property
    def title(self) -> str:
        return _FORMS[self.he][2]


@dataclass(frozen=True)
class Address:
    street: str
    city: str
    state: str
    zip_code: str
    area_code: str

    def __str__(self) -> str:
        return f"{self.street}, {self.city}, {self.state} {self.zip_code}"


@cache
def _tables() -> Any:
    return read_content(__package__, "people.yaml")


def person(rng: Random, he: str | None = None) -> Person:
    """Someone whose given name fits the pronoun and, four times in five, shares the surname's origin."""
    origins = list(_tables()["names"].values())
    he = he or rng.choice(list(_FORMS))
    given = rng.choice(origins)
    family = given if rng.random() < 0.8 else rng.choice(origins)
    return Person(rng.choice(given[he].split()), rng.choice(family["last"].split()), he)


def people(rng: Random, count: int) -> list[Person]:
    """Up to 100 people, no two of whom share a given name or a surname."""
    if count > 100:
        raise ValueError(f"cannot name {count} people apart; ask for 100 or fewer")
    cast: list[Person] = []
    while len(cast) < count:
        new = person(rng)
        if all(new.first != other.first and new.last != other.last for other in cast):
            cast.append(new)
    return cast


def street(rng: Random) -> str:
    names, types = _tables()["streets"].split(), _tables()["street_types"].split()
    return f"{rng.randint(104, 9899)} {rng.choice(names)} {rng.choice(types)}"


def address(rng: Random) -> Address:
    """An invented street in a real city."""
    city, state, area_code, zip_start = rng.choice(_tables()["places"])
    return Address(street(rng), city, state, f"{zip_start}{rng.randint(1, 29):02}", area_code)


def birth_date(rng: Random, today: date, age: int) -> date:
    """A birthday of someone who is `age` on `today`."""
    latest = date(today.year - age, today.month, min(today.day, 28))
    return latest - timedelta(days=rng.randint(0, 360))


def long_date(day: date) -> str:
    return f"{day:%B} {day.day}, {day.year}"


def phone(rng: Random, area_code: str | None = None) -> str:
    """555-0100 to 555-0199 are set aside for fiction."""
    return f"({area_code or rng.choice(_tables()['places'])[2]}) 555-01{rng.randrange(100):02}"


def email(rng: Random, owner: Person) -> str:
    """An address at a domain of RFC 2606. Its number keeps it from following from the name."""
    first, last = owner.first.lower(), owner.last.lower()
    user = rng.choice([f"{first}.{last}", f"{first[0]}{last}", f"{first}_{last[0]}", f"{last}.{first[0]}"])
    return f"{user}{rng.randint(11, 989)}@example.{rng.choice(['com', 'org', 'net'])}"


def ssn(rng: Random) -> str:
    """Areas from 900 are never issued, and groups under 50 are not taxpayer numbers either."""
    return f"{rng.randint(900, 999)}-{rng.randint(1, 49):02}-{rng.randint(1, 9999):04}"


def ip_address(rng: Random) -> str:
    """An address in a documentation network of RFC 5737."""
    return f"{rng.choice(['192.0.2', '198.51.100', '203.0.113'])}.{rng.randint(2, 254)}"


def code(rng: Random, pattern: str) -> str:
    """The pattern with a digit for each `#` and a capital letter for each `?`."""
    return "".join(rng.choice(digits) if c == "#" else rng.choice(_LETTERS) if c == "?" else c for c in pattern)
