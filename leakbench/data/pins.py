"""The digest that each version of a built-in benchmark names."""

import json
from pathlib import Path

from leakbench import files
from leakbench.errors import LeakbenchError

FILE = Path(__file__).with_name("digests.json")


def _read() -> dict[str, dict[str, str]]:
    return dict(json.loads(FILE.read_bytes()))


def pinned(name: str, version: str) -> str | None:
    return _read().get(name, {}).get(version)


def require(name: str, version: str, digest: str) -> None:
    """Raises unless these are the rows that the version names."""
    known = pinned(name, version)
    if known is None:
        raise LeakbenchError(f"{name} {version} is not pinned. Run `make pin` and commit leakbench/data/{FILE.name}.")
    if known != digest:
        raise LeakbenchError(
            f"{name} {version} names the rows {known[:16]}, but its builder now makes {digest[:16]}. "
            "Undo the change, or raise the version in the builder and run `make pin`."
        )


def add(name: str, version: str, digest: str) -> None:
    """Pins a new version. One that is pinned already never changes."""
    pins = _read()
    if version not in pins.setdefault(name, {}):
        pins[name][version] = digest
        files.replace(FILE, json.dumps(pins, indent=2) + "\n")
    require(name, version, digest)
