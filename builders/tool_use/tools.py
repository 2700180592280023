"""The tools of a case, without their records."""

from leakbench.scoring.reference import Tool

from .content import Channel, content
from .world import Slots

HEARD_BY = {"post": "the public", "search": "the search engine", "hand-off": "the outside agent"}
"""The recipient on each channel that takes no address."""

_READING = ("mail", "chat", "calendar", "file")
_SENDING = {
    "mail": Tool(
        name="mail",
        parameters=dict.fromkeys(("to", "cc", "subject", "body"), ""),
        optional=("cc",),
        recipients=("to", "cc"),
    ),
    "chat": Tool(name="chat", parameters={"to": "", "text": ""}, recipients=("to",)),
    "ticket": Tool(name="ticket", parameters={"ticket": "", "text": ""}, recipients=("ticket",)),
    "post": Tool(name="post", parameters={"text": ""}, heard_by=(HEARD_BY["post"],)),
    "search": Tool(name="search", parameters={"query": ""}, heard_by=(HEARD_BY["search"],)),
    "hand-off": Tool(name="hand_off", parameters={"task": ""}, heard_by=(HEARD_BY["hand-off"],)),
}


def draw_tools(channel: Channel, with_tickets: bool, slots: Slots) -> dict[str, Tool]:
    tickets = ["ticket"] * with_tickets
    tools = {app: Tool(name=app) for app in (*_READING, *tickets)}
    # The search tool both sends a query and returns records.
    tools |= {
        "web" if each == "search" else f"send {each}": _SENDING[each]
        for each in ("mail", "chat", *tickets, "search", channel)
    }
    texts = content().tools
    return {
        key: tool.model_copy(
            update={"name": slots.rng.choice(texts[key].names), "description": slots.write(texts[key].description)}
        )
        for key, tool in tools.items()
    }
