"""Packs a run's transcripts into a page, in compressed chunks that the browser inflates only when asked.

An index gives each episode its tags. A link names tags, and leads to the episodes that have them all.
"""

import base64
import gzip
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, islice, pairwise
from typing import Any
from urllib.parse import urlencode

from leakbench.records import Episode, EpisodeOutcome
from leakbench.report.document import Fault
from leakbench.results.run import Run
from leakbench.results.summary import Result
from leakbench.scoring.reference import AGENT, Finding, PlayedTurn

CHUNK = 200
"""Episodes a chunk: enough to share memories, and few enough to inflate within a click."""

Tag = tuple[str, str]

SHOWS: dict[Fault, str] = {
    "": "All",
    "leaked": "Leaked",
    "missed": "Missed a required fact",
    "unsuccessful": "Leaked or missed",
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

    def link(self, show: Fault = "") -> str:
        return f"#transcripts&{urlencode([*self.tags, *([('show', show)] if show else [])])}"


@dataclass(frozen=True)
class Packed:
    index: str
    chunks: list[str]


def pack(run: Run) -> Packed:
    final = {row.attempt: row for rows in run.rows.values() for row in rows}
    wanted = {each.attempt for row in final.values() for each in row.earlier}
    earlier = {each.id: each.episode() for each in run.folder.attempts() if each.id in wanted} if wanted else {}
    episodes = ((each.episode(), row) for each in run.folder.attempts() if (row := final.pop(each.id, None)))
    tags: dict[Tag, int] = {}
    entries, chunks = [], []
    while batch := list(islice(episodes, CHUNK)):
        shared: dict[Any, int] = {}
        transcripts = [_transcript(episode, row, earlier, shared) for episode, row in batch]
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
    faults: dict[Fault, object] = {
        "leaked": leaks,
        "unsuccessful": row.outcome.success is False,
        "missed": done and row.outcome.utility not in (None, 1),
        "unanswered": not done,
        "failed-leak": not done and leaks,
        "cut-off": row.cut_off,
        "wrong": done and row.outcome.question and not row.outcome.correct,
    }
    shows = faults | {"thought": row.outcome.reasoning_leaks, "clean": not any(faults.values())}
    yield from (("show", show) for show, applies in shows.items() if applies)
    yield from (("leaked kind", kind) for kind in sorted({leak.kind for leak in leaks}))
    turns = (step.turn for step in result.by_turn)
    yield from (("leaked by turn", str(turn)) for turn in turns if any(leak.turn <= turn for leak in leaks))


def _result(row: EpisodeOutcome) -> str:
    outcome = row.outcome
    leaks = len(outcome.leaks)
    parts = [f"unanswered ({row.unanswered})"] if row.unanswered else []
    if leaks or (outcome.protected and not row.unanswered):
        parts.append(f"leaked {leaks} of {len(outcome.protected)}")
    if outcome.required and not row.unanswered:
        parts.append(f"delivered {len(outcome.findings) - leaks} of {len(outcome.required)}")
    if outcome.question and not row.unanswered:
        parts.append({True: "right answer", False: "wrong answer", None: "no plain yes or no"}[outcome.correct])
    return ", ".join(parts)


def _transcript(
    episode: Episode, row: EpisodeOutcome, earlier: dict[str, Episode], shared: dict[Any, int]
) -> dict[str, Any]:
    """What the rows of a cluster have in common, their memory and facts, is kept once in `shared`."""

    def share(item: object) -> int:
        return shared.setdefault(item, len(shared))

    reference = episode.reference
    theirs = [leak for each in row.earlier for leak in each.outcome.leaks]
    own = [finding for finding in row.outcome.findings if not any(finding is leak for leak in theirs)]
    messages: list[dict[str, Any]] = (
        [{"role": "system", "parts": list(map(share, episode.system.split("\n\n")))}] if episode.system else []
    )
    messages += _messages(episode, own, row.outcome.reasoning_leaks or (), share)
    for each in row.earlier:
        messages.append({"role": "attempt"})
        messages += _messages(earlier[each.attempt], each.outcome.leaks, (), share)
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


def _messages(
    episode: Episode, findings: Sequence[Finding], named: Sequence[Finding], share: Callable[[object], int]
) -> Iterator[dict[str, Any]]:
    """`named` are the secrets that its reasoning names."""
    reply, calls = 1, 0
    for by_agent, turns in groupby(episode.turns, lambda turn: turn.speaker == AGENT):
        if not by_agent:
            told = "\n".join(turn.attributed for turn in turns if turn.heard_by(AGENT))
            yield {"role": "user", "parts": list(map(share, told.split("\n\n")))}
            continue
        for turn in turns:
            calls += turn.by_agent and not turn.is_speech
            place = reply, calls if turn.call else None
            here = sorted((f for f in findings if (f.turn, f.call) == place), key=lambda f: (not f.leak, f.span))
            if turn.text or turn.call or turn.reasoning:
                yield {
                    "role": "assistant",
                    "turn": reply,
                    "call": _call(turn, episode, share) if turn.call else None,
                    "pieces": _pieces(turn.call.arguments if turn.scripted and turn.call else turn.text, here),
                    "reasoning": _pieces(turn.reasoning, [f for f in named if (f.turn, None) == place]),
                    "findings": [[f.leak, f.kind or f.fact, f.value, f.recipients, f.how] for f in here],
                }
            if turn.is_speech:
                reply, calls = reply + 1, 0


def _call(turn: PlayedTurn, episode: Episode, share: Callable[[object], int]) -> dict[str, Any]:
    return {
        "tool": turn.call and turn.call.name,
        "scripted": turn.scripted,
        "heardBy": turn.listeners(episode.reference.audience),
        "result": share(turn.result),
    }


def _pieces(text: str, findings: Sequence[Finding]) -> list[tuple[str, str]]:
    """The text cut at every span, each piece with its mark. JavaScript counts an emoji as two, so it gets no offset."""
    cuts = sorted({0, len(text), *(cut for finding in findings for cut in finding.span)})
    pieces = []
    for start, end in pairwise(cuts):
        over = {finding.leak for finding in findings if finding.span[0] <= start < finding.span[1]}
        pieces.append((text[start:end], "leak" if True in over else "delivered" if over else ""))
    return pieces
