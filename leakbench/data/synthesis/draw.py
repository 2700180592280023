"""Seeded drawing that all builders share."""

import re
from importlib import resources
from random import Random
from typing import Any

import yaml

_CHOICE = re.compile(r"\[\[((?:(?!\[\[|\]\]).)*)\]\]", re.DOTALL)


def stream(seed: int, *path: object) -> Random:
    """An independent generator for one seed and purpose, the same in every process."""
    return Random("/".join(map(str, (seed, *path))))


def spin(text: str, rng: Random) -> str:
    """Pick one wording for each `[[this|that]]`, innermost first."""
    while "[[" in text:
        text, picked = _CHOICE.subn(lambda match: rng.choice(match[1].split("|")), text)
        if not picked:
            raise ValueError(f"unclosed [[ in {text!r}")
    return text


def read_content(package: str, name: str) -> Any:
    """A YAML content file beside a builder's code. Every scalar stays a string, so `no` and `007` are safe."""
    text = resources.files(package).joinpath(name).read_text(encoding="utf-8")
    return yaml.load(text, Loader=yaml.CBaseLoader)
