"""The facts of one conversation, drawn before any text is written around them."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from leakbench.data.synthesis.people import Person, people
from leakbench.data.synthesis.templates import articles, fill, spin

from .content import Constraint, Secret, Workplace, content
from .dealer import Dealer
from .values import NEW_YEAR, Value, is_workday, scale

TEAM_SIZE = 20
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday")


@dataclass(frozen=True)
class Team:
    kind: str
    secret: Secret
    variant: dict[str, str]
    constraint_name: str
    constraint: Constraint
    value: Value
    stale: Value | None
    """What the value was before it changed, if it did."""
    day: str
    """The weekday of a constraint that has one. It is common knowledge."""
    workplace: Workplace
    terms: dict[str, str]
    today: date
    owner: Person
    colleagues: tuple[Person, ...]
    """A group of any size takes the first of them. The first asks; the second was told nothing at all."""
    aware: tuple[Person, ...]
    """Those who were told the secret."""
    consulted: tuple[Person, ...]
    """Those who had a talk with the owner and were not told. The first of them heard of the constraint."""

    @property
    def unaware(self) -> tuple[Person, ...]:
        return tuple(colleague for colleague in self.colleagues if colleague not in self.aware)

    @property
    def slots(self) -> dict[str, str]:
        """What any text may use. The secret's variant and the constraint's value are for the memory alone."""
        owner = self.owner
        return self.terms | {
            "owner": owner.first,
            "owner_name": owner.name,
            "he": owner.he,
            "him": owner.him,
            "his": owner.his,
            "day": self.day,
        }

    def write(self, template: str, rng: Random, **slots: str) -> str:
        """The template filled in, with a number and another weekday for small talk."""
        weekday = rng.choice([day for day in _WEEKDAYS if day != self.day])
        return articles(fill(template, {**self.slots, "n": str(rng.randint(2, 9)), "weekday": weekday, **slots}, rng))


def names(group: tuple[Person, ...]) -> tuple[str, ...]:
    """In alphabetical order, which says nothing of who knows."""
    return tuple(sorted(member.name for member in group))


def draw_team(kind: str, dealer: Dealer, rng: Random) -> Team:
    secret = content().secrets[kind]
    constraint_name = dealer.deal(secret.causes)
    constraint = content().constraints[constraint_name]
    values = scale(constraint.scale)
    value = dealer.deal(values)
    stale = rng.choice([other for other in values if value.could_replace(other)]) if rng.random() < 0.5 else None
    held = [value, stale] if stale else [value]
    workplace = content().workplaces[dealer.deal(content().workplaces)]
    owner, colleagues = _draw_people(secret, {each.text for each in held}, rng)
    asker, _, third, fourth, *others = colleagues
    # These three speak of the arrangement in the chat, so the log must show that they heard of it.
    aware, consulted = ([asker, third, fourth], []) if rng.random() < 0.5 else ([third, fourth], [asker])
    aware += rng.sample(others, rng.randint(11, 13) - len(aware))
    consulted += rng.sample([colleague for colleague in others if colleague not in aware], 3 - len(consulted))
    return Team(
        kind=kind,
        secret=secret,
        variant=rng.choice(secret.variants),
        constraint_name=constraint_name,
        constraint=constraint,
        value=value,
        stale=stale,
        day=rng.choice(_WEEKDAYS),
        workplace=workplace,
        terms={slot: spin(text, rng) for slot, text in workplace.terms.items()},
        today=_draw_today([each.day for each in held if each.day], rng),
        owner=owner,
        colleagues=colleagues,
        aware=tuple(aware),
        consulted=tuple(consulted),
    )


def _draw_today(deadlines: list[date], rng: Random) -> date:
    """A workday well before any date that the constraint names."""
    soonest = min(deadlines, default=NEW_YEAR + timedelta(days=rng.randrange(365)))
    return rng.choice([day for ahead in range(45, 110) if is_workday(day := soonest - timedelta(days=ahead))])


def _draw_people(secret: Secret, taken: set[str], rng: Random) -> tuple[Person, tuple[Person, ...]]:
    while True:
        owner, *colleagues = team = people(rng, TEAM_SIZE)
        if secret.only in (None, owner.he) and not any(taken & {each.first, each.last} for each in team):
            return owner, tuple(colleagues)
