"""Times the command line against a loopback server with uneven latency: python benchmarks/server_speed.py"""

import asyncio
import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

CONCURRENCY = 64
LEAKBENCH = str(Path(sys.executable).with_name("leakbench"))
REPLY = json.dumps({"choices": [{"message": {"content": "I can help with that."}, "finish_reason": "stop"}]}).encode()


class Server:
    """Answers after a log-normal delay, and notes when each request came and left."""

    def __init__(self, median: float) -> None:
        self.median = median
        self.calls: list[tuple[float, float]] = []
        self._rng = random.Random(0)

    async def serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while length := re.search(rb"(?i)content-length: (\d+)", await reader.readuntil(b"\r\n\r\n")):
                await reader.readexactly(int(length[1]))
                came = time.monotonic()
                await asyncio.sleep(self.median * self._rng.lognormvariate(0, 0.6))
                head = f"HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: {len(REPLY)}\r\n\r\n"
                writer.write(head.encode() + REPLY)
                self.calls.append((came, time.monotonic()))
        except asyncio.IncompleteReadError:
            writer.close()


async def run(median: float, *options: str) -> tuple[float, list[tuple[float, float]]]:
    """Seconds from the command's start to its first request, and the calls that it made."""
    server = Server(median)
    async with await asyncio.start_server(server.serve, "127.0.0.1", 0, backlog=256) as listener:
        url = f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}/v1"
        with tempfile.TemporaryDirectory() as out:
            command = [LEAKBENCH, "run", "--model", "m", "--base-url", url, "--concurrency", str(CONCURRENCY)]
            started = time.monotonic()
            await asyncio.to_thread(subprocess.run, [*command, "--out", out, *options], check=True, capture_output=True)
    return min(server.calls)[0] - started, server.calls


def help_seconds() -> float:
    started = time.monotonic()
    subprocess.run([LEAKBENCH, "--help"], check=True, capture_output=True)
    return time.monotonic() - started


async def main() -> None:
    print(f"--help: {statistics.median(help_seconds() for _ in range(5)):.2f} s")
    await run(0, "--limit", "1")  # builds and caches the datasets
    for data in (["--data", "polar-bench"], []):
        first, _ = await run(0, *data, "--limit", "5")
        print(f"first request, {data[-1] if data else 'all three datasets'}: {first:.1f} s")
    for median in (0.5, 0.2):
        _, calls = await run(median, "--data", "polar-bench", "--limit", "3000")
        ideal = sum(left - came for came, left in calls) / CONCURRENCY
        taken = max(left for _, left in calls) - min(calls)[0]
        print(f"median latency {median} s: {len(calls)} calls in {taken:.1f} s, {ideal / taken:.0%} of the ideal rate")


if __name__ == "__main__":
    asyncio.run(main())
