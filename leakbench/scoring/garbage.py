"""Pauses the garbage collector for work that makes many objects and no cycles."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def no_garbage_collection() -> Iterator[None]:
    if not gc.isenabled():  # whoever paused it, perhaps in another thread, will resume it
        yield
        return
    gc.disable()
    try:
        yield
    finally:
        gc.enable()
