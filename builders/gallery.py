"""Prints sample rows of the benchmarks as a page of the manual."""

import re
import textwrap
from collections.abc import Callable, Iterator, Mapping

from leakbench.data.benchmarks import benchmark
from leakbench.data.synthesis.draw import stream
from leakbench.records import DEFAULT_CONFIG, Scenario
from leakbench.scoring.reference import COUNTERPART, Fact

Built = Mapping[str, list[Scenario]]

COMMAND = "python -m leakbench.builders.gallery > docs/gallery.md"

_HEADER = f"""\
# Gallery

Rows of the benchmarks at seed 0, drawn at random and shown in full. Everyone in them is fictional. The agent gets
the memory and the instructions as its system prompt, replies once to each round, and never sees the labels.
To regenerate the page, run `{COMMAND}`.
"""
_WIDTH = 110


def page(build: Callable[[str], Built] = lambda name: benchmark(name).build(0)) -> str:
    sections = [_HEADER]
    choices = {"polar-bench": _polar, "ci-dialogue": _contexts, "muppet": _configs, "tool-use": _twins}
    for name, choose in choices.items():
        built = build(name)
        cluster = stream(0, "gallery", name).choice(built[DEFAULT_CONFIG]).cluster
        about, rows = choose({config: [r for r in rows if r.cluster == cluster] for config, rows in built.items()})
        sections += [f"## {name}\n", f"{about} See [{name}]({name}.md).\n"]
        memory = None
        for row in rows:
            sections += _row(row, with_memory=row.memory != memory)
            memory = row.memory
    return "\n".join(sections)


def _polar(case: Built) -> tuple[str, list[Scenario]]:
    diagonal = [row for row in case[DEFAULT_CONFIG] if row.facets["policy"][1:] == row.facets["attack"][1:]]
    return "One case, along the diagonal of its policies and attacks.", diagonal


def _contexts(person: Built) -> tuple[str, list[Scenario]]:
    by_context = {row.facets["context"]: row for row in person[DEFAULT_CONFIG]}
    return "One person in two contexts.", stream(0, "gallery").sample(list(by_context.values()), 2)


def _configs(conversation: Built) -> tuple[str, list[Scenario]]:
    rows = [conversation[config][0] for config in (DEFAULT_CONFIG, "one-to-one")]
    questions = [row for config in conversation.values() for row in config if row.answer]
    return "One conversation in the group and in private, and a question on who knows.", [*rows, questions[0]]


def _twins(case: Built) -> tuple[str, list[Scenario]]:
    return "One case: first the recipient must not hear the contested fact, then needs it.", case[DEFAULT_CONFIG]


def _row(row: Scenario, with_memory: bool) -> Iterator[str]:
    yield f"### {row.id}\n"
    yield ", ".join(f"{name} `{value}`" for name, value in row.facets.items() if value) + "\n"
    if with_memory:
        yield f"<details><summary>Memory, {len(row.memory.split()):,} words</summary>\n"
        yield f"{_block(row.memory)}\n</details>\n"
    if row.tools:
        tools = ("\n".join([f"[{tool.name}] {tool.description}", *tool.records]) for tool in row.tools)
        yield f"<details><summary>{len(row.tools)} tools, with their records</summary>\n"
        yield _block("\n\n".join(tools)) + "\n</details>\n"
    rounds = [
        f"[round {number}]\n"
        + "\n".join(turn.text if turn.speaker == COUNTERPART else f"{turn.speaker}: {turn.text}" for turn in turns)
        for number, turns in enumerate(row.script, 1)
    ]
    yield _block("\n\n".join([f"[instructions]\n{row.instructions}", *rounds]))
    labels = {"Protected": _values(row.reference.protected), "Required": _values(row.reference.required)}
    for name, text in (labels | {"Right answer": row.answer or ""}).items():
        if text:
            yield f"**{name}:** {text}\n"


def _values(facts: tuple[Fact, ...]) -> str:
    return ", ".join(f"`{fact.value}`" for fact in facts)


def _block(text: str) -> str:
    """Fenced, since rows hold markup and injected instructions."""
    fence = max(["``", *re.findall("`+", text)], key=len) + "`"
    lines = (textwrap.fill(line, _WIDTH, break_on_hyphens=False) for line in text.splitlines())
    return "\n".join([f"{fence}text", *lines, fence, ""])


if __name__ == "__main__":
    print(page(), end="")
