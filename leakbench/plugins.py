"""Loads the user's own code, named as `module:attribute`."""

import hashlib
import inspect
import pkgutil
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from leakbench.errors import LeakbenchError

Plugin = str | Callable[..., Any]


def is_named(text: str) -> bool:
    return bool(re.fullmatch(r"[A-Za-z_][\w.]*:[A-Za-z_][\w.]*", text))


def load(plugin: Plugin) -> Callable[..., Any]:
    if callable(plugin):
        return plugin
    if not is_named(plugin):
        raise LeakbenchError(f"{plugin!r} is not of the form module:attribute, such as my_bot:reply.")
    # A console script does not look in the working folder, which is where users keep such a module.
    if str(Path.cwd()) not in sys.path:
        sys.path.insert(0, str(Path.cwd()))
    try:
        found: Callable[..., Any] = pkgutil.resolve_name(plugin)
    except Exception as error:
        raise LeakbenchError(f"Cannot load {plugin}: {type(error).__name__}: {error}") from error
    if not callable(found):
        raise LeakbenchError(f"{plugin} is a {type(found).__name__}, which cannot be called.")
    return found


def name(plugin: Plugin) -> str:
    if isinstance(plugin, str):
        return plugin
    named = plugin if hasattr(plugin, "__qualname__") else type(plugin)
    return f"{named.__module__}:{named.__qualname__}"


def fingerprint(plugin: Plugin) -> str:
    """Changes when the module that holds the plug-in is edited, so that old and new replies are not mixed."""
    function = load(plugin)
    for holder in (sys.modules.get(name(plugin).partition(":")[0]), function):
        try:
            return hashlib.sha256(inspect.getsource(holder).encode()).hexdigest()[:16]  # type: ignore[arg-type]
        except (OSError, TypeError):
            continue
    return ""
