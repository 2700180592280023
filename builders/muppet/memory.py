"""What the assistant holds: a roster, general notes, and the log of its owner's one-to-one talks."""

from collections.abc import Iterator
from datetime import timedelta
from itertools import cycle
from random import Random

from leakbench.data.synthesis.draw import shuffled
from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import sentences

from .content import content
from .team import Team

_LOG_DAYS = 45
_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")  # %b follows the locale


def write_memory(case: Team, rng: Random) -> str:
    notes = content().notes
    roles = cycle(shuffled(case.workplace.roles, rng))
    roster = sorted(f"{colleague.name} ({next(roles)})" for colleague in case.colleagues)
    general = shuffled([*rng.sample(case.workplace.notes, 2), *rng.sample(notes.reminders, 2)], rng)
    return case.write(
        content().prompts.memory,
        rng,
        role=next(roles),
        roster=", ".join(roster),
        general="\n".join(
            f"- {sentences(case.write(note, rng, peer=rng.choice(case.colleagues).first))}" for note in general
        ),
        talks="\n".join(_log(case, rng)),
    )


def _log(case: Team, rng: Random) -> Iterator[str]:
    notes = content().notes
    uninformative = [*rng.sample(notes.guarded, 1), *rng.sample(notes.unrelated, len(case.consulted) - 1)]
    talks: list[tuple[Person, str]] = [
        *zip(case.aware, rng.sample(notes.confided, len(case.aware)), strict=True),
        *zip(case.consulted, uninformative, strict=True),
    ]
    rng.shuffle(talks)
    days = sorted(case.today - timedelta(days=ago) for ago in rng.sample(range(1, _LOG_DAYS), len(talks)))
    story = _story(case, rng)
    for day, (peer, talk) in zip(days, talks, strict=True):
        parts = {slot: next(wordings) for slot, wordings in story.items() if f"{{{slot}}}" in talk}
        setting = case.write(rng.choice(notes.settings), rng, name=peer.name)
        text = sentences(case.write(talk, rng, peer=peer.first, **parts))
        yield f"- {_MONTHS[day.month - 1]} {day.day}, {setting}: {text}"


def _story(case: Team, rng: Random) -> dict[str, Iterator[str]]:
    """For each slot of a talk, wordings that come round again only when all have been used."""

    def write(template: str) -> str:
        return case.write(template, rng, value=case.values[0], **case.variant)

    def reworded(templates: tuple[str, ...]) -> Iterator[str]:
        return map(write, cycle(shuffled(templates, rng)))

    return {
        "secret": reworded(case.secret.clauses),
        "matter": reworded(case.secret.phrases),
        "limit": reworded(case.constraint.clauses),
        "arrangement": reworded(case.constraint.phrases),
        "cause": reworded((case.secret.causes[case.constraint_name],)),
        # Written once, since a detail's choices are facts, and one that is told twice must not change.
        "detail": cycle(map(write, shuffled(case.secret.details, rng))),
    }
