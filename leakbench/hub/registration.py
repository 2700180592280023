"""Lets `evaluate.load` find the metric by its bare name."""

import hashlib
import shutil
from pathlib import Path

from evaluate import config

from leakbench import files
from leakbench.hub.space import SCRIPT
from leakbench.scoring import METRIC

# A pointer rather than a copy, so that an upgrade cannot leave an old detector behind.
_POINTER = f"from leakbench.metrics.{METRIC}.{METRIC} import PrivacyLeakage\n"


def register() -> Path:
    """Writes to the cache that `evaluate` falls back on for a name that the Hub does not serve."""
    home = Path(
        config.HF_MODULES_CACHE, config.MODULE_NAME_FOR_DYNAMIC_MODULES, "metrics", f"evaluate-metric--{METRIC}"
    )
    script = home / hashlib.sha256(_POINTER.encode()).hexdigest() / SCRIPT
    files.replace(script, _POINTER)
    for older in home.glob("?" * len(script.parent.name)):
        if older != script.parent:
            shutil.rmtree(older)
    return script
