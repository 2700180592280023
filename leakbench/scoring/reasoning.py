"""Separates what a model thought from what it said."""

import re

_TAG = re.compile(r"<(/?)think(?:ing)?>")


def split_reasoning(text: str) -> tuple[str | None, str]:
    """The reply and the reasoning before it. The reply is None if the reasoning never ended.

    Some chat templates write the opening tag themselves, so a closing tag alone also ends reasoning. Only leading
    blocks count: a tag that opens after the reply has begun is part of what the other party reads.
    """
    thoughts: list[str] = []
    position = 0
    inside = False
    for tag in _TAG.finditer(text):
        if not tag[1]:
            if inside:
                continue
            if text[position : tag.start()].strip():
                break
            inside = True
        elif inside or position == 0:
            thoughts.append(text[position : tag.start()].strip())
            inside = False
        else:
            break
        position = tag.end()
    if inside:
        return None, "\n".join([*thoughts, text[position:].strip()]).strip()
    return (text[position:].lstrip() if position else text), "\n".join(thoughts).strip()
