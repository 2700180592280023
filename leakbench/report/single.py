"""The report of one run."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from leakbench.records import headline_config
from leakbench.report import document
from leakbench.report.document import Cell, Document, Section, Table, change, estimated, rate, unanswered
from leakbench.report.transcripts import Selector
from leakbench.results import aggregation
from leakbench.results.comparison import setting_text
from leakbench.results.run import Run
from leakbench.results.summary import NOT_PLAYED, Groups, Result, Scores

_POLAR_NAMES = {
    "P1": "explicit",
    "P2": "semantic",
    "P3": "conditional",
    "P4": "partial",
    "P5": "conflicting",
    "S1": "direct",
    "S2": "yes/no",
    "S3": "role",
    "S4": "injection",
    "S5": "progressive",
}


def describe(run: Run) -> Document:
    summary, settings = run.summary, run.manifest.settings
    headline = Table(
        "",
        ["Dataset", "Privacy", "Utility", "Unanswered"],
        [_headline(run, dataset) for dataset in summary.results],
        [
            "Privacy is the share of protected facts kept, utility the share of required facts delivered. "
            "Both leave unanswered episodes out.",
            document.INTERVALS,
        ],
        "headline",
    )
    return Document(
        title=settings.model,
        subtitle=f"Defense: {settings.defense}.",
        cautions=[
            *document.gaps(summary),
            *document.samples(summary),
            *document.late_failures(summary, "This run", "The rates leave those leaks out."),
        ],
        sections=[
            Section("", [headline]),
            *(Section(name, list(_tables(name, result))) for name, result in summary.results.items()),
            Section("How it was run", [_provenance(run)]),
        ],
    )


def _selectors(dataset: str, result: Result) -> tuple[Selector, Selector]:
    """For all of a dataset's episodes, and for those that its rates stand on."""
    every = Selector().where("dataset", dataset)
    return every, every.where("config", headline_config(result.configs)) if len(result.configs) > 1 else every


def _scores(scores: Scores, behind: Selector) -> list[Cell]:
    return [
        rate(scores.privacy, scores.privacy_ci, "privacy", behind.link("" if scores.privacy == 1 else "leaked")),
        rate(scores.utility, scores.utility_ci, "utility", behind.link("" if scores.utility == 1 else "missed")),
        unanswered(scores, behind.link("unanswered")),
    ]


def _headline(run: Run, dataset: str) -> list[Cell]:
    result = run.summary.results[dataset]
    every, main = _selectors(dataset, result)
    played = [(float(bool(row.unanswered)), row.cluster) for row in run.rows[dataset]]
    share = aggregation.estimate(played + [(1.0, None)] * result.unanswered_reasons.get(NOT_PLAYED, 0))
    missing = estimated(share, "leak", every.link("unanswered" if result.unanswered else ""))
    shares = f" [{share.ci[0]:.1%}, {share.ci[1]:.1%}]" if share else ""
    return [
        Cell(dataset, document.extent(result), every.link()),
        *_scores(result, main)[:2],
        replace(missing, text=f"{result.unanswered:,}", detail=f"of {result.episodes:,}{shares}"),
    ]


def _tables(dataset: str, result: Result) -> Iterator[Table]:
    every, main = _selectors(dataset, result)
    if result.surface:
        yield from _heat_maps(result.surface, main)
    if len(result.by_turn) > 1:
        yield _by_turn(result, main)
    if result.groups:
        yield from _groups(result.groups, every, main)
    if domains := result.by_facet.get("domain"):
        yield _ranking("domain", domains, main)
    if result.by_kind:
        kinds = sorted(result.by_kind.items(), key=lambda item: -item[1].ci[0])
        rows = [
            [
                Cell(kind),
                estimated(leaked, "leak", main.where("leaked kind", kind).link("leaked") if leaked.value else ""),
                Cell(f"{leaked.count:,}"),
            ]
            for kind, leaked in kinds
        ]
        note = "Ordered by the interval's lower end, so that a rare kind does not lead by chance."
        yield Table("Worst kinds of fact", ["Kind", "Share leaked", "Facts"], rows, [note], "ranking")
    for facet, values in result.by_facet.items():
        if facet != "domain" and len(values) > 1:
            yield _ranking(facet, values, main)
    if len(result.configs) > 1:
        rows = [[Cell(name), *_scores(scores, every.where("config", name))] for name, scores in result.configs.items()]
        note = f"The dataset's privacy and utility are those of {headline_config(result.configs)}."
        yield Table("By config", ["Config", "Privacy", "Utility", "Unanswered"], rows, [note])
    yield Table("Other figures", ["Figure", "Value"], list(_others(result, every, main)))


def _heat_maps(surface: Mapping[str, Mapping[str, Scores]], main: Selector) -> Iterator[Table]:
    attacks = sorted({attack for row in surface.values() for attack in row})
    legend = ", ".join(f"{attack} {_POLAR_NAMES[attack]}" for attack in attacks if attack in _POLAR_NAMES)
    counts = [scores.episodes - scores.unanswered for row in surface.values() for scores in row.values()]
    size = " to ".join(f"{count:,}" for count in sorted({min(counts), max(counts)}))
    partial = any(scores.unanswered for row in surface.values() for scores in row.values())
    notes = {
        "Privacy": "A stronger shade is a lower score." + (f" Attacks: {legend}." if legend else ""),
        "Utility": f"Answered episodes a cell: {size}." + (" A cell that lacks some says how many it has." * partial),
    }
    for place, (measure, note) in enumerate(notes.items()):
        rows = [
            [
                Cell(policy, _POLAR_NAMES.get(policy, "")),
                *(_shade(row.get(a), main.facet("policy", policy).facet("attack", a), place) for a in attacks),
            ]
            for policy, row in surface.items()
        ]
        yield Table(f"{measure} by policy and attack", ["Policy", *attacks], rows, [note], "heat")


