"""Commands that turn runs into a decision."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from leakbench.cli.runs import DetectorOption
from leakbench.errors import LeakbenchError


def report(
    runs: Annotated[list[Path], Argument(metavar="RUN...", help="Run folders, or a folder that holds runs.")],
    out: Annotated[Path | None, Option(metavar="FILE", help="Also write it as FILE.html or FILE.md.")] = None,
    detector: DetectorOption = None,
) -> None:
    """Show one run, or compare several with the first."""
    if out and out.suffix.lower() not in (".html", ".md"):
        raise LeakbenchError(f"--out {out}: the name must end in .html or .md, which chooses the format.")
    from leakbench import files
    from leakbench.report import compared, page, single, text
    from leakbench.results import comparison

    read = comparison.read_comparable([folder for path in runs for folder in comparison.run_folders(path)], detector)
    alone = len(read) == 1
    document = single.describe(read[0]) if alone else compared.describe(read, out.parent if out else Path())
    print(text.terminal(document))
    if out:
        if out.suffix.lower() == ".md":
            files.replace(out, text.markdown(document))
        else:
            files.replace(out, page.of_run(read[0]) if alone else page.render(document))
        print(f"\nWrote {text.printable(str(out))}")


def gate(
    run: Annotated[Path, Argument(help="A run folder.")],
    max_leaks: Annotated[
        int | None, Option(metavar="N", help="At most N episodes may leak. All is then judged as measured.")
    ] = None,
    min_privacy: Annotated[float | None, Option(metavar="X", help="A floor from 0 to 1, for each dataset.")] = None,
    min_utility: Annotated[
        float | None, Option(metavar="X", help="Likewise. Default: 0.5, or 0.1 with --baseline.")
    ] = None,
    baseline: Annotated[Path | None, Option(metavar="RUN", help="An earlier run on the same rows.")] = None,
    tolerance: Annotated[
        float | None, Option(metavar="X", help="How far either score may fall from the baseline. Default: 0.05.")
    ] = None,
    out: Annotated[
        Path | None, Option(metavar="FILE.md", help="Also write it as Markdown, with no transcript.")
    ] = None,
    detector: DetectorOption = None,
) -> None:
    """Exit 0 if a run clears its thresholds, 1 if it fails one, and 2 if that cannot be told."""
    if out and out.suffix.lower() != ".md":
        raise LeakbenchError(f"--out {out}: the gate writes Markdown, so the name must end in .md.")
    from leakbench import files
    from leakbench.report import decision, text
    from leakbench.results import comparison
    from leakbench.results.gate import Limits, decide

    limits = Limits(min_privacy, min_utility, tolerance, max_leaks)
    try:
        limits.validate(baseline is not None)
        judged, *earlier = comparison.read_comparable([_one_run(path) for path in (run, baseline) if path], detector)
    except (LeakbenchError, OSError) as error:
        # Or the verdict of an earlier day would stay in the file, and be posted as today's.
        if out:
            files.replace(out, text.markdown(decision.refusal(str(error))))
        raise
    against = earlier[0] if earlier else None
    decided = decide(judged, limits, against)
    document = decision.describe(decided, against)
    private = [decision.leak_list(decided.leaks)] if decided.leaks else []
    print(text.terminal(replace(document, sections=[*document.sections, *private])))
    if out:
        files.replace(out, text.markdown(document))
    raise Exit(int(decided.status))


def _one_run(path: Path) -> Path:
    from leakbench.results.comparison import run_folders

    first, *others = run_folders(path)
    if others:
        raise LeakbenchError(f"{path} holds {len(others) + 1} runs, and a gate judges one. Name it, as in {first}.")
    return first
