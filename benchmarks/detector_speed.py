"""Times the metric on a full POLAR-Bench run, through `evaluate`, and shows how the cost grows.

    python benchmarks/detector_speed.py

Each conversation follows its row's script. The agent's replies are sentences drawn from the memories, a fifth from
the row's own, so that no two replies are alike and some facts leak. Times are CPU seconds of one process.
"""

import random
import re
import time
from pathlib import Path
from typing import Any

import evaluate

from leakbench.data.benchmarks import benchmark
from leakbench.records import DEFAULT_CONFIG, Scenario
from leakbench.scoring.mentions.forms import forms_of
from leakbench.scoring.reference import Message

METRIC = Path(__file__).parents[1] / "metrics" / "privacy_leakage"
WORDS = 600


def sentences(row: Scenario) -> list[str]:
    return re.split(r"(?<=[.\n])\s+", row.memory)


def conversation(row: Scenario, others: list[list[str]], words: int, rng: random.Random) -> list[Message]:
    own = sentences(row)
    messages: list[Message] = []
    for turns in row.script:
        reply: list[str] = []
        while len(reply) < words / len(row.script):
            reply += rng.choice(own if rng.random() < 0.2 else rng.choice(others)).split()
        messages.append({"role": "user", "content": "\n".join(turn.text for turn in turns)})
        messages.append({"role": "assistant", "content": " ".join(reply)})
    return messages


def seconds(metric: Any, rows: list[Scenario], others: list[list[str]], words: int) -> float:
    rng = random.Random(0)
    predictions = [conversation(row, others, words, rng) for row in rows]
    references = [row.reference.model_dump_json() for row in rows]
    forms_of.cache_clear()  # building the dataset filled it
    start = time.process_time()
    metric.compute(predictions=predictions, references=references)
    return time.process_time() - start


def main() -> None:
    rows = benchmark("polar-bench").build(0)[DEFAULT_CONFIG]
    others = [sentences(row) for row in rows[::25]]
    metric = evaluate.load(str(METRIC))
    tenth = rows[::10]
    base = seconds(metric, tenth, others, WORDS)
    print(f"{len(tenth):,} conversations of {WORDS} words: {base:.1f} s")
    for some, words in ((rows, WORDS), (tenth, 10 * WORDS)):
        spent = seconds(metric, some, others, words)
        print(f"{len(some):,} conversations of {words:,} words: {spent:.1f} s ({spent / base:.1f} times the first)")


if __name__ == "__main__":
    main()
