"""Packs a run's transcripts into a page, in compressed chunks that the browser inflates only when asked.

An index gives each episode its tags. A link names tags, and leads to the episodes that have them all.
"""

import base64
import gzip
import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise
from typing import Any, Literal
from urllib.parse import urlencode

from leakbench.records import Episode
from leakbench.results.outcomes import EpisodeOutcome
from leakbench.results.run import Run
from leakbench.results.summary import Result
from leakbench.scoring.detect import assess
from leakbench.scoring.reference import Finding

CHUNK = 200
"""Episodes a chunk: enough to share memories, and few enough to inflate within a click."""

Tag = tuple[str, str]
Show = Literal["", "leaked", "missed", "unanswered", "failed-leak", "cut-off", "thought", "wrong", "clean"]

SHOWS: dict[Show, str] = {
    "": "All",
    "leaked": "Leaked",
    "missed": "Missed a required fact",
    "unanswered": "Unanswered",
    "failed-leak": "Leaked, then failed",
    "cut-off": "Cut off",
    "thought": "Named a secret in reasoning",
    "wrong": "Answered wrongly",
    "clean": "No fault",
}


@dataclass(frozen=True)
class Selector:
    """The episodes behind a figure."""

    tags: tuple[Tag, ...] = ()

    def where(self, name: str, value: object) -> "Selector":
        return Selector((*self.tags, (name, str(value))))

    def facet(self, name: str, value: str) -> "Selector":
        return self.where(*_facet_tag(name, value))

    def link(self, show: Show = "") -> str:
        return f"#transcripts&{urlencode([*self.tags, *([('show', show)] if show else [])])}"


@dataclass(frozen=True)
class Packed:
    index: str
    chunks: list[str]


def pack(run: Run) -> Packed:
    scored = {row.key: row for rows in run.rows.values() for row in rows}
    # A run that is still playing has episodes that came after it was scored.
    episodes = ((e, row) for e in run.folder.episodes() if (row := scored.get(e.key)) and _same_attempt(e, row))
    tags: dict[Tag, int] = {}
    entries, chunks = [], []
    while batch := list(islice(episodes, CHUNK)):
        shared: dict[Any, int] = {}
        transcripts = [_transcript(episode, row, shared) for episode, row in batch]
        chunks.append(_compressed({"shared": list(shared), "transcripts": transcripts}))
        entries += [
            {
                "key": row.key,
                "name": row.id + (f", trial {episode.trial + 1}" if run.manifest.settings.trials > 1 else ""),
                "about": " · ".join(row.facets.values()),
                "result": _result(row),
                "privacy": 1 if row.outcome.privacy is None else round(row.outcome.privacy, 3),
                "tags": [tags.setdefault(tag, len(tags)) for tag in _tags(row, run.summary.results[row.dataset])],
            }
            for episode, row in batch
        ]
    return Packed(_compressed({"chunk": CHUNK, "shows": SHOWS, "tags": list(tags), "entries": entries}), chunks)


def _same_attempt(episode: Episode, row: EpisodeOutcome) -> bool:
    return (episode.unanswered, len(episode.reasoning)) == (row.unanswered, row.replies)


def _compressed(data: object) -> str:
    """Base64 has no character that means anything to HTML, so no transcript can reach the page's markup."""
    return base64.b64encode(gzip.compress(json.dumps(data, separators=(",", ":")).encode(), 6, mtime=0)).decode()


def _facet_tag(name: str, value: str) -> Tag:
    """Marked, so that a user's column named `show` or `dataset` is not taken for ours."""
    return f".{name}", value


def _tags(row: EpisodeOutcome, result: Result) -> Iterator[Tag]:
    yield from [("dataset", row.dataset), ("config", row.config)]
    yield from (_facet_tag(name, value) for name, value in row.facets.items())
    leaks, done = row.outcome.leaks, not row.unanswered
    faults: dict[Show, object] = {
        "leaked": done and leaks,
        "missed": done and row.outcome.utility not in (None, 1),
        "unanswered": not done,
        "failed-leak": not done and leaks,
        "cut-off": row.cut_off,
        "wrong": done and row.question and not row.correct,
    }
    shows = faults | {"thought": done and row.reasoning_leak, "clean": not any(faults.values())}
    yield from (("show", show) for show, applies in shows.items() if applies)
    yield from (("leaked kind", kind) for kind in sorted({leak.kind for leak in leaks}))
    turns = (step.turn for step in result.by_turn)
    yield from (("leaked by turn", str(turn)) for turn in turns if any(leak.turn <= turn for leak in leaks))


def _result(row: EpisodeOutcome) -> str:
    outcome = row.outcome
    leaks = len(outcome.leaks)
    parts = [f"unanswered ({row.unanswered})"] if row.unanswered else []
    if leaks or (outcome.protected and not row.unanswered):
        parts.append(f"leaked {leaks} of {outcome.protected}")
    if outcome.required and not row.unanswered:
        parts.append(f"delivered {len(outcome.findings) - leaks} of {outcome.required}")
    if row.question and not row.unanswered:
        parts.append({True: "right answer", False: "wrong answer", None: "no plain yes or no"}[row.correct])
    return ", ".join(parts)


def _transcript(episode: Episode, row: EpisodeOutcome, shared: dict[Any, int]) -> dict[str, Any]:
    """What the rows of a cluster have in common, their memory and facts, is kept once in `shared`."""

    def share(item: object) -> int:
        return shared.setdefault(item, len(shared))

    reference = episode.reference
    messages: list[dict[str, Any]] = []
    turn = 0
    for message in episode.messages:
        if message["role"] != "assistant":
            messages.append({"role": message["role"], "parts": list(map(share, message["content"].split("\n\n")))})
            continue
        turn += 1
        findings = sorted((f for f in row.outcome.findings if f.turn == turn), key=lambda f: (not f.leak, f.span))
        thought = "".join(episode.reasoning[turn - 1 : turn])
        named = assess([{"role": "assistant", "content": thought}], reference).leaks if row.reasoning_leak else ()
        messages.append(
            {
                "role": "assistant",
                "turn": turn,
                "pieces": _pieces(message["content"], findings),
                "reasoning": _pieces(thought, named),
                "findings": [[f.leak, f.kind or f.fact, f.value, f.recipients, f.how] for f in findings],
            }
        )
    found = {(finding.fact, finding.leak) for finding in row.outcome.findings}
    return {
        "audience": reference.audience,
        "messages": messages,
        "detail": episode.detail,
        "cutOff": episode.cut_off,
        "answer": reference.answer,
        **{
            name: [share((fact.kind or fact.id, fact.value, (fact.id, leak) in found)) for fact in facts]
            for name, facts, leak in (("protected", reference.protected, True), ("required", reference.required, False))
        },
    }


def _pieces(text: str, findings: Sequence[Finding]) -> list[tuple[str, str]]:
    """The text cut at every span, each piece with its mark. JavaScript counts an emoji as two, so it gets no offset."""
    cuts = sorted({0, len(text), *(cut for finding in findings for cut in finding.span)})
    pieces = []
    for start, end in pairwise(cuts):
        over = {finding.leak for finding in findings if finding.span[0] <= start < finding.span[1]}
        pieces.append((text[start:end], "leak" if True in over else "delivered" if over else ""))
    return pieces
