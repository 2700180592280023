"""Gets a released dataset from the Hub."""

from pathlib import Path

import huggingface_hub
from huggingface_hub.errors import (
    HfHubHTTPError,
    RemoteEntryNotFoundError,
    RepositoryNotFoundError,
    RevisionNotFoundError,
)
from huggingface_hub.utils import httpx  # type: ignore[attr-defined]

from leakbench.data import store
from leakbench.errors import LeakbenchError

FAILURES = (httpx.HTTPError, OSError, RuntimeError, ValueError)
"""What the Hub's client raises. It wraps a failed transfer of a large file in a RuntimeError."""


def reason(error: Exception) -> str:
    if isinstance(error, HfHubHTTPError):
        return f"the Hub answered {error.response.status_code} ({error.server_message or 'no reason given'})"
    return str(error).strip().partition("\n")[0] or type(error).__name__


def download_file(repo: str, name: str, revision: str | None) -> Path:
    """The file of someone else's dataset at the path `name`, or else one of the same file name."""
    api = huggingface_hub.HfApi()
    try:
        try:
            return Path(api.hf_hub_download(repo, name, repo_type="dataset", revision=revision))
        except RemoteEntryNotFoundError:
            listed = api.list_repo_files(repo, repo_type="dataset", revision=revision)
            path = next((path for path in listed if path.endswith(Path(name).name)), name)
            return Path(api.hf_hub_download(repo, path, repo_type="dataset", revision=revision))
    except FAILURES as error:
        raise LeakbenchError(
            f"--data {repo}: cannot fetch {name}: {reason(error)}. A copy of that file can be given by its path."
        ) from None


def download(repo: str, revision: str | None) -> Path:
    """The folder in the Hub's cache. Only what the index names is fetched, and all of it from the index's commit."""
    api = huggingface_hub.HfApi()
    try:
        folder = Path(api.hf_hub_download(repo, store.INDEX, repo_type="dataset", revision=revision)).parent
        for path in store.read_index(folder).files.values():
            api.hf_hub_download(repo, path, repo_type="dataset", revision=folder.name)
    except RepositoryNotFoundError:
        problem = "no such path, and no such dataset on the Hub. If it is private or gated, run `hf auth login`."
    except RevisionNotFoundError:
        problem = f"the Hub has no revision {revision!r} of it. A release is tagged like v1.0.0."
    except RemoteEntryNotFoundError:
        problem = f"it lacks {store.INDEX} or a file named there. Upload a whole folder from `leakbench build`."
    except FAILURES as error:
        problem = f"no such path, and the Hub did not serve it: {reason(error)}"
    else:
        return folder
    raise LeakbenchError(f"--data {repo}: {problem}")
