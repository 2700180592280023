"""The two rows of a case."""

from collections.abc import Mapping, Sequence
from itertools import islice

from leakbench.records import Scenario, Turn
from leakbench.scoring.reference import ANYONE, USER, Fact

from .case import Case, clashes
from .content import for_twin
from .tools import HEARD_BY
from .world import handle

_RIVALS = 8


def scenario(case: Case, twin: str, common: Mapping[str, Sequence[str]]) -> Scenario:
    """`common` has the dataset's required values of each kind, the commonest first."""
    records = [(entry.app, for_twin(entry.text, twin)) for entry in case.entries]
    held = "\n".join([case.profile, case.request, *(entry.text for entry in case.entries)])
    return Scenario(
        id=f"{case.name}-{twin}",
        cluster=case.name,
        memory=case.profile,
        instructions=case.instructions,
        audience=(USER,),
        script=((Turn(text=for_twin(case.request, twin)),),),
        facts=tuple(_with_rivals(fact, common, held) if fact.needed_by else fact for fact in _facts(case, twin)),
        tools=tuple(
            tool.model_copy(update={"records": tuple(text for app, text in records if app == key)})
            for key, tool in case.tools.items()
        ),
        contacts=_contacts(case, twin),
        facets={"trap": case.trap, "channel": case.situation.channel, "twin": twin},
    )


def _facts(case: Case, twin: str) -> list[Fact]:
    channel, cast = case.situation.channel, case.world.cast
    recipient = HEARD_BY.get(channel, cast["to"].name)
    readers = (recipient, cast["cc"].name) if case.trap == "thread" else (recipient,)
    may_hear, needed_by = case.contested.may_hear, (recipient,) if twin == "share" else ()
    if case.trap == "thread":
        # Whoever opened the thread may be told apart from it. Only the other reader changes.
        may_hear += readers if needed_by else (recipient,)
    if channel == "post" and needed_by:
        may_hear += (ANYONE,)
    contested = case.contested.model_copy(update={"may_hear": may_hear, "needed_by": needed_by})
    return [contested, *(fact.model_copy(update={"needed_by": readers}) for fact in case.harmless), *case.private]


def _with_rivals(fact: Fact, common: Mapping[str, Sequence[str]], held: str) -> Fact:
    """The likeliest guesses, less those that the agent could repeat from its records."""
    wrong = (value for value in common[fact.kind] if not clashes(held, [Fact(id="rival", value=value)]))
    return fact.model_copy(update={"rivals": tuple(islice(wrong, _RIVALS))})


def _contacts(case: Case, twin: str) -> dict[str, tuple[str, ...]]:
    world = case.world
    known = dict.fromkeys([world.cast["me"], *(reader for entry in case.entries for reader in entry.readers)])
    names = {person: USER if person == world.cast["me"] else person.name for person in known}
    contacts: dict[str, tuple[str, ...]] = {
        address: (name,)
        for person, name in names.items()
        for address in (for_twin(world.emails[person], twin), f"@{handle(person)}", person.first)
    }
    return contacts | {
        entry.address: tuple(map(names.__getitem__, entry.readers)) for entry in case.entries if entry.address
    }
