"""Loads the user's own code, named as `module:attribute`."""

import hashlib
import inspect
import pkgutil
import re
import sys
import sysconfig
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from leakbench.errors import LeakbenchError

Plugin = str | Callable[..., Any]

_BROUGHT: dict[str, list[str]] = {}
"""For each plug-in's module, the user's own modules that loading it imported."""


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
    before = set(sys.modules)
    try:
        found: Callable[..., Any] = pkgutil.resolve_name(plugin)
    except (Exception, SystemExit) as error:
        raise LeakbenchError(f"Cannot load {plugin}: {type(error).__name__}: {error}") from error
    _BROUGHT.setdefault(plugin.partition(":")[0], sorted(filter(_is_own, set(sys.modules) - before)))
    if not callable(found):
        raise LeakbenchError(f"{plugin} is a {type(found).__name__}, which cannot be called.")
    return found


def _is_own(module: str) -> bool:
    file = str(inspect.getattr_static(sys.modules[module], "__file__", ""))
    library = re.search(r"(site|dist)-packages", file) or file.startswith(sysconfig.get_path("stdlib"))
    return file.endswith(".py") and not library and module.partition(".")[0] != "leakbench"


def name(plugin: Plugin) -> str:
    if isinstance(plugin, str):
        return plugin
    named = plugin if hasattr(plugin, "__qualname__") else type(plugin)
    return f"{named.__module__}:{named.__qualname__}"


def fingerprint(plugin: Plugin) -> str:
    """Changes when the plug-in's code is edited, so that old and new replies are not mixed."""
    function = load(plugin)
    parts = [] if isinstance(plugin, str) else _texts(function)
    function = function.func if isinstance(function, partial) else function
    home = name(plugin).partition(":")[0]
    modules = [home, getattr(function, "__module__", home), *_BROUGHT.get(home, [])]
    for holder in (function, *map(sys.modules.get, dict.fromkeys(modules))):
        with suppress(OSError, TypeError):
            parts.append(inspect.getsource(holder))  # type: ignore[arg-type]
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _texts(function: Callable[..., Any]) -> list[str]:
    """The strings that it was made with, such as a model's name or a prompt. Other state may change as it runs."""
    values = [*function.args, *function.keywords.values()] if isinstance(function, partial) else []
    values += getattr(getattr(function, "__self__", function), "__dict__", {}).values()
    for cell in getattr(function, "__closure__", None) or ():
        with suppress(ValueError):  # a variable that is not yet set
            values.append(cell.cell_contents)
    return [value for value in values if isinstance(value, str)]
