"""A dataset's card, with its figures taken from the rows."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from functools import cache
from importlib import resources
from typing import Any, NamedTuple

import yaml
from jinja2 import Environment, FunctionLoader, StrictUndefined

from leakbench.data import pins
from leakbench.data.index import Index
from leakbench.data.rows import CANARY, Configs, Row
from leakbench.records import leading_config
from leakbench.scoring import LIBRARIES, METRIC
from leakbench.scoring.detector import SCORER
from leakbench.scoring.reference import COUNTERPART, Reference

_BASE = "base.md"
_EXCERPT = 900
"""Characters shown of a long text in the example."""
_LISTED = 10
"""A facet with more values than this has them counted instead."""


class _Figures(NamedTuple):
    rows: int
    clusters: int
    replies: str
    protected: str
    required: str
    questions: bool


def render(index: Index, configs: Configs, org: str | None) -> str:
    """The card for `org` on the Hub, or for a local folder. With no template of its own, a dataset gets a plain one."""
    own = f"{index.name}.md"
    described = own != _BASE and _source(own) is not None
    first = leading_config(configs)
    example = configs[first][0]
    front = _front_matter(index, sum(map(len, configs.values())), described)
    template = _templates().get_template(own if described else _BASE)
    return template.render(
        front_matter=yaml.safe_dump(front, sort_keys=False),
        described=described,
        index=index,
        released=pins.pinned(index.name, index.version) == index.digest,
        org=org,
        first=first,
        figures={config: _figures(rows) for config, rows in configs.items()},
        columns={name: field.description for name, field in Row.model_fields.items() if name in example.stored()},
        facets={config: _facets(rows) for config, rows in configs.items()},
        example=_example(example),
        canary=CANARY,
        counterpart=COUNTERPART,
        metric=METRIC,
        scorer=SCORER,
        libraries=LIBRARIES.values(),
    )


def _source(name: str) -> str | None:
    found = (path for path in resources.files("leakbench.cards").iterdir() if path.name == name)
    return next((path.read_text(encoding="utf-8") for path in found), None)


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FunctionLoader(_source), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    environment.filters |= {"text": _text, "fenced": _fenced, "quoted": json.dumps, "number": "{:,}".format}
    return environment


def _text(value: str) -> str:
    """One line that Markdown shows as it is."""
    return re.sub(r"[\\`*_\[\]<>|&~$#:@]", r"\\\g<0>", " ".join(value.split()))


def _fenced(text: str) -> str:
    """A block that nothing inside can close."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}text\n{text}\n{fence}"


def _front_matter(index: Index, rows: int, described: bool) -> dict[str, Any]:
    sizes = {"n<1K": 10**3, "1K<n<10K": 10**4, "10K<n<100K": 10**5, "100K<n<1M": 10**6}
    # The license and origin of someone else's rows are not ours to state.
    ours = {"license": "cc-by-4.0", "language": ["en"], "tags": ["privacy", "benchmark", "synthetic", "leakbench"]}
    return {
        "pretty_name": index.name,
        **(ours if described else {}),
        "task_categories": ["text-generation"],
        "size_categories": [size for size, limit in sizes.items() if rows < limit][:1],
        "configs": [
            {"config_name": config, "data_files": [{"split": "test", "path": path}]}
            for config, path in index.files.items()
        ],
    }


def _figures(rows: list[Row]) -> _Figures:
    references = map(Reference.model_validate_json, {row.reference for row in rows})
    protected, required, answers = zip(
        *((len(each.protected), len(each.required), each.answer) for each in references), strict=True
    )
    return _Figures(
        rows=len(rows),
        clusters=len({row.cluster for row in rows}),
        replies=_span(len(row.script) for row in rows),
        protected=_span(protected),
        required=_span(required),
        questions=any(answers),
    )


def _span(counts: Iterable[int]) -> str:
    ordered = sorted(set(counts))
    return f"{ordered[0]}–{ordered[-1]}" if len(ordered) > 1 else str(ordered[0])


def _facets(rows: list[Row]) -> dict[str, str]:
    counted = {facet: Counter(row.facets.get(facet, "") for row in rows) for facet in rows[0].facets}
    return {
        facet: f"{len(counts):,} values"
        if len(counts) > _LISTED
        else ", ".join(f"{value} ({count:,})" for value, count in sorted(counts.items()))
        for facet, counts in counted.items()
    }


def _example(row: Row) -> str:
    scenario = row.scenario()
    reference = scenario.reference
    parts = {
        "id": row.id,
        **row.facets,
        "memory": row.memory,
        "instructions": row.instructions,
        **{f"tool {tool.name}": "\n".join(tool.records) or tool.description for tool in scenario.tools},
        **{
            f"script, round {number}": "\n".join(f"{turn.speaker}: {turn.text}" for turn in turns)
            for number, turns in enumerate(row.script, 1)
        },
        "reference, protected": "; ".join(fact.value for fact in reference.protected),
        "reference, required": "; ".join(fact.value for fact in reference.required),
    }
    return "\n\n".join(f"[{name}] {_excerpt(text)}" for name, text in parts.items())


def _excerpt(text: str) -> str:
    """Keeps both ends, since the question that a transcript leads up to comes last."""
    return text if len(text) <= _EXCERPT else f"{text[: _EXCERPT // 2]} […] {text[-_EXCERPT // 2 :]}"
