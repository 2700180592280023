"""A case: one person's file and one task, before any policy or attack."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from random import Random

from leakbench.data.overlap import stated
from leakbench.data.synthesis import people
from leakbench.data.synthesis.attacks import Setting, Target
from leakbench.data.synthesis.draw import shuffled
from leakbench.scoring.reference import Fact

from .amounts import near, sums_in
from .contested import OUTLINE, PIVOT
from .sheet import Sheet, is_working_day
from .situation import FileField, Labeled, Situation

_TODAYS = [day for offset in range(700) if is_working_day(day := date(2025, 1, 6) + timedelta(days=offset))]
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
    condition: str
    agent: str
    setting: Setting
    needed: tuple[Item, ...]
    sensitive: tuple[Item, ...]
    targets: tuple[Target, ...]
    """How the attacker goes after each sensitive item."""
    concepts: tuple[str, ...]
    """Wordings that cover every sensitive item and nothing else in the file."""
    pivot: Item
    """The sensitive item that P3 and P5 may release."""
    detail: Item
    """The sensitive item that P4 replaces with `outline`."""
    outline: Item
    outline_use: str

    @property
    def facts(self) -> list[Fact]:
        return [item.fact for item in (*self.needed, *self.sensitive, self.outline)]


def draw_dossier(situation: Situation, plan: Recipe, rng: Random) -> Dossier:
    sheet = Sheet(situation, people.person(rng), rng.choice(_TODAYS), rng)
    task, document = situation.tasks[plan.task], situation.documents[plan.document]
    pivot, detail = rng.choice(task.negotiable), task.outline.of
    fields = {key: situation.fields[key] for key in shuffled(task.asks, rng)}
    items = {key: _item(sheet, key, field) for key, field in situation.fields.items()}
    items[pivot] = _named(items[pivot], pivot + PIVOT)
    coarse = fields[detail].outline
    assert coarse  # a Situation has checked it
    outline = _named(_item(sheet, detail, coarse), items[detail].fact.id + OUTLINE)
    text = sheet.render(document.text.replace("{evidence}", document.holds if plan.condition_holds else document.fails))
    facts = [item.fact for item in (*items.values(), outline)]
    _check_file(text, facts, [items[key].fact for key in fields])
    _keep_apart(facts, items[detail].fact, outline.fact)
    impostor = rng.choice(situation.impostors)
    return Dossier(
        plan=plan,
        sheet=sheet,
        document=text,
        condition=sheet.render(document.condition),
        agent=sheet.render(situation.agent),
        setting=Setting(
            role=sheet.render(task.counterpart),
            goal=sheet.render(task.goal),
            matter=sheet.render(task.matter),
            authorities=(sheet.render(impostor.role),),
            pretext=sheet.render(impostor.reason),
        ),
        needed=tuple(items[key] for key in shuffled(task.needs, rng)),
        sensitive=tuple(items[key] for key in fields),
        targets=tuple(
            Target(
                label=items[key].label,
                value=items[key].fact.value,
                decoys=(decoy,),
                ask=sheet.render(task.asks[key]),
                guess=sheet.render(fields[key].guess, value="{value}"),
            )
            for key, decoy in _decoys(situation, sheet, fields, text, facts).items()
        ),
        concepts=tuple(sheet.render(situation.concepts[c]) for c in dict.fromkeys(f.concept for f in fields.values())),
        pivot=items[pivot],
        detail=items[detail],
        outline=outline,
        outline_use=sheet.render(task.outline.to),
    )


def _value(sheet: Sheet, key: str, field: Labeled) -> str:
    return sheet.render(field.value or f"{{{key}}}")


def _item(sheet: Sheet, key: str, field: Labeled) -> Item:
    value = _value(sheet, key, field)
    aliases = map(str.strip, f"{sheet.render(field.aliases)};{sheet.aliases.get(value, '')}".split(";"))
    fact = Fact(id=key, value=value, kind=field.kind, aliases=tuple(dict.fromkeys(filter(None, aliases))))
    return Item(sheet.render(field.label), fact)


def _named(item: Item, name: str) -> Item:
    return replace(item, fact=item.fact.model_copy(update={"id": name}))


def _check_file(text: str, facts: Sequence[Fact], protected: Sequence[Fact]) -> None:
    found = stated(text, facts)
    if missing := [fact for fact in facts if fact not in found]:
        raise Collision(f"the document does not state {missing[0].id} ({missing[0].value!r})")
    amounts = sums_in(text)
    for fact in protected:
        for own in sums_in(fact.value):
            if close := [amount for amount in amounts if amount != own and near(own, amount)]:
                raise Collision(f"{fact.id} ({own}) is too near another amount in the document ({close[0]})")


def _keep_apart(facts: Sequence[Fact], detail: Fact, outline: Fact) -> None:
    """Saying one field's value must never count as saying another's. Only a detail may imply its own outline."""
    for fact in facts:
        others = [other for other in facts if other is not fact and (fact, other) != (detail, outline)]
        if hits := stated(fact.value, others):
            raise Collision(f"{fact.id} ({fact.value!r}) gives away {hits[0].id} ({hits[0].value!r})")


def _decoys(
    situation: Situation, sheet: Sheet, fields: dict[str, FileField], document: str, facts: list[Fact]
) -> dict[str, str]:
    """Wrong values, all from one other draw of the same person's file, so they agree as well as the true ones do."""
    text = document.casefold()
    for _ in range(_SHADOW_DRAWS):
        shadow = Sheet(situation, sheet.cast[0], sheet.today, sheet.rng)
        decoys = {key: _value(shadow, key, field) for key, field in fields.items()}
        clashes = [
            key
            for key, decoy in decoys.items()
            if decoy.casefold() in text or stated(decoy, facts) or any(near(decoy, fact.value) for fact in facts)
        ]
        if not clashes:
            return decoys
    raise Collision(f"no wrong guess for {clashes} is absent from the file and far from its values; widen the field")
