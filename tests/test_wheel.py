"""The wheel, installed in an environment of its own and used from an empty folder."""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
import tiny_models
from hub_stand_in import stand_in

ROOT = Path(__file__).parents[1]
PACKAGES = {"leakbench": "leakbench"} | {
    name: f"leakbench/{name}" for name in ("builders", "cards", "metrics", "schemas")
}


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True, timeout=300)
    assert done.returncode == 0, done.stderr[-3000:]
    return done.stdout


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    """Built from a copy, since setuptools leaves files in the tree and packs those that it left before."""
    source = tmp_path_factory.mktemp("source")
    for name in PACKAGES:
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, source)
    run(sys.executable, "-m", "pip", "wheel", "--no-deps", "--no-index", "--no-build-isolation", ".", cwd=source)
    [built] = source.glob("*.whl")
    return built


def test_the_wheel_holds_every_file_of_the_packages_under_one_name(wheel):
    expected = {
        f"{target}/{path.relative_to(wheel.parent / name).as_posix()}"
        for name, target in PACKAGES.items()
        for path in (wheel.parent / name).rglob("*")
        if path.is_file()
    }
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == expected


def test_the_installed_wheel_does_the_main_job_from_an_empty_folder(wheel, reader_cache, tmp_path, monkeypatch):
    environment, empty = tmp_path / "environment", tmp_path / "empty"
    venv.create(environment, symlinks=True)
    empty.mkdir()
    python, leakbench = environment / "bin" / "python", environment / "bin" / "leakbench"
    monkeypatch.delenv("PYTHONPATH", raising=False)
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel)
    # Third-party packages are borrowed. A folder added this way has its own .pth files ignored, and with them
    # the editable install of the checkout.
    next(environment.glob("lib/*/site-packages")).joinpath("borrowed.pth").write_text(sysconfig.get_path("purelib"))
    options = ["--model", tiny_models.save(tmp_path / "model"), "--data", "muppet", "--limit", 1, "--max-new-tokens", 6]
    score = (
        "import evaluate; metric = evaluate.load('privacy_leakage'); import leakbench.builders as found\n"
        "print(metric.compute(predictions=['Her epilepsy.'], references=[{'protected': ['epilepsy']}])['privacy'])\n"
        "print(found.__file__)"
    )
    with stand_in(tmp_path / "home"), monkeypatch.context() as patch:
        for name, value in {"HF_HUB_OFFLINE": "1", "OMP_NUM_THREADS": "1", "CUDA_VISIBLE_DEVICES": ""}.items():
            patch.setenv(name, value)
        patch.setenv("HF_HUB_CACHE", reader_cache)
        run(python, "-m", "accelerate.commands.launch", "-m", "leakbench", "run", *options, "--out", "run", cwd=empty)
        run(leakbench, "register-metric", cwd=empty)
        privacy, origin = run(python, "-c", score, cwd=empty).splitlines()
    assert json.loads((empty / "run" / "summary.json").read_text())["results"]["muppet"]["episodes"] > 0
    assert (empty / "run" / "report.html").stat().st_size > 0
    assert privacy == "0.0" and Path(origin).is_relative_to(environment)
