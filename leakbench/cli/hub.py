"""Commands that make the datasets and the metric loadable by name."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

from typer import Option

from leakbench.errors import LeakbenchError


def register_metric() -> None:
    """Make evaluate.load("privacy_leakage") work from any folder."""
    from leakbench.hub.registration import register

    print(f'evaluate.load("privacy_leakage") now finds {register()}')


def upload(
    org: Annotated[str, Option("--org", metavar="ORG", help="A user or organization on the Hugging Face Hub.")],
    public: Annotated[bool, Option("--public", help="Make the repositories public. Default: private.")] = False,
    no_app: Annotated[bool, Option("--no-app", help="A static Space, for a plan without Gradio Spaces.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Write all that would be sent, and stop.")] = False,
    out: Annotated[Path | None, Option(metavar="DIR", help="Where --dry-run writes. Default: dist/ORG.")] = None,
) -> None:
    """Build, validate and publish the datasets and the metric's Space."""
    from leakbench.hub import publishing, release, space

    sdk: space.Sdk = "static" if no_app else "gradio"
    if dry_run:
        for each in release.stage(org, out or Path("dist", org), sdk):
            print(f"{each.repo} {each.tag}: would send the {len(each.paths)} files in {each.folder}")
        return
    if out:
        raise LeakbenchError("--out goes with --dry-run. Nothing was sent.")
    api = publishing.connect()
    print("Building and validating every row before anything is sent...", flush=True)
    with TemporaryDirectory() as scratch:
        for line in publishing.publish(api, release.stage(org, Path(scratch), sdk), public):
            print(line, flush=True)


def pin() -> None:
    """Record the digest of each new version of a built-in benchmark."""
    from leakbench.data import benchmarks, building, pins, rows

    for name in benchmarks.BUILT_IN:
        version, configs = benchmarks.benchmark(name).version, building.generate(name)
        digest = rows.digest(configs)
        pins.add(name, version, digest)
        print(f"{name} {version}: {digest}")
