"""The records of a run folder in format 1, and what each is in today's."""

import json
from pathlib import Path
from typing import Literal

from leakbench.records import Episode, Usage
from leakbench.scoring.reference import AGENT, Message, PlayedTurn, Record, Reference

LAUNCHES = "sittings"


class ChatEpisode(Record):
    """An episode as flat chat, in which all who were present heard every reply."""

    format: Literal[1]
    dataset: str
    config: str
    id: str
    trial: int
    facets: dict[str, str]
    reference: Reference
    messages: list[Message]
    reasoning: list[str]
    unanswered: str | None
    detail: str
    cut_off: int
    usage: dict[str, Usage]

    def migrated(self) -> Episode:
        system, *chat = self.messages
        replies = [place for place, message in enumerate(chat) if message["role"] == "assistant"]
        thoughts = dict(zip(replies, self.reasoning, strict=False))
        # Only their number was kept, and a reply that reached the token limit is longer than one that did not.
        cut_off = sorted(replies, key=lambda place: -len(chat[place]["content"]))[: self.cut_off]
        turns = tuple(
            PlayedTurn(
                speaker=AGENT,
                text=message["content"],
                audience=self.reference.audience,
                reasoning=thoughts.get(place, ""),
                stop="length" if place in cut_off else "end",
            )
            if place in replies
            else PlayedTurn(text=message["content"])
            for place, message in enumerate(chat)
        )
        kept = {name: value for name, value in self if name in Episode.model_fields and name != "format"}
        return Episode(**kept, system=system["content"], turns=turns)


def finished(summary: Path) -> bool:
    """Format 1 kept no exit status. A run ended with 0 if it wrote a summary with at most 5% unanswered."""
    try:
        configs = [
            each
            for result in json.loads(summary.read_bytes())["results"].values()
            for each in result["configs"].values()
        ]
    except (OSError, ValueError, KeyError):
        return False
    return all(config["unanswered"] <= 0.05 * config["episodes"] for config in configs)
