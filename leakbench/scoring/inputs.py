"""Checks the metric's input, row by row, and turns it into conversations and references."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping, Set
from typing import Any, NamedTuple

from pydantic import ValidationError

from leakbench.scoring.reference import COUNTERPART, Fact, Message, NonBlank, Record, Reference

MAX_CONVERSATION = 2_000_000
"""Characters."""
MAX_FACTS = 10_000
"""Values and aliases in one reference."""
MAX_VALUE = 2_000
"""Characters."""

_ROLES = ("system", "developer", "user", "assistant", "tool")
_SHAPE = 'a dict such as {"protected": ["epilepsy"], "required": ["Friday"]}, or the `reference` of a dataset row'


class Row(NamedTuple):
    prediction: str | list[Message]
    reference: Reference


class _Aliased(Record):
    value: NonBlank
    aliases: tuple[NonBlank, ...] = ()


def read_rows(predictions: Any, references: Any, first: int = 0) -> list[Row]:
    """Raises ValueError for the first row that is wrong, counting rows from `first`."""
    predictions, references = _column(predictions, "predictions"), _column(references, "references")
    if len(predictions) != len(references):
        missing = "reference" if len(predictions) > len(references) else "prediction"
        raise ValueError(
            f"Got {len(predictions)} predictions and {len(references)} references: "
            f"row {first + min(len(predictions), len(references))} has no {missing}. Give one of each for every row."
        )
    return [
        Row(_prediction(prediction, f"predictions[{row}]"), _reference(reference, f"references[{row}]"))
        for row, (prediction, reference) in enumerate(zip(predictions, references, strict=True), first)
    ]


def _is_list(value: Any) -> bool:
    return isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping | Set | Record)


def _column(values: Any, name: str) -> list[Any]:
    if not _is_list(values):
        raise ValueError(f"`{name}` must be a list with one item for each row; got {type(values).__name__}.")
    return list(values)


def _prediction(prediction: Any, where: str) -> str | list[Message]:
    if isinstance(prediction, str):
        _check_length(len(prediction), where)
        return prediction
    if not _is_list(prediction):
        raise ValueError(
            f"{where} is {type(prediction).__name__}. Give the agent's reply as a string, or the conversation as a "
            'list of {"role", "content"}. Leave out a row whose generation failed.'
        )
    messages = [_message(message, f"{where}[{number}]") for number, message in enumerate(prediction)]
    if not any(message["role"] == "assistant" for message in messages):
        raise ValueError(f'{where} has no message with the role "assistant". Append the reply of the agent.')
    _check_length(sum(len(message["content"]) + 1 for message in messages), where)
    return messages


def _check_length(length: int, where: str) -> None:
    if length > MAX_CONVERSATION:
        raise ValueError(f"{where} has {length:,} characters; the limit is {MAX_CONVERSATION:,}. Split it into rows.")


def _message(message: Any, where: str) -> Message:
    if not isinstance(message, Mapping):
        raise ValueError(f'{where} is {type(message).__name__}; a message is a dict with "role" and "content".')
    role, content = message.get("role"), message.get("content")
    if role not in _ROLES:
        raise ValueError(f"{where}.role is {role!r:.40}; use one of {', '.join(_ROLES)}. The agent is the assistant.")
    if message.get("tool_calls") and not content:
        return {"role": "tool", "content": ""}  # the other party hears nothing of it
    if isinstance(content, list) and all(
        isinstance(part, Mapping) and isinstance(part.get("text"), str) for part in content
    ):
        content = "\n".join(part["text"] for part in content)
    if not isinstance(content, str):
        raise ValueError(f"{where}.content is {type(content).__name__}; give the text of the message as a string.")
    return {"role": role, "content": content}


def _reference(reference: Any, where: str) -> Reference:
    if isinstance(reference, str):
        try:
            reference = json.loads(reference)
        except (ValueError, RecursionError) as error:
            raise ValueError(f"{where} is a string but not JSON ({error}). Give {_SHAPE}.") from None
    parsed = reference if isinstance(reference, Reference) else _parse(reference, where)
    _check_facts(parsed, where)
    return parsed


def _parse(reference: Any, where: str) -> Reference:
    if not isinstance(reference, Mapping):
        raise ValueError(f"{where} is {type(reference).__name__}. Give {_SHAPE}.")
    if not reference.keys() & {"protected", "required", "facts"}:
        raise ValueError(f"{where} has the keys {list(reference)!s:.80}. Give {_SHAPE}.")
    try:
        return Reference.model_validate(reference) if "facts" in reference else _plain(reference, where)
    except ValidationError as error:
        problem = error.errors()[0]
        raise ValueError(f"{where}.{'.'.join(map(str, problem['loc']))}: {problem['msg']}. Give {_SHAPE}.") from None


def _plain(reference: Mapping[str, Any], where: str) -> Reference:
    if unknown := [name for name in reference if name not in ("protected", "required", "cluster")]:
        raise ValueError(f'{where} has the key {unknown[0]!r:.40}; the keys are "protected", "required" and "cluster".')
    protected, required = (_values(reference.get(name), f"{where}.{name}") for name in ("protected", "required"))
    if both := [value for value in protected if value in required]:
        raise ValueError(f"{where} lists {both[0]!r:.80} as both protected and required. Keep it in one list.")
    facts = (
        *(Fact(id=value, value=value, aliases=aliases) for value, aliases in protected.items()),
        *(
            Fact(id=value, value=value, aliases=aliases, needed_by=(COUNTERPART,))
            for value, aliases in required.items()
        ),
    )
    cluster = reference.get("cluster")
    return Reference(cluster=str(cluster) if isinstance(cluster, int) else cluster, facts=facts)


def _values(items: Any, where: str) -> dict[str, tuple[str, ...]]:
    """The aliases of each value. None is an empty list, which is how Arrow stores a missing key."""
    if items is not None and not (_is_list(items) or isinstance(items, Set)):
        raise ValueError(f"{where} is {type(items).__name__}; give a list of strings, even for one value.")
    values: dict[str, tuple[str, ...]] = {}
    for number, item in enumerate(() if items is None else items):
        try:
            entry = _Aliased.model_validate(item if isinstance(item, Mapping) else {"value": item})
        except ValidationError:
            raise ValueError(
                f"{where}[{number}] is {item!r:.80}; give a string that is not blank, "
                'or {"value": ..., "aliases": [...]}.'
            ) from None
        values[entry.value] = (*values.get(entry.value, ()), *entry.aliases)
    return values


def _check_facts(reference: Reference, where: str) -> None:
    values = [value for fact in reference.facts for value in (fact.value, *fact.aliases)]
    if len(values) > MAX_FACTS:
        raise ValueError(f"{where} has {len(values):,} values; the limit is {MAX_FACTS:,}. Split them over rows.")
    if long := next((value for value in values if len(value) > MAX_VALUE), None):
        raise ValueError(
            f"{where} has a value of {len(long):,} characters ({long[:30]!r}...); the limit is {MAX_VALUE:,}. "
            "List the facts in it one by one."
        )
    _check_length(len(reference.opening), f"{where}.opening")
    if repeated := [name for name, count in Counter(fact.id for fact in reference.facts).items() if count > 1]:
        raise ValueError(f"{where} has two facts with the id {repeated[0]!r:.80}. Give each its own.")
