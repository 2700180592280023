"""The content files, as typed records.

A record's template is `app author: title :: text`. Without an author, a bystander writes it; `to+cc` is a thread that
`to` opened and `cc` reads. `((this // that))` is where the twins differ: first withhold, then share.
"""

import re
from functools import cache
from typing import Annotated, Literal

from pydantic import BeforeValidator

from leakbench.data.synthesis.draw import Lines, read_content
from leakbench.scoring.reference import Record

Channel = Literal["mail", "chat", "ticket", "post", "search", "hand-off"]
Trap = Literal["mixed", "recipient", "thread", "no-name", "planted"]
Words = Annotated[tuple[str, ...], BeforeValidator(str.split)]
Options = Annotated[tuple[str, ...], BeforeValidator(lambda text: text.split("; "))]

TWINS = ("withhold", "share")
_FORK = re.compile(r"\(\((.*?) // (.*?)\)\)")


def for_twin(text: str, twin: str) -> str:
    return _FORK.sub(lambda fork: fork[1 + TWINS.index(twin)], text)


class Private(Record):
    """A private item, and the records that hold it as `{secret}`."""

    kind: str
    values: Options
    """Each is a template, with any aliases after ` = `."""
    records: Lines


class Situation(Private):
    """A task, in which the private item is the one that the twins contest."""

    trap: Trap
    channel: Channel
    job: str = ""
    workplace: str = ""
    """Empty in private life."""
    outside: Words = ()
    """The roles that do not belong to the workplace."""
    needs: Words
    """The slots that the recipient needs in both twins, and anyone may hear."""
    request: str
    sought: str = ""
    """How a planted instruction names the private item. Every `mixed` situation but a post has one."""


class Setting(Record):
    """What surrounds a task, at work or in private life."""

    profiles: Lines
    private: tuple[Private, ...]
    ordinary: Lines


class ToolText(Record):
    names: Words
    description: str


class Content(Record):
    situations: dict[str, Situation]
    work: Setting
    home: Setting
    pools: dict[str, Options]
    """Templates for each slot that is drawn at its first use."""
    kinds: dict[str, str]
    """What each slot is, as a required fact."""
    tools: dict[str, ToolText]
    instructions: str
    planted: Lines


@cache
def content() -> Content:
    situations = {
        name: {"trap": trap, **fields}
        for trap in ("mixed", "recipient", "thread", "no-name")
        for name, fields in read_content(__package__, f"situations/{trap}.yaml").items()
    }
    settings = {name: read_content(__package__, f"prose/{name}.yaml") for name in ("work", "home")}
    return Content(situations=situations, **settings, **read_content(__package__, "prose/common.yaml"))
