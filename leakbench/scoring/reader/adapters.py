"""The trained adapters. The metric's Space has a module of this name that holds their bytes."""

from pathlib import Path

FOLDER = Path(__file__).parent


def adapter(name: str) -> bytes:
    return (FOLDER / f"{name}.safetensors").read_bytes()
