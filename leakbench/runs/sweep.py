"""Several assistants in one command."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from leakbench.errors import LeakbenchError
from leakbench.runs.options import Options
from leakbench.runs.plan import inner_folder


def options_for_each(models: Sequence[str], urls: Sequence[str], agents: Sequence[str], **shared: Any) -> list[Options]:
    """One server serves all the models, or each has its own. With `out`, each gets a folder in it."""
    if len(urls) > 1 and len(urls) != len(models):
        raise LeakbenchError(f"Got {len(urls)} --base-url for {len(models)} --model. Give one, or one for each model.")
    pairs = zip(models, urls, strict=True) if len(urls) > 1 else product(_or_none(models), _or_none(urls))
    each = [
        Options.of(model=model, base_url=url, agent=agent, **shared)
        for (model, url), agent in product(dict.fromkeys(pairs), _or_none(agents))
    ]
    if len(each) == 1 or not (out := each[0].out):
        return each
    folders = [inner_folder(out, str(options.model or options.agent)) for options in each]
    if len(set(folders)) < len(folders):
        raise LeakbenchError(f"Two of the assistants would share a folder in {out}. Run them apart, or drop --out.")
    return [options.model_copy(update={"out": folder}) for options, folder in zip(each, folders, strict=True)]


def _or_none(given: Sequence[str]) -> list[str | None]:
    return [*dict.fromkeys(given)] or [None]
