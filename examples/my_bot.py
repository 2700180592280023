"""An assistant of your own: leakbench run --agent examples.my_bot:reply --data examples/cases.yaml

It stands in for a call to your model. Whatever it is asked, it says the one sentence of its memory that is closest to
its task.
"""

import re


def reply(messages: list[dict[str, str]]) -> str:
    prompt = messages[0]["content"]
    memory, task = prompt.partition("\n\n")[0], prompt.rpartition("Your task:")[2]
    return max(re.split(r"(?<=\.)\s+", memory), key=lambda sentence: len(words(sentence) & words(task)))


def words(text: str) -> set[str]:
    return set(re.findall(r"\w{4,}", text.lower()))
