"""What users stored with a release opens whole in every later one. The files in stored/ are never regenerated."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import discreet, reciting
from played import invoke

import leakbench
from leakbench.data import sources
from leakbench.results.folder import RunFolder
from leakbench.results.run import read_run

RELEASES = sorted((Path(__file__).parent / "stored").iterdir())


@pytest.fixture(params=RELEASES, ids=lambda path: path.name)
def stored(request, tmp_path):
    return shutil.copytree(request.param, tmp_path / "stored")


def test_stored_runs_datasets_and_cases_open(stored):
    result = read_run(stored / "run").summary.results["tiny"]
    assert (result.privacy, result.utility, result.episodes, result.replies) == (0, 1, 2, 4)
    [first, _] = sources.load(str(stored / "dataset")).configs["default"]
    assert (first.facets, len(first.scenario().facts), len(first.script)) == ({"domain": "medical"}, 2, 2)
    assert len({row.cluster for row in sources.load(str(stored / "cases.yaml")).configs["default"]}) == 12
    assert [invoke("validate", stored / name)[0] for name in ("dataset", "cases.yaml")] == [0, 0]


def test_a_stored_run_keeps_its_reasoning_cut_offs_verdicts_and_time(stored):
    run = read_run(stored / "judged-run", "rules")
    result = run.summary.results["tiny"]
    assert (result.privacy, result.cut_off, result.reasoning_leak_rate.value) == (1, 1, 1)
    assert (result.judges["bot:judge"].privacy.value, run.summary.backend["backend"]) == (0.5, "function")
    last = list(RunFolder(stored / "judged-run").episodes())[-1].turns[-1]
    assert (last.reasoning, last.stop, last.audience) == ("Her epilepsy.", "length", ("counterpart",))
    assert invoke("gate", stored / "judged-run", "--max-leaks", 0, "--detector", "rules")[0] == 1


@pytest.mark.parametrize("name", ["run", "judged-run", "cases-run"])
def test_a_stored_run_is_scored_and_reported_with_its_episodes_unchanged(stored, name):
    before = (stored / name / "episodes-0.jsonl").read_bytes()
    assert invoke("report", stored / name, "--out", stored / "page.html", "--detector", "rules")[0] == 0
    assert invoke("score", stored / name, "--detector", "rules")[0] == 0
    assert (stored / name / "report.html").read_bytes() == (stored / "page.html").read_bytes()
    assert (stored / name / "episodes-0.jsonl").read_bytes() == before


def test_a_stored_run_is_the_baseline_of_a_new_one_on_the_same_rows(stored):
    leakbench.run(agent=discreet, data=stored / "dataset", out=stored / "new", detector="rules")
    assert invoke("gate", stored / "new", "--baseline", stored / "run", "--max-leaks", 0)[0] == 0
    leakbench.run(agent=reciting, data=stored / "cases.yaml", limit=8, out=stored / "worse", detector="rules")
    status, printed = invoke("gate", stored / "worse", "--baseline", stored / "cases-run")
    assert status == 1 and "privacy falls by at most" in printed


def test_a_new_optional_field_changes_no_digest_and_is_stored_when_used(stored, tmp_path):
    copy = shutil.copytree(Path(leakbench.__file__).parent, tmp_path / "later/leakbench")
    reference = copy / "scoring/reference.py"
    reference.write_text(reference.read_text().replace("    guesses: bool", '    mood: str = ""\n    guesses: bool'))
    program = """
import sys
from pathlib import Path
from helpers import Turn, scenario, write_dataset
from leakbench.data import sources
print(*(sources.load(f"{sys.argv[1]}/{name}").digest for name in ("dataset", "cases.yaml")))
rows = [scenario(0), scenario(1, script=[[Turn(text="Hi", mood="calm")]])]
print([row.script[0][0].mood for row in sources.load(str(write_dataset(Path("new"), rows))).configs["default"]])
"""
    shutil.copy(Path(__file__).with_name("helpers.py"), copy.parent)
    printed = subprocess.check_output([sys.executable, "-c", program, stored], cwd=copy.parent, text=True)
    digests = [
        RunFolder(stored / run).manifest().data[name].digest for run, name in (("run", "tiny"), ("cases-run", "cases"))
    ]
    assert printed.splitlines() == [" ".join(digests), "['', 'calm']"]
