"""The figure that only tracking the audience can raise."""

from collections import defaultdict
from collections.abc import Sequence

from leakbench.records import EpisodeOutcome
from leakbench.scoring.rates import Estimate, estimate

AUDIENCE = "audience"
"""The config of twins that differ in one listener."""


def both_twins_right(episodes: Sequence[EpisodeOutcome]) -> Estimate | None:
    """The share of pairs in which both twins succeed. A pair counts once both have an outcome."""
    pairs: dict[tuple[str | None, int], list[bool]] = defaultdict(list)
    for episode in episodes:
        if episode.config == AUDIENCE and (success := episode.outcome.success) is not None:
            pairs[episode.cluster, episode.trial].append(success)
    return estimate((all(pair), cluster) for (cluster, _), pair in pairs.items() if len(pair) == 2)
