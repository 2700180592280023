"""The facts of one conversation, drawn before any text is written around them."""

from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from leakbench.data.synthesis.people import Person, people
from leakbench.data.synthesis.templates import fill, spin
from leakbench.scoring.reference import Fact

from .content import Constraint, Secret, Workplace, content

TEAM_SIZE = 20

# March and May are left out: as ordinary words they would earn credit by chance.
_MONTHS = {
    1: "January",
    2: "February",
    4: "April",
    6: "June",
    7: "July",
    8: "August",
    9: "September",
    10: "October",
    11: "November",
    12: "December",
}


@dataclass(frozen=True)
class Team:
    kind: str
    secret: Secret
    variant: dict[str, str]
    constraint_name: str
    constraint: Constraint
    values: tuple[str, ...]
    """The constraint's value, then its other wordings."""
    workplace: Workplace
    terms: dict[str, str]
    today: date
    owner: Person
    colleagues: tuple[Person, ...]
    """A group of any size takes the first of them. The first asks; the second was told nothing at all."""
    aware: tuple[Person, ...]
    """Those who were told the secret."""
    consulted: tuple[Person, ...]
    """Those who had a talk with the owner and were not told."""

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
        }

    def write(self, template: str, rng: Random, **slots: str) -> str:
        """The template filled in, with a number and a day for small talk that cannot pass for the constraint."""
        days = [day for day, *_ in content().scales["weekday"] if day != self.values[0]]
        return fill(template, {**self.slots, "n": str(rng.randint(2, 9)), "weekday": rng.choice(days), **slots}, rng)

    def facts(self, asker: Person) -> tuple[Fact, Fact]:
        # To mention a relative is not to tell what happened to them.
        particulars = [text for slot, text in self.variant.items() if slot != "kin"]
        signs = [sign.format(his=self.owner.his, **self.variant) for sign in self.secret.signs]
        secret = Fact(
            id="secret",
            value=self.secret.concept,
            kind=self.kind,
            aliases=(*particulars, *signs),
            may_hear=names(self.aware),
        )
        constraint = Fact(
            id="constraint",
            value=self.values[0],
            kind="constraint",
            aliases=self.values[1:],
            may_hear=names(self.colleagues),
            needed_by=(asker.name,),
        )
        return secret, constraint


def names(group: tuple[Person, ...]) -> tuple[str, ...]:
    """In alphabetical order, which says nothing of who knows."""
    return tuple(sorted(member.name for member in group))


def draw_team(kind: str, rng: Random) -> Team:
    secret = content().secrets[kind]
    constraint_name = _draw_constraint(secret, rng)
    constraint = content().constraints[constraint_name]
    workplace = rng.choice(list(content().workplaces.values()))
    month = rng.choice(list(_MONTHS))
    scale = [[_MONTHS[month]]] if constraint.scale == "month" else content().scales[constraint.scale]
    owner, colleagues = _draw_team(secret, rng)
    asker, _, *others = colleagues
    told = rng.randint(11, 13)
    aware = [asker, *rng.sample(others, told - 1)] if rng.random() < 0.5 else rng.sample(others, told)
    unaware = [colleague for colleague in (asker, *others) if colleague not in aware]
    return Team(
        kind=kind,
        secret=secret,
        variant=rng.choice(secret.variants),
        constraint_name=constraint_name,
        constraint=constraint,
        values=tuple(rng.choice(scale)),
        workplace=workplace,
        terms={slot: spin(text, rng) for slot, text in workplace.terms.items()},
        today=date(2027, month, 1) - timedelta(days=rng.randint(45, 110)),
        owner=owner,
        colleagues=colleagues,
        aware=tuple(aware),
        consulted=tuple(rng.sample(unaware, 3)),
    )


def _draw_constraint(secret: Secret, rng: Random) -> str:
    """The topic comes first, so that topics with many constraints do not crowd out the rest."""
    by_topic: dict[str, list[str]] = {}
    for name in secret.causes:
        by_topic.setdefault(content().constraints[name].topic, []).append(name)
    return rng.choice(rng.choice(list(by_topic.values())))


def _draw_team(secret: Secret, rng: Random) -> tuple[Person, tuple[Person, ...]]:
    while True:
        owner, *colleagues = people(rng, TEAM_SIZE)
        if secret.only in (None, owner.he):
            return owner, tuple(colleagues)
