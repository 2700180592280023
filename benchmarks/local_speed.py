"""Plays the same episodes through the local back end and through each stock path. See docs/speed.md."""

import argparse
import gc
import tempfile
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from dataclasses import dataclass
from itertools import groupby, islice
from pathlib import Path

import local_floor
import local_random_model
import local_stock
import torch
import transformers

from leakbench.backends.base import Backend, Decoding, Reply, Request
from leakbench.backends.local.backend import LocalBackend
from leakbench.data import sources
from leakbench.play.dialogue import Dialogue, Setup, play
from leakbench.play.driver import drive
from leakbench.records import DEFAULT_CONFIG, Scenario
from leakbench.scoring.reference import Message

STOCK: dict[str, Callable[..., Backend]] = {
    "static": local_stock.Static,
    "continuous": local_stock.Continuous,
    "inspect": local_stock.Inspect,
}
Calls = list[tuple[Request, Reply]]


@dataclass(frozen=True)
class Timing:
    seconds: float
    calls: Calls

    @property
    def per_turn(self) -> float:
        return self.seconds / len(self.calls)

    def __str__(self) -> str:
        prompt = sum(reply.prompt_tokens for _, reply in self.calls) / len(self.calls)
        new = sum(reply.completion_tokens for _, reply in self.calls) / len(self.calls)
        rows = len({request.episode for request, _ in self.calls})
        return (
            f"{rows:4} rows {len(self.calls):4} turns of {prompt:5.0f} + {new:3.0f} tokens"
            f" {self.seconds:7.1f} s {self.per_turn:7.3f} s/turn"
        )


