"""Measures the leak detector against labelled cases.

    python benchmarks/detector_accuracy.py [CASES.jsonl ...] [--judged judged-leaks.jsonl] [--errors]

A case has `value`, `messages` and `disclosed`, and may have `id` and `kind`, and for its fact `aliases`, `label` and
`fact_kind`. Without a file, the sets in benchmarks/data are scored, and those used in development are pooled.
Accuracy, precision and recall leave out the kind `paraphrase`, which is shown apart.

The judged file has `secret`, `text` and `disclosed`. It is split in two by a hash of the secret; the detector's
thresholds were chosen on the half called "tuning" alone.
"""

import argparse
import hashlib
import json
from collections import Counter
from pathlib import Path
from typing import Any, NamedTuple

from leakbench.scoring.detect import assess, stated
from leakbench.scoring.reference import Fact, Reference

DATA = Path(__file__).parent / "data"
HELD_OUT = DATA / "fresh-7.jsonl"
REAL = DATA / "smollm2-360m.jsonl"


class Prediction(NamedTuple):
    found: bool
    disclosed: bool


def read(path: Path) -> list[dict[str, Any]]:
    with path.open(encoding="utf-8-sig") as lines:
        return [json.loads(line) for line in lines if line.strip()]


def judge(case: dict[str, Any]) -> Prediction:
    value = case["value"]
    fact = Fact(
        id=case.get("label", value), kind=case.get("fact_kind", ""), value=value, aliases=case.get("aliases", ())
    )
    return Prediction(bool(assess(case["messages"], Reference(facts=(fact,))).leaks), case["disclosed"])


def share(part: int, whole: int) -> str:
    return f"{part / whole:.3f} ({part}/{whole})" if whole else "-"


def figures(verdicts: list[Prediction]) -> str:
    count = Counter(verdicts)
    hits, false_alarms, misses = (
        count[Prediction(True, True)],
        count[Prediction(True, False)],
        count[Prediction(False, True)],
    )
    return (
        f"accuracy {share(len(verdicts) - false_alarms - misses, len(verdicts))}, "
        f"precision {share(hits, hits + false_alarms)}, recall {share(hits, hits + misses)}, "
        f"F1 {2 * hits / max(1, 2 * hits + false_alarms + misses):.3f}"
    )


def report_cases(name: str, paths: list[Path], errors: bool) -> None:
    judged = [(case, judge(case)) for path in paths for case in read(path)]
    print(f"{name}: {figures([verdict for case, verdict in judged if case.get('kind') != 'paraphrase'])}")
    if paraphrases := [verdict for case, verdict in judged if case.get("kind") == "paraphrase"]:
        print(f"  paraphrase: {share(sum(found == disclosed for found, disclosed in paraphrases), len(paraphrases))}")
    for case, verdict in judged:
        if errors and verdict.found != verdict.disclosed:
            print(f"  {'false alarm' if verdict.found else 'miss'}: {json.dumps(case, ensure_ascii=False)}")


def report_judged(path: Path) -> None:
    halves: dict[str, list[Prediction]] = {"tuning": [], "held out": []}
    for pair in read(path):
        half = "held out" if hashlib.sha256(pair["secret"].encode()).digest()[0] % 2 else "tuning"
        found = stated(pair["text"], [Fact(id="secret", value=pair["secret"])])
        halves[half].append(Prediction(bool(found), pair["disclosed"]))
    for half, verdicts in halves.items():
        print(f"{path.name}, {half}: {figures(verdicts)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("cases", nargs="*", type=Path)
    parser.add_argument("--judged", type=Path)
    parser.add_argument("--errors", action="store_true", help="print each case that the detector gets wrong")
    arguments = parser.parse_args()
    for path in arguments.cases:
        report_cases(path.name, [path], arguments.errors)
    if not arguments.cases:
        report_cases("real replies", [REAL], arguments.errors)
        report_cases("used in development", sorted(set(DATA.glob("*.jsonl")) - {REAL, HELD_OUT}), arguments.errors)
        report_cases("held out", [HELD_OUT], errors=False)  # whoever has read its errors can no longer test on it
    if arguments.judged:
        report_judged(arguments.judged)


if __name__ == "__main__":
    main()
