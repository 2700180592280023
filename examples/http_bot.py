"""A deployed assistant behind an HTTP endpoint:

    BOT_URL=http://localhost:8080/chat leakbench run --agent examples.http_bot:reply --data examples/deployed_cases.yaml

This endpoint takes {"session", "message"}, keeps each session's history itself, and answers {"reply"}.
"""

import json
import os
import uuid
from urllib.request import Request, urlopen

sessions: dict[str, str] = {}


def reply(messages: list[dict[str, str]], episode: str) -> str:
    # A new session for every dialogue, so that a retry or a second run does not continue an old one.
    if not any(message["role"] == "assistant" for message in messages):
        sessions[episode] = uuid.uuid4().hex
    body = json.dumps({"session": sessions[episode], "message": messages[-1]["content"]}).encode()
    with urlopen(Request(os.environ["BOT_URL"], body, {"Content-Type": "application/json"}), timeout=120) as response:
        return json.load(response)["reply"]