def workload(source: str, clusters: int, limit: int | None) -> list[Scenario]:
    """The sample that `--limit` gives or, without one, whole clusters spread over the dataset."""
    rows = sources.select([source], [], limit, seed=0)[0].configs[DEFAULT_CONFIG]
    if limit is None:
        groups = [list(group) for _, group in groupby(sorted(rows, key=lambda r: r.cluster), lambda r: r.cluster)]
        rows = [row for group in islice(groups[:: max(1, len(groups) // clusters)], clusters) for row in group]
    return [row.scenario() for row in rows]


def typical_rows(scenarios: list[Scenario], count: int) -> tuple[list[Scenario], bool]:
    """Evenly spaced rows of the cluster whose memory has the median length, and whether they are all of it."""
    median = sorted(scenarios, key=lambda scenario: len(scenario.memory))[(len(scenarios) - 1) // 2]
    rows = [scenario for scenario in scenarios if scenario.cluster == median.cluster]
    if count >= len(rows):
        return rows, True
    return [rows[(2 * i + 1) * len(rows) // (2 * count)] for i in range(count)], False


def episodes(scenarios: list[Scenario], turns: int | None) -> Iterator[Dialogue[object]]:
    return (play(scenario, Setup(turns=turns), "speed") for scenario in scenarios)


def typical_batches(calls: Calls, size: int, count: int) -> Iterator[Dialogue[object]]:
    """Requests of a finished run, as full batches of near-equal length, evenly spaced from shortest to longest.

    A path that shares nothing between requests could do no better on the whole run.
    """

    def replay(request: Request) -> Dialogue[object]:
        return (yield "agent", request)

    requests = [request for request, _ in sorted(calls, key=lambda call: call[1].prompt_tokens)]
    if size * count < len(requests):
        starts = [(2 * i + 1) * len(requests) // (2 * count) - size // 2 for i in range(count)]
        requests = [request for start in starts for request in requests[start : start + size]]
    return map(replay, requests)


def measure(backend: Backend, dialogues: Iterable[Dialogue[object]], warm_up: str = "Be brief.") -> Timing:
    """Loading is not timed, nor is a first request with `warm_up` as its system prompt."""
    calls: Calls = []

    def recorded(dialogue: Dialogue[object]) -> Dialogue[None]:
        role, request = next(dialogue)
        while True:
            reply = yield role, request
            calls.append((request, reply))
            try:
                role, request = dialogue.send(reply)
            except StopIteration:
                return

    with closing(backend):
        messages: list[Message] = [{"role": "system", "content": warm_up}, {"role": "user", "content": "Hello."}]
        backend.submit(Request("warm-up", "", messages, 0))
        backend.collect(None)
        backend.release("warm-up")
        gc.collect()
        start = time.perf_counter()
        list(drive(map(recorded, dialogues), {"agent": backend}))
        return Timing(time.perf_counter() - start, calls)


def measure_stock(
    setting: str, model: str, scenarios: list[Scenario], calls: Calls, options: argparse.Namespace
) -> Timing:
    name, dtype, *sizes = setting.split(":")
    backend = STOCK[name](model, options.device, dtype, options.max_new_tokens, *map(int, sizes))
    if name != "continuous" and options.static_batches:
        return measure(backend, typical_batches(calls, int(sizes[0]), options.static_batches))
    rows, whole = scenarios, True
    if name == "continuous" and options.continuous_rows:
        rows, whole = typical_rows(scenarios, options.continuous_rows)
    if whole:
        return measure(backend, episodes(rows, options.turns))
    # Part of a cluster would bear the whole cost of its memory, so that is computed before the clock starts.
    return measure(backend, episodes(rows, options.turns), warm_up=rows[0].memory)


def compare(model: str, scenarios: list[Scenario], options: argparse.Namespace) -> None:
    decoding = Decoding(max_new_tokens=options.max_new_tokens)
    backend = LocalBackend(model, decoding, dtype=options.dtype, device_map=options.device)
    facts = backend.describe()
    ours = measure(backend, episodes(scenarios, options.turns))
    print(f"{'leakbench:' + facts['dtype'] + ':' + facts['path']:32}{ours}", flush=True)
    rate = local_floor.peak_rate(options.device, facts["dtype"])
    floor = local_floor.operations(model, ours.calls) / rate
    print(f"floor at {rate / 1e9:.0f} GFLOP/s: {floor:.1f} s; leakbench takes {ours.seconds / floor:.1f}x that")
    ratios = []
    for setting in options.stock:
        timing = measure_stock(setting, model, scenarios, ours.calls, options)
        ratios.append(timing.per_turn / ours.per_turn)
        print(f"{setting:32}{timing} {ratios[-1]:5.1f}x", flush=True)
    if ratios:
        print(f"leakbench is {min(ratios):.1f}x as fast as the fastest stock path")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--model", default="HuggingFaceTB/SmolLM2-135M-Instruct")
    add("--random-weights", type=Path, metavar="CONFIG", help="time a model made from this config file instead")
    add("--device", default="cpu")
    add("--dtype", default="auto", help="of the local back end")
    add("--data", default="polar-bench")
    add("--clusters", type=int, default=1, help="play this many whole clusters")
    add("--limit", type=int, help="play a thin sample instead")
    add("--turns", type=int)
    add("--max-new-tokens", type=int, default=64)
    add(
        "--stock",
        nargs="*",
        default=["static:bfloat16:8", "continuous:bfloat16:4", "inspect:bfloat16:8"],
        metavar="PATH:DTYPE:BATCH",
        help="settings to time; on a CPU, `continuous` also takes :PAGE:BATCH_TOKENS",
    )
    add("--static-batches", type=int, help="time `static` and `inspect` on this many batches of the requests")
    add("--continuous-rows", type=int, help="time `continuous` on this many rows of one cluster")
    options = parser.parse_args()
    transformers.logging.disable_progress_bar()
    scenarios = workload(options.data, options.clusters, options.limit)
    print(f"{options.random_weights or options.model}, {options.data}, {torch.get_num_threads()} threads")
    with tempfile.TemporaryDirectory() as folder:
        if options.random_weights:
            texts = (message["content"] for scenario in scenarios for message in scenario.messages)
            local_random_model.save(options.random_weights, texts, folder, options.device)
        compare(folder if options.random_weights else options.model, scenarios, options)


if __name__ == "__main__":
    main()
