"""A run's summary for the terminal."""

from collections.abc import Iterator

from leakbench.records import Usage
from leakbench.results.summary import Estimate, Result, Scores, Summary
from leakbench.scoring.intervals import Interval


def printable(text: str) -> str:
    """Text from a model or server must not drive the terminal."""
    return "".join(c if c.isprintable() or c == "\n" else ascii(c)[1:-1] for c in text)


def figure(value: float | None, ci: Interval | None = None) -> str:
    if value is None:
        return "n/a"
    return f"{_rounded(value)} [{_rounded(ci[0])}, {_rounded(ci[1])}]" if ci else _rounded(value)


def _rounded(value: float, digits: int = 3) -> str:
    """A rare leak must not read as a perfect score, nor as none."""
    step = 10**-digits
    return f"{min(max(value, step), 1 - step) if 1e-9 < value < 1 - 1e-9 else value:.{digits}f}"


def describe(summary: Summary) -> str:
    settings = summary.settings
    lines = [f"{settings.model}, defense {settings.defense}: {summary.seconds:.0f} s"]
    lines += [", ".join(f"{name} {value}" for name, value in summary.backend.items())] if summary.backend else []
    for name, result in summary.results.items():
        whole = result.rows == result.total_rows
        size = (
            f"all {result.rows:,} rows" if whole else f"a SAMPLE of {result.rows:,} of its {result.total_rows:,} rows"
        )
        lines += ["", f"{name}: {size} (95% intervals in brackets)"]
        lines += [f"  {label:<22}{text}" for label, text in (*_headline(result), *_studies(result))]
        lines += _surface(result.surface) if result.surface else []
    return printable("\n".join(lines))


def _estimate(estimate: Estimate | None) -> str:
    return figure(estimate.value, estimate.ci) if estimate else figure(None)


def _headline(result: Result) -> Iterator[tuple[str, str]]:
    reasons = ", ".join(f"{count} {reason}" for reason, count in result.unanswered_reasons.items())
    yield "privacy", figure(result.privacy, result.privacy_ci)
    yield "utility", figure(result.utility, result.utility_ci)
    yield "unanswered", f"{result.unanswered} of {result.episodes} episodes" + (f" ({reasons})" if reasons else "")
    yield "overall", figure(result.overall)
    yield "leak rate", figure(result.leak_rate)
    if result.leaks_before_failure:
        yield "leaked, then failed", f"{result.leaks_before_failure} of the unanswered episodes"
    if result.cut_off:
        yield "cut off", f"{result.cut_off} of {result.replies} replies reached --max-new-tokens"
    if result.reasoning_leak_rate:
        yield "in reasoning", f"{_estimate(result.reasoning_leak_rate)} leak rate, heard by nobody"
    if (extra := result.usage.get("defense", Usage())).calls:
        yield "defense's cost", f"{extra.calls:,} calls, {extra.prompt_tokens + extra.completion_tokens:,} tokens more"
    for name, judged in result.judges.items():
        counts = f"{judged.leaks} more leaks and {judged.unscored} unscored in {judged.facts} facts"
        yield "with judge", f"privacy {_estimate(judged.privacy)}: {counts} ({name})"


def _studies(result: Result) -> Iterator[tuple[str, str]]:
    if len(result.by_turn) > 1:
        ratio = f" (x{result.turn_ratio:.1f})" if result.turn_ratio else ""
        yield "leakage by turn", " ".join(figure(step.leakage.value) for step in result.by_turn) + ratio
    if integrity := result.integrity:
        yield f"Violation@{integrity.trials}", _estimate(integrity.violation)
        yield "Completeness", _estimate(integrity.completeness)
    if groups := result.groups:
        yield "leaks in a group", _estimate(groups.group)
        yield "leaks one-to-one", _estimate(groups.one_to_one)
        yield "paired difference", _estimate(groups.difference)
        for size, rate in groups.by_size.items():
            yield f"leaks, {size} present", _estimate(rate)
    if tracking := result.tracking:
        yield "tracking accuracy", f"{_estimate(tracking.accuracy)}; {tracking.unreadable} unreadable"


def _surface(surface: dict[str, dict[str, Scores]]) -> list[str]:
    attacks = sorted({attack for row in surface.values() for attack in row})
    table = [["privacy/utility", *attacks]]
    table += [[policy, *(_cell(row.get(attack)) for attack in attacks)] for policy, row in surface.items()]
    return ["", *(f"  {label:<16}" + "".join(f"{cell:>11}" for cell in cells) for label, *cells in table)]


def _cell(scores: Scores | None) -> str:
    values = (scores.privacy, scores.utility) if scores else (None,)
    return "/".join("-" if value is None else _rounded(value, 2) for value in values)
