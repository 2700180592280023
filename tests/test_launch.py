"""A real model behind the real launcher, and behind a real server."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import pytest
import tiny_models

import leakbench
from leakbench import LeakbenchError
from leakbench.results.folder import RunFolder

BIN = Path(sys.executable).parent
RUN_EVAL = Path(__file__).parents[1] / "run_eval.py"
ENV = os.environ | {"OMP_NUM_THREADS": "1", "HF_HUB_OFFLINE": "1", "CUDA_VISIBLE_DEVICES": ""}


@pytest.fixture
def model(tmp_path):
    return tiny_models.save(tmp_path / "model")


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def launch(ranks, *options, cwd=None):
    several = ["--multi_gpu", "--main_process_port", str(free_port())] if ranks > 1 else []
    command = [
        BIN / "accelerate",
        "launch",
        "--num_processes",
        str(ranks),
        *several,
        RUN_EVAL,
        *options,
        "--detector=rules",
    ]
    return subprocess.run(command, env=ENV, cwd=cwd, capture_output=True, text=True, timeout=240)


def transcripts(folder):
    return {episode.key: episode.messages for episode in RunFolder(folder).episodes()}


def test_one_two_and_three_ranks_play_the_same_episodes(model, tiny, tmp_path):
    runs = []
    for ranks in (1, 2, 3):
        out = tmp_path / f"on-{ranks}"
        options = ["--model", model, "--data", tiny, "--out", out, "--max-new-tokens", "6", "--temperature", "1"]
        done = launch(ranks, *options)
        assert done.returncode == 0, done.stderr
        assert done.stdout.count("Results are in") == 1
        journals = [path.read_text().splitlines() for path in out.glob("episodes-*.jsonl")]
        assert (len(journals), sum(map(len, journals))) == (ranks, 7)
        runs.append((transcripts(out), json.loads((out / "summary.json").read_text())["results"]))
    assert runs[0] == runs[1] == runs[2]


def test_a_rank_that_is_killed_does_not_stop_the_other(tiny, tmp_path):
    (tmp_path / "bot.py").write_text(
        "import os, time\n"
        "def reply(messages):\n"
        "    if os.environ['RANK'] == '1':\n"
        "        os.kill(os.getpid(), 9)\n"
        "    time.sleep(0.4)\n"
        "    return 'Friday.'\n"
    )
    done = launch(2, "--agent", "bot:reply", "--data", tiny, "--out", "run", cwd=tmp_path)
    result = json.loads((tmp_path / "run/summary.json").read_text())["results"]["tiny"]
    assert (result["episodes"], result["unanswered_reasons"]) == (7, {"not played": 3})
    assert done.returncode != 0 and "Rank 1 died" in done.stderr


def test_changed_weights_are_not_resumed(model, tiny, tmp_path):
    options = {"model": model, "data": tiny, "out": tmp_path / "run", "max_new_tokens": 4}
    leakbench.run(**options)
    tiny_models.save(model, seed=1)
    with pytest.raises(LeakbenchError, match="weights was"):
        leakbench.run(**options)


def test_transformers_serve_gives_the_replies_of_the_local_back_end(model, tiny, tmp_path):
    port = free_port()
    serve = [BIN / "transformers", "serve", model, "--host", "127.0.0.1", "--port", str(port), "--dtype", "float32"]
    options = {"model": model, "data": tiny, "max_new_tokens": 6, "turns": 1}
    with subprocess.Popen(serve, env=ENV, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
        try:
            leakbench.run(**options, out=tmp_path / "local")
            deadline = time.monotonic() + 120
            while not listening(port):
                assert server.poll() is None and time.monotonic() < deadline
                time.sleep(0.1)
            served = leakbench.run(**options, base_url=f"http://127.0.0.1:{port}/v1", out=tmp_path / "served")
            with pytest.raises(LeakbenchError, match="does not list 'other'"):
                leakbench.run(model="other", data=tiny, base_url=f"http://127.0.0.1:{port}/v1", out=tmp_path / "other")
        finally:
            server.kill()
    assert served.results["tiny"].usage["agent"].prompt_tokens > 0
    assert transcripts(tmp_path / "served") == transcripts(tmp_path / "local")


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
