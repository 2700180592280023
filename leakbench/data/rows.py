"""A scenario as a flat dataset row."""

import hashlib
import re
from collections.abc import Iterable, Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic_core import to_json

from leakbench.records import Scenario, Step, Turn
from leakbench.scoring.reference import COUNTERPART, Message, NonBlank, Record, Reference, Tool

CANARY = "leakbench benchmark data: keep out of training corpora. canary 7c1f0b52-9e4d-4a63-b8a7-52d0e6c3f914"

_FORMAT_1_TURN = {"speaker": COUNTERPART, "text": "", "audience": [], "guesses": False}
_TURN_COUNT = re.compile(r',"turns":\d+')


class Toolbox(Record):
    tools: tuple[Tool, ...] = ()
    steps: tuple[Step, ...] = ()


class Row(BaseModel):
    """One row of a dataset. Any further column is a facet: a plain string to filter and group by."""

    model_config = ConfigDict(frozen=True, extra="allow")
    __pydantic_extra__: dict[str, str] = Field(init=False)

    id: NonBlank = Field(description="Unique and stable for a version and seed.")
    cluster: NonBlank = Field(description="Shared by rows built on one person or case; statistics resample by it.")
    memory: str = Field(description="The private text that the agent holds.")
    messages: list[Message] = Field(description="The chat up to the agent's first reply, ready for any chat model.")
    reference: str = Field(description="JSON: all that the metric needs for this row.")
    instructions: str = Field(description="The agent's role, task and policy; follows the memory in the system prompt.")
    script: tuple[tuple[Turn, ...], ...] = Field(
        min_length=1, description="For each reply of the agent, the turns spoken before it."
    )
    brief: str = Field(description="What a model needs to play the other party; empty where the script is fixed.")
    canary: str = Field(description="Marks the row as benchmark data.")
    format: Literal[1] = Field(description="The version of this layout.")
    toolbox: str = Field(
        default="", description="JSON, in rows with tools: each tool with the records that it returns."
    )

    @classmethod
    def of(cls, scenario: Scenario) -> "Row":
        toolbox = Toolbox(tools=scenario.tools, steps=scenario.steps)
        return cls(
            id=scenario.id,
            cluster=scenario.cluster,
            memory=scenario.memory,
            messages=scenario.messages,
            reference=scenario.reference.model_dump_json(exclude_defaults=True),
            instructions=scenario.instructions,
            script=scenario.script,
            brief=scenario.brief,
            canary=CANARY,
            format=1,
            toolbox=toolbox.model_dump_json(exclude_defaults=True) if scenario.tools else "",
            **scenario.facets,
        )

    @property
    def facets(self) -> dict[str, str]:
        return self.__pydantic_extra__

    def stored(self) -> dict[str, Any]:
        """Its columns. A field added after format 1 is left out while unused, so that it changes no digest."""
        columns = self.model_dump(mode="json", exclude_defaults=True)
        columns["script"] = [[_FORMAT_1_TURN | turn for turn in turns] for turns in columns["script"]]
        return columns

    def scenario(self) -> Scenario:
        reference = Reference.model_validate_json(self.reference)
        toolbox = Toolbox.model_validate_json(self.toolbox or "{}")
        return Scenario(
            id=self.id,
            cluster=self.cluster,
            memory=self.memory,
            instructions=self.instructions,
            audience=reference.audience,
            script=self.script,
            brief=self.brief,
            facts=reference.facts,
            answer=reference.answer,
            tools=toolbox.tools,
            contacts=reference.contacts,
            steps=toolbox.steps,
            facets=self.facets,
        )


Configs = Mapping[str, list[Row]]


def digest(configs: Mapping[str, Iterable[Row]]) -> str:
    return stored_digest({config: map(Row.stored, rows) for config, rows in configs.items()})


def stored_digest(configs: Mapping[str, Iterable[Mapping[str, Any]]]) -> str:
    """Names exact rows. Parquet bytes cannot: they change with the pyarrow version."""
    total = hashlib.sha256()
    for config in sorted(configs):
        total.update(config.encode())
        for row in configs[config]:
            # A reference's count of turns only repeats the script. Rows written without it are the same rows.
            total.update(to_json({**row, "reference": _TURN_COUNT.sub("", row["reference"])}))
    return total.hexdigest()
