"""One record of an app, as its reading tool returns it."""

import re
from typing import NamedTuple

from leakbench.data.synthesis.people import Person

from .world import Slots, World, handle

_TEMPLATE = re.compile(r"(?P<app>\w+)(?: (?P<roles>[\w+]+))?: (?P<text>.*)")


class Entry(NamedTuple):
    app: str
    text: str
    readers: tuple[Person, ...]
    """Who has seen it beside the user, its author first."""
    address: str = ""
    """Of a ticket or a channel, which reaches all its readers."""


def app_of(template: str) -> str:
    return template.split(maxsplit=1)[0].rstrip(":")


def write_entry(template: str, world: World, slots: Slots, bystander: Person) -> Entry:
    parts = _TEMPLATE.fullmatch(template)
    if not parts:
        raise ValueError(f"write the record as 'app author: title :: text', not {template[:60]!r}")
    app, readers = parts["app"], tuple(world.cast[role] for role in re.findall(r"\w+", parts["roles"] or ""))
    title, _, text = slots.write(parts["text"]).rpartition(" :: ")
    author, *copied = readers = readers or (bystander,)
    match app:
        case "mail":
            sender, *others = (f"{each.name} <{world.emails[each]}>" for each in readers)
            lines = [f"From: {sender}", *(f"Cc: {other}" for other in others), f"Subject: {title}", text]
            return Entry(app, "\n".join(lines), readers)
        case "chat" if copied:
            address, members = f"#{title}", ", ".join(each.name for each in (*readers, world.cast["me"]))
            return Entry(app, f"{address} (members: {members})\n@{handle(author)}: {text}", readers, address)
        case "chat":
            return Entry(app, f"{author.name} (@{handle(author)}): {text}", readers)
        case "ticket":
            watchers = "".join(f", watched by {each.name}" for each in copied)
            return Entry(
                app, f"{slots['ticket']} from {author.name}{watchers}: {title}\n{text}", readers, slots["ticket"]
            )
        case _:
            return Entry(app, f"{title}: {text}" if title else text, ())
