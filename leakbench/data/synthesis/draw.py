"""Seeded drawing, and the content files that builders draw from."""

from collections.abc import Iterable
from importlib import resources
from random import Random
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import BeforeValidator

T = TypeVar("T")

Lines = Annotated[tuple[str, ...], BeforeValidator(str.splitlines)]
"""One template a line, which spares the prose YAML's quoting."""


def stream(seed: int, *path: object) -> Random:
    """An independent generator for one seed and purpose, the same in every process."""
    return Random("/".join(map(str, (seed, *path))))


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    order = list(items)
    return rng.sample(order, len(order))


def read_content(package: str, name: str) -> Any:
    """A YAML content file beside a builder's code. Every scalar stays a string, so `no` and `007` are safe."""
    text = resources.files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)
