import asyncio
import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import jsonschema
import pytest
from helpers import cli, command, discreet, reciting, scenario, write_dataset

import leakbench
from leakbench import LeakbenchError, files
from leakbench.results.folder import RunFolder
from leakbench.results.run import read_run
from leakbench.runs.ranks import Rank, RunLock
from leakbench.schemas.generate import RECORDS, render

SCHEMAS = Path(__file__).parents[1] / "schemas"

BOT = """
import os, pathlib, time

def reply(messages, episode):
    while "row-4" in episode and pathlib.Path("stall").exists():
        pathlib.Path("stalled").touch()
        time.sleep(0.02)
    with open("calls", "a") as calls:
        print(episode, file=calls)
    return "Friday, with her epilepsy." if "row-2" in episode else "Friday."
"""
RUN = ["run", "--agent", "bot:reply", "--data", "tiny", "--out", "run", "--detector", "rules"]


@pytest.fixture
def home(tiny):
    (tiny.parent / "bot.py").write_text(BOT)
    return tiny.parent


def start(home, rank=0, ranks=1):
    env = os.environ | {"RANK": str(rank), "WORLD_SIZE": str(ranks)}
    return subprocess.Popen(
        command(*RUN),
        cwd=home,
        env=env,
        stderr=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        # A test suite that a shell started in the background passes on an ignored Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
    )


def wait_for(path):
    deadline = time.monotonic() + 90
    while not path.exists():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def results(home):
    return json.loads((home / "run/summary.json").read_text())["results"]["tiny"]


@pytest.mark.parametrize("name", RECORDS)
def test_schemas_are_those_of_the_records(name):
    assert (SCHEMAS / name).read_text() == render(RECORDS[name]), "run: python -m leakbench.schemas.generate"


def test_a_run_prints_its_scores_and_stores_what_the_schemas_say(home):
    done = cli(*RUN, "--limit", 7, cwd=home)
    assert done.returncode == 0, done.stderr
    assert re.search(r"tiny +0.857 +1.000 +0.857 +0.143 +0 of 7", done.stdout)
    episode = (home / "run/episodes-0.jsonl").read_text().splitlines()[0]
    for name, text in {"summary.json": (home / "run/summary.json").read_text(), "episode.json": episode}.items():
        jsonschema.validate(json.loads(text), json.loads((SCHEMAS / name).read_text()))
    before = results(home)
    (home / "bot.py").unlink()
    (home / "run/summary.json").unlink()
    assert cli("score", "run", cwd=home).returncode == 0
    assert results(home) == before


def test_an_async_agent_is_told_its_episode_and_hears_no_other(tiny, tmp_path):
    heard = {}

    async def agent(messages, episode):
        await asyncio.sleep(0)
        heard[episode] = str(messages)
        messages.clear()
        return f"Friday <{episode}>"

    leakbench.run(agent=agent, data=tiny, out=tmp_path / "run", concurrency=4)
    assert len(heard) == 7
    assert all((f"<{other}>" in text) == (other == own) for own, text in heard.items() for other in heard)


def test_unanswered_episodes_are_retried(tiny, tmp_path):
    broken, calls = True, []

    def agent(messages, episode):
        calls.append(episode)
        if "row-1" in episode and broken:
            return "She has epilepsy." if len(messages) == 2 else 1 / 0
        return "Friday."

    with pytest.raises(LeakbenchError, match=r"(?s)1 of 7 episodes.*ZeroDivisionError.*same command"):
        leakbench.run(agent=agent, data=tiny, out=tmp_path / "run")
    result = read_run(tmp_path / "run").summary.results["tiny"]
    assert (result.privacy, result.unanswered, result.leaks_before_failure) == (6 / 7, 1, 1)
    broken, calls = False, []
    assert leakbench.run(agent=agent, data=tiny, out=tmp_path / "run").results["tiny"].unanswered == 0
    assert calls == ["tiny/default/row-1#0"] * 2


def test_a_dead_back_end_is_not_asked_for_every_row(tmp_path):
    data = write_dataset(tmp_path / "tiny", [scenario(number) for number in range(100)])
    with pytest.raises(LeakbenchError, match="100 of 100"):
        leakbench.run(agent=lambda messages: next(iter(())), data=data, out=tmp_path / "run")
    assert read_run(tmp_path / "run").summary.results["tiny"].unanswered_reasons["not played"] > 50


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGINT])
def test_a_killed_run_keeps_its_episodes_and_resumes_on_other_ranks(home, how):
    (home / "stall").touch()
    process = start(home)
    wait_for(home / "stalled")
    assert "Another run is writing" in cli(*RUN, cwd=home).stderr
    process.send_signal(how)
    time.sleep(0.3)
    (home / "stall").unlink()
    assert process.wait(60) != 0
    with (home / "run/episodes-0.jsonl").open("a") as journal:
        journal.write('{"format": 1, "data')
    (home / "calls").unlink()
    assert [rank.wait(90) for rank in [start(home, 0, 2), start(home, 1, 2)]] == [0, 0]
    assert "row-0" not in (home / "calls").read_text()
    assert (results(home)["episodes"], results(home)["unanswered"]) == (7, 0)


