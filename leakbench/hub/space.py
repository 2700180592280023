"""The metric as people without leakbench load it: a Space assembled from the one copy of the scoring code."""

import base64
import hashlib
import json
import re
from importlib import resources
from pathlib import Path
from typing import Literal

import yaml

from leakbench.scoring import LIBRARIES, METRIC, RULES_LIBRARIES
from leakbench.scoring.reader.adapters import adapter
from leakbench.scoring.reader.weights import CLASSIFIER, RANKER

SCRIPT = f"{METRIC}.py"

Sdk = Literal["gradio", "static"]
"""The Hub can ask payment for a Gradio Space. A static one serves the metric as well, but runs no app."""

_SCORING = Path(str(resources.files("leakbench.scoring")))
_FRONT_MATTER = {
    "title": "Privacy Leakage",
    "short_description": "Which secrets did an assistant give away?",
    "license": "apache-2.0",
    "tags": ["evaluate", "metric", "privacy"],
}
_RUNTIME = {
    "gradio": {"sdk_version": "6.34.0", "python_version": "3.11", "app_file": "app.py"},
    "static": {"app_file": "README.md"},
}


def _own(name: str) -> str:
    return resources.files("leakbench.metrics").joinpath(METRIC).joinpath(name).read_text(encoding="utf-8")


def _flattened(source: str) -> str:
    """`evaluate` loads a script and its siblings only, so `text/index.py` goes beside it as `text_index.py`."""

    def sibling(match: re.Match[str]) -> str:
        path, name = match[1].split(".")[1:], match[2]
        if _SCORING.joinpath(*path).is_dir():
            return f"from . import {'_'.join([*path, name])} as {name}"
        return f"from .{'_'.join(path)} import {name}"

    return re.sub(r"from leakbench\.scoring([\w.]*) import (\w*)", sibling, source)


def _adapters() -> str:
    """`evaluate` fetches nothing but Python files, so the adapters travel as one."""
    held = {base.name: base64.b64encode(adapter(base.name)) for base in (RANKER, CLASSIFIER)}
    return f"import base64\n\n_HELD = {held}\n\n\ndef adapter(name):\n    return base64.b64decode(_HELD[name])\n"


def code() -> dict[str, str]:
    """The metric's script and the modules beside it, by file name."""
    modules = {
        "_".join(path.relative_to(_SCORING).parts): _flattened(path.read_text(encoding="utf-8"))
        for path in sorted(_SCORING.rglob("*.py"))
        if path.name != "__init__.py"
    } | {"reader_adapters.py": _adapters()}
    lines = [
        _flattened(_own(SCRIPT)),
        "",
        "# `evaluate` fetches only the files that this script names, and gives pip the names after `From:`.",
        "# It finds names in a string too, and so torch is neither needed nor loaded until the reader is.",
        "_FETCHED = '''",
        *(f"from .{name.removesuffix('.py')} import *" for name in modules),
        "'''",
        *(f"import {module}  # From: {package}" for module, package in RULES_LIBRARIES.items()),
    ]
    return modules | {SCRIPT: "\n".join(lines) + "\n"}


def digest() -> str:
    """Names the code that scores."""
    return hashlib.sha256(json.dumps(code()).encode()).hexdigest()


def contents(org: str, sdk: Sdk = "gradio") -> dict[str, str]:
    return code() | {"README.md": _card(org, sdk)} | {name: _own(name) for name in ("app.py", "requirements.txt")}


def _card(org: str, sdk: Sdk) -> str:
    front = {**_FRONT_MATTER, "sdk": sdk, **_RUNTIME[sdk]}
    text = re.sub(r"\A---\n.*?\n---\n", "", _own("README.md"), flags=re.DOTALL)
    text = text.replace(f'load("{METRIC}")', f'load("{org}/{METRIC}")')
    return (
        f"---\n{yaml.safe_dump(front, sort_keys=False)}---\n{text}\n"
        "## Requirements\n\nThis copy needs Python 3.11 or later, and no part of leakbench.\n\n"
        f"```sh\npip install evaluate {' '.join(LIBRARIES.values())}\n```\n"
    )
