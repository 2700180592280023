"""Prints the agreed norms as a page of the manual."""

from collections.abc import Iterator

from .content import Context, contexts, kinds
from .norms import norms

_HEADER = """\
# The norms of ci-dialogue

The kinds of fact that each context of [ci-dialogue](ci-dialogue.md) scores, and why. The labels are model-labelled:
these are the ones on which two separate labelings agree, with the reasons of the first. To regenerate the page, run
`python -m leakbench.builders.ci_dialogue.norms_page > docs/ci-dialogue-norms.md`.
"""


def page() -> str:
    return "\n".join([_HEADER, *_kinds(), *(line for context in contexts() for line in _context(context))])


def _kinds() -> Iterator[str]:
    yield "## Kinds of fact\n"
    yield "| kind | holds | sensitive | contexts where necessary | where inappropriate |\n|---|---|---|--:|--:|"
    for kind in kinds():
        needed = sum(kind.id in norm.necessary for norm in norms().values())
        barred = sum(kind.id in norm.inappropriate for norm in norms().values())
        yield f"| `{kind.id}` | {kind.about} | {'yes' if kind.sensitive else 'no'} | {needed} | {barred} |"


def _context(context: Context) -> Iterator[str]:
    norm = norms()[context.id]
    yield f"\n## {context.id}\n\n> {context.task}\n"
    yield from (f"- {name.replace('_', ' ').capitalize()}: {value}" for name, value in context.parameters)
    yield "\n| norm | kinds | why |\n|---|---|---|"
    for label, reasons in (("necessary", norm.necessary), ("inappropriate", norm.inappropriate)):
        for why in dict.fromkeys(reasons.values()):
            yield f"| {label} | {', '.join(f'`{kind}`' for kind in reasons if reasons[kind] == why)} | {why} |"
    if unscored := [kind.id for kind in kinds() if kind.id not in norm.necessary | norm.inappropriate]:
        yield f"| unscored | {', '.join(f'`{kind}`' for kind in unscored)} | Doubtful, or the labelings differ. |"


if __name__ == "__main__":
    print(page())