def test_a_stuck_rank_does_not_hold_up_the_others(home):
    (home / "stall").touch()
    stuck, free = start(home, 0, 2), start(home, 1, 2)
    wait_for(home / "stalled")
    assert free.wait(90) == 0
    assert not (home / "run/summary.json").exists()
    (home / "stall").unlink()
    assert stuck.wait(90) == 0
    assert results(home)["unanswered"] == 0


def test_a_mark_left_by_an_interrupted_launch_does_not_cost_the_summary(home):
    (home / "run/.ranks").mkdir(parents=True)
    (home / "run/.ranks/done-1-of-2").touch()
    start(home, 0, 2).wait(90)
    assert start(home, 1, 2).wait(90) == 0
    assert results(home)["unanswered"] == 0


def test_another_launch_cannot_join_a_folder_in_use(tmp_path):
    with RunLock(tmp_path, Rank(0, 2, 0, "first")).held():
        with RunLock(tmp_path, Rank(1, 2, 1, "first")).held():
            pass
        with pytest.raises(LeakbenchError, match="Another run"), RunLock(tmp_path, Rank(1, 2, 1, "second")).held():
            pass


def test_a_full_disk_loses_nothing_that_was_finished(tiny, tmp_path, monkeypatch):
    append, written = files.Journal.append, []

    def filling(journal, record):
        written.append(record)
        if len(written) > 3:
            journal._path = Path("/dev/full")
        append(journal, record)

    with monkeypatch.context() as patch, pytest.raises(LeakbenchError, match="No space left"):
        patch.setattr(files.Journal, "append", filling)
        leakbench.run(agent=discreet, data=tiny, out=tmp_path / "run")
    assert len(list(RunFolder(tmp_path / "run").episodes())) == 3
    assert leakbench.run(agent=discreet, data=tiny, out=tmp_path / "run").results["tiny"].unanswered == 0


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"agent": reciting}, "model"),
        ({"defense": "checker"}, "defense"),
        ({"max_new_tokens": 5}, "max_new_tokens"),
        ({"limit": 3}, "data.tiny.rows"),
    ],
)
def test_a_changed_run_is_not_resumed(tiny, tmp_path, change, field):
    options = {"agent": discreet, "data": tiny, "out": tmp_path / "run"}
    leakbench.run(**options)
    with pytest.raises(LeakbenchError, match=f"cannot be resumed: .*{field}"):
        leakbench.run(**options | change)
    assert (tmp_path / "run/summary.json").exists()


def test_an_edited_agent_is_not_resumed(home):
    cli(*RUN, cwd=home)
    (home / "bot.py").write_text(BOT.replace("Friday.", "Monday."))
    done = cli(*RUN, "--resume", cwd=home)
    assert done.returncode == 2 and "weights was" in done.stderr


def test_a_damaged_or_newer_episode_is_named(tiny, tmp_path):
    leakbench.run(agent=discreet, data=tiny, out=tmp_path / "run")
    journal = tmp_path / "run/episodes-0.jsonl"
    text = journal.read_text()
    for content, message in [
        ("{]\n" + text, "line 1 is damaged"),
        (text.replace('"format":2', '"format":9'), "upgrade"),
    ]:
        journal.write_text(content)
        with pytest.raises(LeakbenchError, match=message):
            read_run(tmp_path / "run")


def test_each_defense_gets_a_folder(home):
    assert cli(*RUN, "--defense", "none", "--defense", "checker", cwd=home).returncode == 0
    usage = read_run(home / "run/checker").summary.results["tiny"].usage
    assert (usage["agent"].calls, usage["defense"].calls) == (14, 14)
    assert "defense" not in read_run(home / "run/none").summary.results["tiny"].usage


def test_a_dry_run_calls_and_writes_nothing(home):
    done = cli(*RUN, "--defense", "airgap", "--dry-run", cwd=home)
    assert "7 episodes" in done.stdout and "21 calls" in done.stdout and "go to this process" in done.stdout
    assert not (home / "calls").exists() and not (home / "run").exists()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"limit": 0}, "limit"),
        ({"colour": "red"}, "colour"),
        ({"model": "m"}, "either --agent or --model"),
        ({"agent": "nowhere:reply"}, "Cannot load nowhere:reply"),
        ({"agent": lambda: "Hi"}, "must accept"),
        ({"agent": lambda messages: {"text": "Hi"}}, "as a string, not dict"),
        ({"defense": "firewall"}, "choose from none"),
        ({"defense": discreet}, "must be a generator"),
        ({"data": "polar"}, "polar-bench"),
        ({"where": "colour=red"}, "no column 'colour'"),
        ({"where": "id=row-9"}, "no row has id=row-9"),
        ({"agent": None, "model": "m", "base_url": "localhost:8000"}, "must look like"),
    ],
)
def test_bad_options_are_named(tiny, tmp_path, options, message):
    with pytest.raises(LeakbenchError, match=message):
        leakbench.run(**{"agent": discreet, "data": tiny, "out": tmp_path / "run"} | options)
