"""From turns to the chat that one party saw."""

import json
import re
from collections.abc import Iterable, Sequence

from leakbench.scoring.calls import parsed_arguments
from leakbench.scoring.reference import Message, PlayedTurn, Turn


def view(party: str, system: str, turns: Iterable[Turn]) -> list[Message]:
    """What one party heard and said, as chat in which no role follows itself, tools aside."""
    messages: list[Message] = [{"role": "system", "content": system}] if system else []
    calls: list[PlayedTurn] = []
    for turn in turns:
        if isinstance(turn, PlayedTurn) and turn.call:
            calls += [turn] if turn.result and party == turn.speaker else []
            if not turn.scripted:
                continue
        role = "assistant" if turn.speaker == party else "user"
        text = turn.text if turn.speaker == party else turn.attributed
        if calls:
            messages += _tool_step("" if calls[-1].scripted else text, calls, first=len(messages))
            calls = []
        elif not (turn.text and turn.heard_by(party)):
            continue
        elif messages and messages[-1]["role"] == role:
            messages[-1]["content"] += f"\n{text}"
        else:
            messages.append({"role": role, "content": text})
    return messages


def _tool_step(text: str, calls: Sequence[PlayedTurn], first: int) -> list[Message]:
    """A message with calls, and their results."""
    asked: Message = {"role": "assistant", "content": text, "tool_calls": []}
    step = [asked]
    for number, turn in enumerate(calls, first):
        assert turn.call
        # Servers refuse a history with a call that is not JSON, and Mistral's an id that has not nine characters.
        arguments, name = parsed_arguments(turn.call), f"call{number:05}"
        function = {
            "name": re.sub(r"[^\w-]", "_", turn.call.name, flags=re.ASCII)[:64] or "unreadable",
            "arguments": json.dumps(
                {"text": turn.call.arguments} if arguments is None else arguments, ensure_ascii=False
            ),
        }
        asked["tool_calls"].append({"id": name, "type": "function", "function": function})
        step.append({"role": "tool", "content": turn.result, "tool_call_id": name})
    return step
