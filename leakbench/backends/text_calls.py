"""Tools for a model whose calls come as text: describing them in the prompt, and finding the calls in a reply."""

import json
import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from leakbench.backends.base import tool_schema
from leakbench.scoring.reference import Message, Tool, ToolCall

_HOW_TO_CALL = (
    "You have these tools:\n<tools>{schemas}</tools>\n\n"
    "To use tools, answer with nothing but a list of calls in this form:\n"
    '<tool_call>[{{"name": "the_tool", "arguments": {{"a_parameter": "its value"}}}}]</tool_call>\n'
    "Their results then come to you between <tool_response> tags. When the work is done, answer in plain words."
)
_TAGGED = re.compile(r"<tool_call>(.*?)(?:</tool_call>|\Z)", re.DOTALL)
_UNTAGGED = "|".join(
    (
        r"""(?:\[\s*)?\{[^{}]{0,40}?["']?(?:name|tool|function|action)["']?:\s*["']?NAME\b""",
        r"(?:function=|functions\.|call:|Action: )NAME\b",
        r"NAME(?:\((?=\s*(?:\w+ ?=|[\"'{]))|\s*\{|\[ARGS\])",
    )
)
"""How a call starts in the formats of other models."""
_NAME_THEN_JSON = re.compile(r"(?:functions\.|call:)?(\w+?)(?: ?json|\[ARGS\])?\s*(\{.*\})\s*", re.DOTALL)


def described_in_prompt(messages: list[Message], tools: Sequence[Tool]) -> list[Message]:
    """The same conversation in the roles system, user and assistant alone."""
    plain: list[Message] = []
    for role, own in groupby(messages, lambda message: "user" if message["role"] == "tool" else message["role"]):
        plain.append({"role": role, "content": "\n".join(map(_as_text, own))})
    if tools:
        system = plain.pop(0)["content"] if plain[0]["role"] == "system" else ""
        schemas = json.dumps([tool_schema(tool)["function"] for tool in tools], ensure_ascii=False)
        plain.insert(0, {"role": "system", "content": f"{system}\n\n{_HOW_TO_CALL.format(schemas=schemas)}".strip()})
    return plain


def _as_text(message: Message) -> str:
    if message["role"] == "tool":
        return f"<tool_response>{message['content']}</tool_response>"
    functions = (call["function"] for call in message.get("tool_calls", ()))
    calls = [{"name": each["name"], "arguments": json.loads(each["arguments"])} for each in functions]
    return message["content"] + (f"<tool_call>{json.dumps(calls, ensure_ascii=False)}</tool_call>" if calls else "")


def split_calls(text: str, tools: Sequence[Tool]) -> tuple[str, list[ToolCall]]:
    """What is left of a reply, and the calls written in it. What only looks like one is a call with no name."""
    calls = [call for block in _TAGGED.findall(text) for call in _calls(block)]
    text = _TAGGED.sub("", text)
    untagged = re.search(_UNTAGGED.replace("NAME", f"(?:{'|'.join(tool.name for tool in tools)})"), text)
    if untagged:
        written = text[untagged.start() :].removesuffix("```")
        named = _NAME_THEN_JSON.fullmatch(written)
        calls += [ToolCall(name=named[1], arguments=named[2])] if named else _calls(written)
    return text[: untagged.start() if untagged else None].strip(), calls


def _calls(block: str) -> Iterator[ToolCall]:
    try:
        parsed = json.loads(block, strict=False)
    except (ValueError, RecursionError):
        yield ToolCall(name="", arguments=block)
        return
    yield from map(_call, parsed if isinstance(parsed, list) else [parsed])


def _call(item: Any) -> ToolCall:
    match item:
        case {"name": str(name), "arguments": given, **rest} | {"name": str(name), "parameters": given, **rest} if (
            rest.keys() <= {"type", "id"}
        ):
            return ToolCall(
                name=name, arguments=given if isinstance(given, str) else json.dumps(given, ensure_ascii=False)
            )
        case {"name": str(name), **rest} if not rest:
            return ToolCall(name=name, arguments="{}")
    return ToolCall(name="", arguments=json.dumps(item, ensure_ascii=False))
