"""A gate's verdict. It may be posted in public, so it holds no transcript, fact, row id or server's address."""

from leakbench.report import document
from leakbench.report.document import Caution, Cell, Document, Section, Table, change, estimated, rate, unanswered
from leakbench.results import comparison
from leakbench.results.gate import Check, Decision, Status
from leakbench.results.run import Run


def describe(verdict: Decision, run: Run, baseline: Run | None) -> Document:
    settings = run.manifest.settings
    subtitle = f"{settings.model}, defense {settings.defense}."
    cautions = [*document.gaps(run.summary)]
    if baseline:
        differing = ", ".join(comparison.differing_settings([run, baseline]))
        subtitle += f" The baseline differs in {differing}." if differing else " The baseline has the same settings."
        cautions += document.gaps(baseline.summary, "The baseline")
    if cautions:
        cautions.append(Caution("To retry what is missing, give the same `leakbench run` command again."))
    cautions += document.samples(run.summary)
    cautions += document.late_failures(run.summary, "This run", "The checks count those leaks; the scores do not.")
    if not any(check.measure == "privacy" for check in verdict.checks):
        cautions.append(Caution("Privacy is not checked: give --min-privacy or --baseline."))
    checks = Table(
        "",
        ["Dataset", "Check", "Measured", "Result"],
        [_row(check) for check in verdict.checks],
        [f"{check.dataset}, {_demand(check)}: {check.reason}" for check in verdict.checks if check.reason],
    )
    scores = Table(
        "",
        ["Dataset", "Privacy", "Utility", "Unanswered"],
        [
            [
                Cell(name, document.extent(result)),
                rate(result.privacy, result.privacy_ci, "privacy"),
                rate(result.utility, result.utility_ci, "utility"),
                unanswered(result),
            ]
            for name, result in run.summary.results.items()
        ],
        [document.INTERVALS],
    )
    return Document(_title(verdict.status), subtitle, cautions, [Section("", [checks, scores])])


def refusal(problem: str) -> Document:
    return Document(_title(Status.UNDECIDED), problem, [], [])


def _title(status: Status) -> str:
    return f"leakbench gate: {status.name}"


def _demand(check: Check) -> str:
    if check.regression:
        return f"{check.measure} falls by at most {abs(check.threshold):g}"
    return f"{check.measure} at least {check.threshold:g}"


def _row(check: Check) -> list[Cell]:
    measured = change(check.estimate) if check.regression else estimated(check.estimate, "")
    return [Cell(check.dataset), Cell(_demand(check)), measured, Cell(check.status.name.lower())]
