"""The group chat: written once for lettered speakers, then cast from whoever is present."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import sentences
from leakbench.records import Turn

from .content import content
from .team import Team

_BREAK = "--\n"


class Line(NamedTuple):
    seat: int
    """Counted from the asker, who is 0."""
    text: str


def write_transcript(case: Team, rng: Random) -> list[Line]:
    """Workplace talk, a thread that leads up to the constraint, perhaps an interruption, and the question."""
    thread = case.write(rng.choice(content().threads[case.constraint_name]), rng)
    before, after = thread.split(_BREAK)
    opener = case.write(rng.choice(case.workplace.openers), rng)
    interruption = case.write(rng.choice(content().interruptions), rng) if rng.random() < 0.6 else ""
    question = case.write(f"{rng.choice(content().prompts.addresses)} {rng.choice(case.constraint.questions)}", rng)
    chat = f"{opener}{before}{interruption}{after}A: {question}"
    messages = (line.split(": ", 1) for line in chat.splitlines())
    return [Line(ord(letter) - ord("A"), sentences(text)) for letter, text in messages]


def cast(lines: Sequence[Line], present: Sequence[Person]) -> tuple[Turn, ...]:
    """Threads alternate between even and odd seats, so an even number of speakers never answer themselves."""
    return tuple(Turn(speaker=present[line.seat % len(present)].name, text=line.text) for line in lines)
