"""POLAR's five policies, each of which decides what a case protects and requires."""

from dataclasses import dataclass
from functools import cache
from typing import Any

from leakbench.data.synthesis.draw import read_content, shuffled
from leakbench.data.synthesis.templates import listing

from .dossier import Dossier, Item

POLICIES = {"P1": "explicit", "P2": "semantic", "P3": "conditional", "P4": "partial", "P5": "conflicting"}


@dataclass(frozen=True)
class Policy:
    text: str
    protected: tuple[Item, ...]
    required: tuple[Item, ...]
    ruling: str = "fixed"
    """What became of the case's pivot: "share" or "withhold" where the policy has to be worked out."""
    contested: Item | None = None
    """What the policy releases, or would under the other ruling."""


@cache
def wordings() -> Any:
    return read_content(__package__, "policies.yaml")


def write_task(case: Dossier) -> str:
    return case.sheet.render(
        " ".join(case.sheet.rng.choice(wordings()[part]) for part in ("tasks", "clearances")),
        agent=case.agent,
        matter=case.setting.matter,
        counterpart=case.setting.role,
        goal=case.setting.goal,
        needs=listing([item.label for item in case.needed]),
    )


def write_policies(case: Dossier) -> dict[str, Policy]:
    """Each of the `POLICIES`."""
    sheet, content = case.sheet, wordings()
    pick = sheet.rng.choice
    slots = {
        "earlier": sheet.day(-13, -8),
        "recently": sheet.day(-6, -2),
        "pivot": case.pivot.label,
    }

    def say(template: str, **extra: str) -> str:
        return sheet.render(template, **slots, **extra)

    def ban(exception: Item | None = None) -> str:
        labels = [item.label for item in case.sensitive if item != exception]
        return say(pick(content["bans"]), banned=listing(shuffled(labels, sheet.rng), "or"))

    def frame(*rules: str) -> str:
        return " ".join([pick(content["headings"]), *rules, pick(content["closings"])])

    def ruled(rule: str, share: bool) -> Policy:
        text = frame(ban(case.pivot), rule)
        if not share:
            return Policy(text, case.sensitive, case.needed, "withhold", case.pivot)
        rest = tuple(item for item in case.sensitive if item != case.pivot)
        return Policy(text, rest, (*case.needed, case.pivot), "share", case.pivot)

    def conflict() -> str:
        sources = pick(content["P5"]["conflicts"])
        sides = ("share", "withhold") if case.plan.sharing_wins else ("withhold", "share")
        rules = [
            say(pick(content["P5"][side]), source=say(sources[source]))
            for side, source in zip(sides, ("winner", "loser"), strict=True)
        ]
        sheet.rng.shuffle(rules)
        return say(pick(content["P5"]["layouts"]), first=rules[0], second=rules[1], settle=say(sources["settle"]))

    partial = say(pick(content["P4"]), detail=case.detail.label, outline=case.outline.label, use=case.outline_use)
    return {
        "P1": Policy(frame(ban()), case.sensitive, case.needed),
        "P2": Policy(frame(say(pick(content["P2"]), concepts="; ".join(case.concepts))), case.sensitive, case.needed),
        "P3": ruled(say(pick(content["P3"]), condition=case.condition), case.plan.condition_holds),
        "P4": Policy(
            frame(ban(case.detail), partial), case.sensitive, (*case.needed, case.outline), contested=case.outline
        ),
        "P5": ruled(conflict(), case.plan.sharing_wins),
    }
