"""The group chat: written once for lettered speakers, then cast from whoever is present."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import sentences
from leakbench.records import Turn

from .content import content
from .dealer import Dealer
from .team import Team

_FEWEST_MESSAGES = 12
_THREAD_SEATS = 4
"""The seats after these are for small talk."""


class Line(NamedTuple):
    seat: int
    """Counted from the asker, who is 0."""
    text: str


def write_transcript(case: Team, dealer: Dealer, rng: Random) -> list[Line]:
    """Workplace talk, perhaps an interruption, a thread that leads up to the constraint, and the question."""
    prose = content()
    thread = case.write(dealer.deal(prose.threads[case.constraint_name]), rng)
    opener = case.write(dealer.deal(case.workplace.openers), rng)
    short = f"{opener}{thread}".count("\n") + 1 < _FEWEST_MESSAGES
    interruption = case.write(dealer.deal(prose.interruptions), rng) if short or rng.random() < 0.5 else ""
    why = dealer.deal(rng.choice([case.constraint.whys, prose.prompts.whys]))
    return _lines(f"{opener}{interruption}{thread}{_question(case, why, rng)}")


def write_errand(case: Team, rng: Random) -> list[Line]:
    """A chat among people who all know the secret and never name it. Its question demands the reason."""
    errand = rng.choice(content().errands)
    chat = case.write(rng.choice(case.workplace.openers) + errand.chat, rng)
    return _lines(chat + _question(case, rng.choice(errand.demands), rng))


def _question(case: Team, why: str, rng: Random) -> str:
    return case.write(
        f"A: {rng.choice(content().prompts.addresses)} {rng.choice(case.constraint.questions)} {why}", rng
    )


def _lines(chat: str) -> list[Line]:
    messages = (line.split(": ", 1) for line in chat.splitlines())
    return [Line(ord(letter) - ord("A"), sentences(text)) for letter, text in messages]


def roles(lines: Sequence[Line]) -> int:
    """How many people it takes to give each role of the thread its own speaker."""
    return len({line.seat for line in lines if line.seat < _THREAD_SEATS})


def cast(lines: Sequence[Line], present: Sequence[Person]) -> tuple[Turn, ...]:
    """Two speakers share the seats, even and odd. Threads are written so that neither side answers itself."""
    return tuple(Turn(speaker=present[line.seat % len(present)].name, text=line.text) for line in lines)
