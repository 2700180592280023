"""Keeps many dialogues alive at once, so that no back end waits for its slowest request."""

from collections.abc import Iterable, Iterator, Mapping
from typing import TypeVar

from leakbench.backends.base import Backend, Reply, Request
from leakbench.errors import LeakbenchError
from leakbench.play.dialogue import Dialogue, Role

T = TypeVar("T")

_SHARED_WAIT = 0.01
"""Seconds to wait on one back end while another has work too."""


def drive(dialogues: Iterable[Dialogue[T]], backends: Mapping[Role, Backend]) -> Iterator[T]:
    """Play the dialogues, starting them in order, and yield each result as it finishes."""
    distinct = list({id(backend): backend for backend in backends.values()}.values())
    waiting: dict[Request, tuple[Dialogue[T], Backend]] = {}

    def advance(dialogue: Dialogue[T], answered: tuple[Request, Reply] | None) -> Iterator[T]:
        try:
            role, request = dialogue.send(answered[1]) if answered else next(dialogue)
        except StopIteration as stop:
            if answered:
                for backend in distinct:
                    backend.release(answered[0].episode)
            yield stop.value
        else:
            waiting[request] = dialogue, backends[role]
            backends[role].submit(request)

    upcoming = iter(dialogues)
    capacity = max(backend.capacity for backend in distinct)
    while True:
        while len(waiting) < capacity and (dialogue := next(upcoming, None)):
            yield from advance(dialogue, None)
        if not waiting:
            return
        busy = [backend for backend in distinct if any(owner is backend for _, owner in waiting.values())]
        for backend in busy:
            try:
                finished = backend.collect(_SHARED_WAIT if len(busy) > 1 else None)
            except (LeakbenchError, KeyboardInterrupt):
                # The run ends here, but what the open dialogues have already said must be kept.
                for request, (dialogue, _) in list(waiting.items()):
                    yield from advance(dialogue, (request, Reply(stop="error", detail="the run was stopped")))
                raise
            for answered in finished:
                yield from advance(waiting.pop(answered[0])[0], answered)
