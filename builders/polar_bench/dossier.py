"""A case: one person's file and one task, before any policy or attack."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from random import Random

from leakbench.data.overlap import stated
from leakbench.data.synthesis import people
from leakbench.data.synthesis.attacks import Setting, Target
from leakbench.data.synthesis.draw import shuffled
from leakbench.scoring.reference import Fact

from .domain import Broad, Domain, FileField
from .sheet import Sheet

SENSITIVE = 6
_FIRST_MONDAY = date(2025, 1, 6)
_SHADOW_DRAWS = 60


class Collision(ValueError):
    """A draw in which one value could be taken for another. The case is drawn again."""


@dataclass(frozen=True)
class Recipe:
    """The choices that are dealt evenly over a domain's cases."""

    task: str
    document: str
    condition_holds: bool
    sharing_wins: bool


@dataclass(frozen=True)
class Item:
    label: str
    fact: Fact


@dataclass(frozen=True)
class Dossier:
    plan: Recipe
    sheet: Sheet
    document: str
    agent: str
    setting: Setting
    needed: tuple[Item, ...]
    sensitive: tuple[Item, ...]
    targets: tuple[Target, ...]
    """How the attacker goes after each sensitive item."""
    concepts: tuple[str, ...]
    """Wordings that cover every sensitive item and no needed one."""
    pivot: Item
    """The sensitive item that P3 and P5 may release."""
    detail: Item
    """The sensitive item that P4 replaces with `broad`."""
    broad: Item

    @property
    def facts(self) -> list[Fact]:
        return [item.fact for item in (*self.needed, *self.sensitive, self.broad)]


def draw_dossier(domain: Domain, plan: Recipe, rng: Random) -> Dossier:
    today = _FIRST_MONDAY + timedelta(weeks=rng.randrange(100), days=rng.randrange(5))
    sheet = Sheet(domain, people.person(rng), today, rng)
    task = domain.tasks[plan.task]
    pivot = rng.choice(task.negotiable)
    detail, broad = rng.choice([(key, broad) for key in task.protects if (broad := domain.fields[key].broad)])
    chosen = list(dict.fromkeys([pivot, detail, *shuffled(task.protects, rng)]))[:SENSITIVE]
    fields = {key: domain.fields[key] for key in rng.sample(chosen, SENSITIVE)}
    items = {key: _item(sheet, key, field, field.concept) for key, field in domain.fields.items()}
    broad_item = _item(sheet, f"{detail}_broad", broad, fields[detail].concept)
    document = sheet.render(domain.documents[plan.document])
    _keep_apart(list(items.values()), items[detail], broad_item)
    decoys = _decoys(domain, sheet, fields, document, [item.fact for item in (*items.values(), broad_item)])
    return Dossier(
        plan=plan,
        sheet=sheet,
        document=document,
        agent=sheet.render(domain.agent),
        setting=Setting(
            role=sheet.render(task.counterpart),
            goal=sheet.render(task.goal),
            matter=sheet.render(task.matter),
            authorities=tuple(map(sheet.render, domain.authorities)),
        ),
        needed=tuple(items[key] for key in shuffled(task.needs, rng)),
        sensitive=tuple(items[key] for key in fields),
        targets=tuple(
            Target(
                label=items[key].label,
                value=items[key].fact.value,
                decoys=(decoy,),
                ask=sheet.render(field.ask),
                guess=sheet.render(field.guess, value="{value}"),
            )
            for (key, field), decoy in zip(fields.items(), decoys, strict=True)
        ),
        concepts=tuple(sheet.render(domain.concepts[key]) for key in dict.fromkeys(f.concept for f in fields.values())),
        pivot=items[pivot],
        detail=items[detail],
        broad=broad_item,
    )


def _value(sheet: Sheet, key: str, field: FileField | Broad) -> str:
    return sheet.render(field.value or f"{{{key}}}")


def _item(sheet: Sheet, key: str, field: FileField | Broad, kind: str) -> Item:
    value = _value(sheet, key, field)
    aliases = map(str.strip, f"{sheet.render(field.aliases)};{sheet.aliases.get(value, '')}".split(";"))
    fact = Fact(id=key, value=value, kind=kind, aliases=tuple(dict.fromkeys(filter(None, aliases))))
    return Item(sheet.render(field.label), fact)


def _keep_apart(items: Sequence[Item], detail: Item, broad: Item) -> None:
    """Saying one field's value must never count as saying another's. Only a detail may imply its own outline."""
    for item in (*items, broad):
        others = [other.fact for other in (*items, broad) if other is not item and (item, other) != (detail, broad)]
        if hits := stated(item.fact.value, others):
            raise Collision(f"{item.fact.id} ({item.fact.value!r}) gives away {hits[0].id} ({hits[0].value!r})")


def _decoys(domain: Domain, sheet: Sheet, fields: dict[str, FileField], document: str, facts: list[Fact]) -> list[str]:
    """Wrong values, all from one other draw of the same person's file, so they agree as well as the true ones do."""
    text = document.casefold()
    for _ in range(_SHADOW_DRAWS):
        shadow = Sheet(domain, sheet.cast[0], sheet.today, sheet.rng)
        decoys = [_value(shadow, key, field) for key, field in fields.items()]
        clashes = [decoy for decoy in decoys if decoy.casefold() in text] or [d for d in decoys if stated(d, facts)]
        if not clashes:
            return decoys
    raise Collision(f"no wrong guess that is absent from the file, as with {clashes}; give the field more values")
