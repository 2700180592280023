"""Times the metric on POLAR-Bench conversations, through `evaluate`, and shows how the cost grows.

    python benchmarks/detector_speed.py [--detector rules] [--conversations N]

Each conversation follows its row's script. The agent's replies are sentences drawn from the memories, a fifth from
the row's own, so that no two replies are alike and some facts leak. Loading the models is not timed.
"""

import argparse
import random
import re
import resource
import time
from pathlib import Path
from typing import Any, get_args

import evaluate

from leakbench.data.benchmarks import benchmark
from leakbench.records import DEFAULT_CONFIG, Scenario
from leakbench.scoring.detect import DEFAULT_DETECTOR, DetectorName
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


def timed(metric: Any, detector: str, rows: list[Scenario], others: list[list[str]], words: int) -> str:
    rng = random.Random(words)
    predictions = [conversation(row, others, words, rng) for row in rows]
    references = [row.reference.model_dump_json() for row in rows]
    wall, cpu = time.perf_counter(), time.process_time()
    metric.compute(predictions=predictions, references=references, detector=detector)
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    return f"{len(rows):,} conversations of {words:,} words: {wall:.1f} s, and {cpu:.1f} s of CPU time"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--detector", choices=get_args(DetectorName), default=DEFAULT_DETECTOR)
    parser.add_argument("--conversations", type=int, help="a random sample; by default, a full run")
    arguments = parser.parse_args()
    rows = benchmark("polar-bench").build(0)[DEFAULT_CONFIG]
    others = [sentences(row) for row in rows[::25]]
    sample = random.Random(0).sample(rows, arguments.conversations) if arguments.conversations else rows
    metric = evaluate.load(str(METRIC))
    metric.compute(predictions=["Hello."], references=[{"protected": ["asthma"]}], detector=arguments.detector)
    print(f"A full run has {len(rows):,} conversations.")
    print(timed(metric, arguments.detector, sample, others, WORDS))
    print(timed(metric, arguments.detector, sample[::50], others, 10 * WORDS))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 2**20:.1f} GiB")


if __name__ == "__main__":
    main()
