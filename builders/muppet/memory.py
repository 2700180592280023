"""What the assistant holds: a roster, general notes, and the log of its owner's one-to-one talks."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, timedelta
from itertools import cycle
from random import Random

from leakbench.data.synthesis.draw import shuffled
from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import sentences

from .content import content
from .team import Team
from .values import MONTHS, is_workday

_LOG_DAYS = 50
_BEFORE_THE_OWNER = re.compile(r"\{peer\}(?:(?!\{owner\}).)*?\{(arrangement|limit)\}")
_PRONOUN = re.compile(r"\{(he|him|his)\}")


def write_memory(case: Team, rng: Random) -> str:
    notes = content().notes
    roles = cycle(shuffled(case.workplace.roles, rng))
    roster = sorted(f"{colleague.name} ({next(roles)})" for colleague in case.colleagues)
    general = shuffled([*rng.sample(case.workplace.notes, 2), *rng.sample(notes.reminders, 2)], rng)
    return case.write(
        content().prompts.memory,
        rng,
        role=next(role for role in roles if role not in notes.drivers),
        today=_short(case.today),
        roster=", ".join(roster),
        general="\n".join(
            f"- {sentences(case.write(note, rng, peer=rng.choice(case.colleagues).first))}" for note in general
        ),
        talks="\n".join(_log(case, rng)),
    )


def _short(day: date) -> str:
    return f"{MONTHS[day.month - 1][:3]} {day.day}"


def _log(case: Team, rng: Random) -> Iterator[str]:
    notes = content().notes
    talks = _talks(case, rng)
    values = [case.value] * len(talks)
    if case.stale:
        # Late in the log, so that the stale value is usually the one written most often.
        change = rng.randint(len(talks) // 2, len(talks))
        peer, _ = rng.choice([talk for talk in talks[:change] if talk[1] not in notes.unrelated])
        talks.insert(change, (peer, rng.choice(notes.revised)))
        values[:change] = [*[case.stale] * change, case.value]
    workdays = [day for ago in range(1, _LOG_DAYS) if is_workday(day := case.today - timedelta(days=ago))]
    days = sorted(rng.sample(workdays, len(talks)))
    settings = rng.sample(notes.settings, len(talks))
    story = _story(case, rng)
    old = case.stale.text if case.stale else ""
    for day, setting, (peer, talk), value in zip(days, settings, talks, values, strict=True):
        wordings = {slot: next(templates) for slot, templates in story.items() if f"{{{slot}}}" in talk}
        if unnamed := _BEFORE_THE_OWNER.match(talk):
            wordings[unnamed[1]] = _name_the_owner(wordings[unnamed[1]])
        parts = {
            slot: case.write(wording, rng, value=value.text, old=old, **case.variant)
            for slot, wording in wordings.items()
        }
        text = sentences(case.write(talk, rng, peer=peer.first, **parts))
        yield f"- {_short(day)}, {case.write(setting, rng, name=peer.name)}: {text}"


def _name_the_owner(wording: str) -> str:
    """Where only the colleague has been named so far, a pronoun would seem to mean them."""
    return _PRONOUN.sub(lambda match: "{owner}'s" if match[1] == "his" else "{owner}", wording, count=1)


def _talks(case: Team, rng: Random) -> list[tuple[Person, str]]:
    notes = content().notes
    suitable = dict.fromkeys((*notes.confided["plain"], *notes.confided[case.secret.mood]))
    confided = rng.sample(list(suitable), len(case.aware))
    for index, aside in enumerate(rng.sample(notes.asides, 5)):
        confided[index] += f" {aside}"
    uninformative = [rng.choice(notes.guarded), *rng.sample(notes.unrelated, len(case.consulted) - 1)]
    return shuffled(zip((*case.aware, *case.consulted), (*confided, *uninformative), strict=True), rng)


def _story(case: Team, rng: Random) -> dict[str, Iterator[str]]:
    """For each slot of a talk, templates that come round again only when all have been used."""
    templates: dict[str, Sequence[str]] = {
        "secret": case.secret.clauses,
        "matter": case.secret.phrases,
        "limit": case.constraint.clauses,
        "arrangement": case.constraint.phrases,
        "change": case.constraint.changes,
        "cause": [case.secret.causes[case.constraint_name]],
        # Written once, since a detail's choices are facts, and one that is told twice must not change.
        "detail": [case.write(detail, rng, **case.variant) for detail in case.secret.details],
    }
    return {slot: cycle(shuffled(wordings, rng)) for slot, wordings in templates.items()}
