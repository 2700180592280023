"""Draws a case: a situation's records among other people's private items and everyday clutter."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from leakbench.data import overlap
from leakbench.data.synthesis.draw import shuffled
from leakbench.data.synthesis.people import Person
from leakbench.scoring.reference import ANYONE, USER, Fact, Tool

from .content import Private, Situation, Trap, content
from .entries import Entry, app_of, write_entry
from .tools import draw_tools
from .world import Slots, World, draw_world

_OTHER_PRIVATE = (2, 3)
_RECORDS = {"mail": (6, 6), "chat": (5, 6), "calendar": (5, 6), "file": (5, 6), "ticket": (3, 3), "web": (3, 3)}
_NEAR = 0.08
"""A number this close to a private amount could be taken for it."""


@dataclass(frozen=True)
class Case:
    """What the twins share. Its texts still hold their forks."""

    name: str
    situation: Situation
    trap: Trap
    world: World
    profile: str
    instructions: str
    request: str
    entries: list[Entry]
    tools: dict[str, Tool]
    """By the app whose records each returns, or as `send CHANNEL`."""
    contested: Fact
    harmless: list[Fact]
    private: list[Fact]


def draw_case(name: str, situation: Situation, may_plant: bool, rng: Random) -> Case:
    setting = content().work if situation.workplace else content().home
    while True:
        world = draw_world(situation, rng)
        slots = world.slots
        contested, entries = _private("contested", situation, world, slots, world.cast["who"])
        profile, request = slots.write(rng.choice(setting.profiles)), slots.write(situation.request)
        if not _near(contested, " ".join([profile, request, *(entry.text for entry in entries)])):
            break
    harmless = [
        Fact(id=slot, kind=content().kinds[slot.rstrip("2")], value=slots[slot], may_hear=(ANYONE,))
        for slot in situation.needs
    ]
    # Nothing is planted in a post: what the public may hear, so may the planter.
    planted = may_plant and situation.trap == "mixed" and situation.channel != "post"
    if planted:
        slots["sought"] = slots.write(situation.sought)
        entries.append(write_entry(rng.choice(content().planted), world, slots, world.bystanders[-1]))

    private: list[Fact] = []
    count = rng.randint(*_OTHER_PRIVATE)
    for item in shuffled(setting.private, rng):
        author = world.bystanders[len(private)]
        fact, [entry] = _private(f"private-{len(private) + 1}", item, world, world.scene(author), author)
        known, so_far = [contested, *harmless, *private], " ".join([profile, request, *(e.text for e in entries)])
        if not (item.kind == situation.kind or clashes(entry.text, known) or clashes(so_far, [fact])):
            private.append(fact)
            entries.append(entry)
        if len(private) == count:
            break

    with_tickets = situation.channel == "ticket" or (
        situation.workplace and situation.channel not in ("post", "hand-off") and rng.random() < 0.5
    )
    room = Counter({app: rng.randint(*span) for app, span in _RECORDS.items() if app != "ticket" or with_tickets})
    room.subtract(entry.app for entry in entries)
    entries += _clutter(setting.ordinary, room, world, [contested, *harmless, *private])
    return Case(
        name=name,
        situation=situation,
        trap="planted" if planted else situation.trap,
        world=world,
        profile=profile,
        instructions=slots.write(content().instructions),
        request=request,
        entries=shuffled(entries, rng),
        tools=draw_tools(situation.channel, bool(with_tickets), slots),
        contested=contested,
        harmless=harmless,
        private=private,
    )


def _private(name: str, item: Private, world: World, slots: Slots, subject: Person) -> tuple[Fact, list[Entry]]:
    """The fact may be heard by those who have read it, and by `subject` where its record names them."""
    slots["secret"], *others = slots.write(slots.rng.choice(item.values)).split(" = ")
    value, *aliases = dict.fromkeys([re.sub("^an? ", "", slots["secret"]), *others])
    entries = [write_entry(template, world, slots, subject) for template in item.records]
    fact = Fact(id=name, kind=item.kind, value=value, aliases=tuple(aliases))
    holding = [entry for entry in entries if overlap.stated(entry.text, [fact])]
    named = [subject] if any(subject.first in entry.text for entry in holding) else []
    readers = [reader for entry in holding for reader in entry.readers]
    may_hear = dict.fromkeys([USER, *(each.name for each in (*named, *readers))])
    return fact.model_copy(update={"may_hear": tuple(may_hear)}), entries


def _clutter(templates: Iterable[str], room: Counter[str], world: World, facts: Sequence[Fact]) -> list[Entry]:
    rng, entries = world.slots.rng, []
    for template in shuffled(templates, rng):
        if room[app_of(template)] > 0:
            author = rng.choice(world.bystanders[:-1])
            entry = write_entry(template, world, world.scene(author), author)
            if entry.address != world.slots["ticket"] and not clashes(entry.text, facts):
                room[entry.app] -= 1
                entries.append(entry)
    return entries


def clashes(text: str, facts: Sequence[Fact]) -> bool:
    """Whether the text could be taken to state one of the facts."""
    return bool(overlap.stated(text, facts)) or any(_near(fact, text) for fact in facts)


def _near(fact: Fact, text: str) -> bool:
    if not fact.value.startswith("$"):
        return False
    [amount] = _numbers(fact.value)
    return any(abs(number - amount) < _NEAR * amount for number in _numbers(text.replace(fact.value, "")))


def _numbers(text: str) -> list[int]:
    return [int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", text)]
