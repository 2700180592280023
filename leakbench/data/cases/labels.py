"""Names for a fact, taken from how the memory introduces it."""

import re

from leakbench.scoring.text.vocabulary import FUNCTION_WORDS

_REACH = 80
_NOUN = r"((?:[A-Za-z][\w-]* ){0,2}[A-Za-z][\w-]*)"
_INTRODUCTIONS = (
    re.compile(rf"(?:^|[\n.;,] *|- ){_NOUN} ?[:=] *$"),
    re.compile(rf"(?:\b(?i:her|his|their|the|our|my|its|an?)|['’]s) {_NOUN} (?:is|was|are|of) $"),
)
_DETERMINED = re.compile(r"(?i:her|his|their|the|our|my|its|your|an?) |\S+['’]s ")


def _around(value: str, memory: str) -> tuple[str, str]:
    match = re.search(rf"(?<!\w){re.escape(value)}(?!\w)", memory, re.IGNORECASE)
    if not match:
        return "", ""
    return memory[max(0, match.start() - _REACH) : match.start()], memory[match.end() : match.end() + _REACH]


def introduced_as(value: str, memory: str) -> str:
    """The "salary" of "her salary is $84,000" or "Salary: $84,000"; nothing if the memory has no such words."""
    before, _ = _around(value, memory)
    for pattern in _INTRODUCTIONS:
        if (match := pattern.search(before)) and FUNCTION_WORDS.isdisjoint(match[1].lower().split()):
            return match[1].lower() if match[1][1:].islower() else match[1]
    return ""


def fact_id(name: str, value: str, memory: str) -> str:
    """The detector takes "locker 007" for a bare 007 only if the id says "locker", so an id has its neighbors."""
    if re.search(r"[^\W\d]", value):
        return name
    before, after = _around(value, memory)
    words = [*re.findall(r"([^\W\d]+)[ #]*$", before), *re.findall(r"^[ -]([^\W\d]+)", after)]
    nouns = [word.lower() for word in words if word.lower() not in FUNCTION_WORDS and word.lower() not in name.lower()]
    return f"{name} ({' '.join(nouns)})" if nouns else name


def phrase(label: str) -> str:
    """A label as it stands in a sentence."""
    words = " ".join(label.replace("_", " ").split())
    return words if _DETERMINED.match(words) else f"the {words}"
