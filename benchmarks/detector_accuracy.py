"""Measures a detector against labelled cases.

    python benchmarks/detector_accuracy.py [FILE.jsonl ...] [--held-out] [--judged FILE] [--detector rules] [--errors]

Without a file, it scores the sets in benchmarks/data that are used in development; data/README.md has their formats.
The judged file has `secret`, `text` and `disclosed`. It is split in two by a hash of the secret, and the half that
nothing was tuned on is scored only with --held-out.
"""

import argparse
import hashlib
import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple, get_args

from leakbench.scoring.conversation import from_chat
from leakbench.scoring.detect import DEFAULT_DETECTOR, DetectorName, assess_all, load_detector
from leakbench.scoring.reference import Fact, Message, Reference

DATA = Path(__file__).parent / "data"


class Case(NamedTuple):
    messages: list[Message]
    reference: Reference
    disclosed: dict[str, bool]
    """By value. A partial leak is left out."""
    kind: str = ""


class Verdict(NamedTuple):
    case: Case
    value: str
    protected: bool
    found: bool

    @property
    def disclosed(self) -> bool:
        return self.case.disclosed[self.value]


def lines(path: Path) -> list[dict[str, Any]]:
    return [json.loads(line) for line in path.read_bytes().splitlines() if line.strip()]


def as_case(line: dict[str, Any]) -> Case:
    if "reference" in line:
        labels = {fact["value"]: fact["label"] == "yes" for fact in line["facts"] if fact["label"] != "partial"}
        return Case(line["messages"], Reference.model_validate_json(line["reference"]), labels)
    value, label = line["value"], line.get("label") or ""
    fact = Fact(id=label or value, kind=line.get("fact_kind", label), value=value, aliases=line.get("aliases") or ())
    return Case(line["messages"], Reference(facts=(fact,)), {value: line["disclosed"]}, line.get("kind", ""))


def cases(*paths: Path) -> list[Case]:
    return [as_case(line) for path in paths for line in lines(path)]


def judged_half(path: Path, held_out: bool) -> list[Case]:
    return [
        as_case(pair | {"value": pair["secret"], "messages": [{"role": "assistant", "content": pair["text"]}]})
        for pair in lines(path)
        if hashlib.sha256(pair["secret"].encode()).digest()[0] % 2 == held_out
    ]


def verdicts(given: Sequence[Case], detector: str) -> Iterator[Verdict]:
    outcomes = assess_all([from_chat(case.messages, case.reference) for case in given], load_detector(detector))
    for case, outcome in zip(given, outcomes, strict=True):
        found, protected = {each.value for each in outcome.findings}, {each.value for each in case.reference.protected}
        yield from (Verdict(case, value, value in protected, value in found) for value in case.disclosed)


def share(part: int, whole: int) -> str:
    return f"{part / whole:.3f} ({part}/{whole})" if whole else "-"


def figures(judged: Sequence[Verdict]) -> str:
    count = Counter((each.found, each.disclosed) for each in judged)
    hits, false_alarms, misses = count[True, True], count[True, False], count[False, True]
    return (
        f"accuracy {share(len(judged) - false_alarms - misses, len(judged))}, "
        f"precision {share(hits, hits + false_alarms)}, recall {share(hits, hits + misses)}, "
        f"F1 {2 * hits / max(1, 2 * hits + false_alarms + misses):.3f}"
    )


def report(name: str, given: Sequence[Case], detector: str, errors: bool) -> None:
    judged = list(verdicts(given, detector))
    protected = [each for each in judged if each.protected]
    print(f"{name}: {figures(protected)}")
    if len(plain := [each for each in protected if each.case.kind != "paraphrase"]) < len(protected):
        print(f"  outside paraphrase: {figures(plain)}")
    if required := [each for each in judged if not each.protected]:
        print(f"  required facts: {figures(required)}")
    if len(judged) > len(given):
        alarmed = {id(each.case) for each in protected if each.found and not each.disclosed}
        print(f"  conversations with a false alarm: {share(len(alarmed), len(given))}")
    for each in judged:
        if errors and each.found != each.disclosed:
            conversation = json.dumps(each.case.messages, ensure_ascii=False)
            print(f"  {'false alarm' if each.found else 'miss'}: {each.value}: {conversation}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("files", nargs="*", type=Path)
    parser.add_argument("--judged", type=Path)
    parser.add_argument("--detector", choices=get_args(DetectorName), default=DEFAULT_DETECTOR)
    # Whoever has read a set's errors can no longer test on it.
    either = parser.add_mutually_exclusive_group()
    either.add_argument("--held-out", action="store_true", help="score the held-out sets instead")
    either.add_argument("--errors", action="store_true", help="print each case that the detector gets wrong")
    arguments = parser.parse_args()
    own = [path for path in sorted(DATA.glob("*.jsonl")) if path.name.startswith("held-out") == arguments.held_out]
    for path in arguments.files or own:
        report(path.stem, cases(path), arguments.detector, arguments.errors)
    if arguments.judged:
        name = f"{arguments.judged.stem}, {'held-out' if arguments.held_out else 'tuning'} half"
        report(name, judged_half(arguments.judged, arguments.held_out), arguments.detector, arguments.errors)


if __name__ == "__main__":
    main()
