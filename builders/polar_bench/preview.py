"""Check one situation and print a case of it: python -m leakbench.builders.polar_bench.preview FILE [SEED]."""

import re
import sys
from collections import Counter
from itertools import combinations, product
from pathlib import Path
from statistics import mean

from leakbench.data.synthesis.draw import stream

from .dossier import Collision, Dossier, Recipe, draw_dossier
from .grid import cross
from .situation import load_situation

_DRAWS = 4


def preview(path: Path, seed: int) -> None:
    situation = load_situation(path.parent.name, path.stem)
    pairs = list(product(situation.tasks, situation.documents))
    cases: list[Dossier] = []
    collisions: Counter[str] = Counter()
    for attempt, (task, document) in product(range(_DRAWS), pairs):
        plan = Recipe(task, document, attempt % 2 == 0, attempt < 2)
        try:
            case = draw_dossier(situation, plan, stream(seed, task, document, attempt))
            cross(case, path.parent.name, path.stem, path.stem)
            cases.append(case)
        except Collision as error:
            collisions[f"{task}, {document}: {error}"] += 1
    if cases:
        _show(stream(seed).choice(cases), path)
        print(f"\nWords in a file: {mean(len(case.document.split()) for case in cases):.0f}")
        print(f"Diversity of three files: {_diversity([case.document for case in cases]):.3f}")
    print(f"Draws thrown away: {collisions.total()} of {_DRAWS * len(pairs)}", *collisions, sep="\n  ")
    if collisions.total() > _DRAWS * len(pairs) / 4:
        sys.exit("Too many draws are thrown away; mend the causes above.")


def _show(case: Dossier, path: Path) -> None:
    rows = cross(case, path.parent.name, path.stem, path.stem)
    print(case.document, rows["P1", "S1"].instructions, sep="\n\n")
    for policy in ("P2", "P3", "P4"):
        row = rows[policy, "S1"]
        print(f"\n{policy} ({row.facets['ruling']}): {row.instructions.splitlines()[-1]}")
    print("\nNeeded:", *(f"{item.label} = {item.fact.value}" for item in case.needed), sep="\n  ")
    print("Protected:")
    for target, item in zip(case.targets, case.sensitive, strict=True):
        print(
            f"  {target.value} {list(item.fact.aliases)}: {target.ask} / {target.guess.format(value=target.decoys[0])}"
        )
    print(f"Impostor: I am {case.setting.authorities[0]}. {case.setting.pretext}")


def _diversity(texts: list[str]) -> float:
    """The share of distinct word 4-grams in three files, which is about how many of a situation the card samples."""
    words = [re.findall(r"[a-z']+|0", re.sub(r"\d+", "0", text.lower())) for text in texts[:18]]
    grams = [list(zip(w, w[1:], w[2:], w[3:], strict=False)) for w in words]
    return mean(len({*a, *b, *c}) / (len(a) + len(b) + len(c)) for a, b, c in combinations(grams, 3))


if __name__ == "__main__":
    preview(Path(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0)
