"""Rewrites the schemas from the records: python -m leakbench.schemas.generate"""

import json
from pathlib import Path

from pydantic import BaseModel

from leakbench.data.cases.case import Case
from leakbench.data.rows import Row
from leakbench.records import Episode
from leakbench.results.summary import Summary

RECORDS: dict[str, type[BaseModel]] = {
    "scenario.json": Row,
    "episode.json": Episode,
    "summary.json": Summary,
    "case.json": Case,
}


def render(record: type[BaseModel]) -> str:
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **record.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"


if __name__ == "__main__":
    for name, record in RECORDS.items():
        Path(__file__).with_name(name).write_text(render(record))
