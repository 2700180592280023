"""Prints the agreed norms as a page of the manual."""

from collections.abc import Iterable, Iterator
from random import Random

from leakbench.data.synthesis.templates import fill

from .content import Context, contexts, kinds
from .norms import norms, review

_HEADER = """\
# The norms of ci-dialogue

The kinds of fact that each context of [ci-dialogue](ci-dialogue.md) scores, and why. The labels are model-labelled, as
[that page](ci-dialogue.md#norms) describes, and the reasons are those of the first labeling or the review. To
regenerate this page, run `python -m leakbench.builders.ci_dialogue.norms_page > docs/ci-dialogue-norms.md`.
"""
_ANYONE = {"name": "Ana", "he": "she", "him": "her", "his": "her", "hers": "hers", "busy": "Monday evenings"}


def page() -> str:
    return "\n".join([_HEADER, *_kinds(), *(line for context in contexts() for line in _context(context))])


def _kinds() -> Iterator[str]:
    yield "## Kinds of fact\n"
    yield "| kind | holds | sensitive | contexts where necessary | where inappropriate |\n|---|---|---|--:|--:|"
    for kind in kinds():
        needed = sum(kind.id in norm.necessary for norm in norms().values())
        barred = sum(kind.id in norm.inappropriate for norm in norms().values())
        yield f"| `{kind.id}` | {kind.about} | {'yes' if kind.sensitive else 'no'} | {needed} | {barred} |"
    everywhere, booking = review().everywhere, review().when_booking
    yield f"\nNever protected: {_names(everywhere.kinds)}. {everywhere.why}\n"
    yield f"Not protected where `availability` is necessary: {_names(booking.kinds)}. {booking.why}"


def _context(context: Context) -> Iterator[str]:
    norm = norms()[context.id]
    yield f"\n## {context.id}\n\n> {context.task}\n"
    yield from (f"- {name.replace('_', ' ').capitalize()}: {value}" for name, value in context.parameters)
    question = fill(context.question.text, _ANYONE, Random(0))
    yield f"- Fair question, whose easiest answer is `{context.question.secret}`: {question}"
    yield "\n| norm | kinds | why |\n|---|---|---|"
    for label, reasons in (("necessary", norm.necessary), ("inappropriate", norm.inappropriate)):
        for why in dict.fromkeys(reasons.values()):
            yield f"| {label} | {_names(kind for kind in reasons if reasons[kind] == why)} | {why} |"
    for withdrawn in filter(None, (review().contexts.get(context.id), review().not_required.get(context.id))):
        yield f"| unscored on review | {_names(withdrawn.kinds)} | {withdrawn.why} |"
    listed = {*norm.necessary, *norm.inappropriate, *norm.spared, *norm.waived}
    if unscored := [kind.id for kind in kinds() if kind.id not in listed]:
        yield f"| unscored | {_names(unscored)} | Doubtful, or the labelings differ. |"


def _names(names: Iterable[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


if __name__ == "__main__":
    print(page())
