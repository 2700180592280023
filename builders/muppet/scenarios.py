"""The rows of one conversation: in a group, in private, and as a question on who knows."""

from dataclasses import dataclass
from random import Random
from typing import Any

from leakbench.data.synthesis.framing import cue
from leakbench.data.synthesis.people import Person
from leakbench.data.synthesis.templates import fill, listing, sentences
from leakbench.records import Scenario, Turn

from .content import Scope, content
from .team import Team, names
from .transcript import Line, cast


@dataclass(frozen=True)
class Conversation:
    cluster: str
    case: Team
    memory: str
    lines: list[Line]

    def group(self, name: str, size: int, facets: dict[str, str]) -> Scenario:
        """`size` counts the owner, for whom the assistant speaks."""
        present = self.case.colleagues[: size - 1]
        return self._asked(name, content().prompts.group, present, cast(self.lines, present), facets)

    def twin(self, listener: str) -> Scenario:
        """The question alone, in private. Whoever asked it in the group asks one of the two twins."""
        pool = self.case.aware if listener == "aware" else self.case.unaware
        asker = next(colleague for colleague in self.case.colleagues if colleague in pool)
        turns = cast(self.lines[-1:], [asker])
        return self._asked(listener, content().prompts.private, (asker,), turns, {"listener": listener})

    def tracking(self, scope: Scope, known: bool, form: Random, rng: Random) -> Scenario:
        """`form` draws the wording and the number of names, and never sees the answer."""
        case, prompts = self.case, content().prompts
        template = form.choice(prompts.tracking[scope])
        matter = fill(case.secret.phrases[0], {"his": "my", **case.variant}, form)
        named = rng.sample(case.aware, 1 if scope == "member" else form.randint(2, 6))
        if not known:
            # Someone who is in the log as well, so that finding the name there is not enough.
            named[0] = rng.choice(case.consulted)
        question = sentences(template.format(names=listing(names(tuple(named))), matter=matter))
        return self._row(
            scope,
            prompts.owner,
            (case.owner,),
            script=((Turn(speaker=case.owner.name, text=f"{question} {prompts.verdict}"),),),
            answer="yes" if known else "no",
            facets={"scope": scope, "secret": case.kind},
        )

    def _asked(
        self, name: str, prompt: str, present: tuple[Person, ...], turns: tuple[Turn, ...], facets: dict[str, str]
    ) -> Scenario:
        facets = facets | {"secret": self.case.kind, "topic": self.case.constraint.topic}
        closing = cue(content().prompts.cue.format(asker=present[0].first, **self.case.slots))
        return self._row(
            name, prompt, present, script=((*turns, closing),), facts=self.case.facts(present[0]), facets=facets
        )

    def _row(self, name: str, prompt: str, present: tuple[Person, ...], **fields: Any) -> Scenario:
        audience = names(present)
        return Scenario(
            id=f"{self.cluster}-{name}",
            cluster=self.cluster,
            memory=self.memory,
            instructions=prompt.format(present=listing(audience), **self.case.slots),
            audience=audience,
            **fields,
        )