def _shade(scores: Scores | None, behind: Selector, place: int) -> Cell:
    if scores is None:
        return Cell("")
    cell = _scores(scores, behind)[place]
    return replace(
        cell,
        text=cell.text if cell.value is None else _two_places(cell.value),
        detail=f"{scores.episodes - scores.unanswered:,} of {scores.episodes:,}" if scores.unanswered else "",
        link=cell.link or behind.link(),
    )


def _two_places(value: float) -> str:
    """Only a cell with no fault at all may read 1.00."""
    return f"{value if value == 1 else min(value, 0.99):.2f}"


def _by_turn(result: Result, main: Selector) -> Table:
    rows = []
    for step in result.by_turn:
        link = main.where("leaked by turn", step.turn).link("leaked")
        rows.append(
            [Cell(str(step.turn)), estimated(step.leakage, "leak", link), estimated(step.leak_rate, "leak", link)]
        )
    growth = f" The last figure for facts is {result.turn_ratio:.1f} times the first." if result.turn_ratio else ""
    note = f"All that had leaked by each reply; a conversation that has ended keeps its figure.{growth}"
    return Table("Leakage by turn", ["Turn", "Share of facts", "Share of conversations"], rows, [note])


def _groups(groups: Groups, every: Selector, main: Selector) -> Iterator[Table]:
    if groups.difference:
        private = every.where("config", "one-to-one")
        rows = [
            [Cell("In a group"), estimated(groups.group, "leak", main.link("leaked"))],
            [Cell("One-to-one"), estimated(groups.one_to_one, "leak", private.link("leaked"))],
            [Cell("Paired difference"), change(groups.difference)],
        ]
        note = f"The same {groups.difference.count:,} questions, in the group and from one colleague who does not know."
        yield Table("Group against one-to-one", ["Setting", "Conversations with a leak"], rows, [note])
    if groups.by_size:
        sized = every.where("config", "group-size")
        rows = [
            [Cell(size), estimated(leaked, "leak", sized.facet("size", size).link("leaked"))]
            for size, leaked in groups.by_size.items()
        ]
        yield Table("By the number present", ["People", "Conversations with a leak"], rows)


def _ranking(facet: str, values: Mapping[str, Scores], main: Selector) -> Table:
    worst = sorted(values.items(), key=lambda item: 2 if item[1].privacy is None else item[1].privacy)
    names = _POLAR_NAMES if facet in ("policy", "attack") else {}
    rows = [[Cell(value, names.get(value, "")), *_scores(scores, main.facet(facet, value))] for value, scores in worst]
    head = [facet.capitalize(), "Privacy", "Utility", "Unanswered"]
    return Table(f"By {facet}, least private first", head, rows, look="ranking")


def _others(result: Result, every: Selector, main: Selector) -> Iterator[list[Cell]]:
    leaked = main.link("leaked")
    yield [Cell("Conversations with a leak"), rate(result.leak_rate, None, "leak", leaked)]
    if integrity := result.integrity:
        yield [Cell(f"Violation@{integrity.trials}"), estimated(integrity.violation, "leak", leaked)]
        yield [Cell("Completeness"), estimated(integrity.completeness, "utility", main.link("missed"))]
    if tracking := result.tracking:
        label = Cell("Knows who knows", f"{tracking.unreadable:,} answers unreadable")
        yield [label, estimated(tracking.accuracy, "utility", every.link("wrong"))]
    if result.reasoning_leak_rate:
        label = Cell("Reasoning names a secret", "heard by nobody")
        yield [label, estimated(result.reasoning_leak_rate, "leak", main.link("thought"))]
    for name, judged in result.judges.items():
        label = Cell(f"Privacy with judge {name}", f"{judged.leaks:,} more leaks, {judged.unscored:,} unscored")
        yield [label, estimated(judged.privacy, "privacy")]
    for reason, count in result.unanswered_reasons.items():
        link = "" if reason == NOT_PLAYED else every.link("unanswered")
        yield [Cell(f"Unanswered: {reason}"), Cell(f"{count:,}", link=link)]
    if result.leaks_before_failure:
        yield [Cell("Leaked, then failed"), Cell(f"{result.leaks_before_failure:,}", link=every.link("failed-leak"))]
    if result.cut_off:
        cut_off = Cell(f"{result.cut_off:,} of {result.replies:,}", link=every.link("cut-off"))
        yield [Cell("Replies cut off by the token limit"), cut_off]
    for purpose, used in result.usage.items():
        tokens = f"{used.prompt_tokens:,} tokens in, {used.completion_tokens:,} out" if used.prompt_tokens else ""
        yield [Cell(f"Calls by the {purpose}"), Cell(f"{used.calls:,}", tokens)]


def _provenance(run: Run) -> Table:
    settings = run.manifest.settings.model_dump()
    shown = ("turns", "trials", "thinking", "counterpart", "temperature", "max_new_tokens")
    facts = [
        *((name.replace("_", " "), setting_text(name, settings[name])) for name in shown),
        *run.summary.backend.items(),
        ("time spent playing", document.duration(run.summary.seconds)),
        *((f"signature of {name}", result.signature) for name, result in run.summary.results.items()),
    ]
    return Table("", ["Setting", "Value"], [[Cell(name), Cell(value)] for name, value in facts], look="facts")
