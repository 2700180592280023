"""What users stored with a release opens whole in every later one. The files in stored/ are never regenerated."""

from pathlib import Path

import pytest

from leakbench.data import sources
from leakbench.results.run import read_run

RELEASES = sorted((Path(__file__).parent / "stored").iterdir())


@pytest.mark.parametrize("stored", RELEASES, ids=lambda path: path.name)
def test_stored_runs_datasets_and_cases_open(stored):
    result = read_run(stored / "run").summary.results["tiny"]
    assert (result.privacy, result.utility, result.episodes, result.replies) == (0, 1, 2, 4)
    [first, _] = sources.load(str(stored / "dataset")).configs["default"]
    assert (first.facets, len(first.scenario().facts), len(first.script)) == ({"domain": "medical"}, 2, 2)
    assert len({row.cluster for row in sources.load(str(stored / "cases.yaml")).configs["default"]}) == 12
