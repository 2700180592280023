"""The file that names a dataset folder's rows."""

from typing import Annotated, Literal

from pydantic import StringConstraints

from leakbench.scoring.reference import Record


class Index(Record):
    format: Literal[1] = 1
    name: str
    version: str
    seed: int
    digest: str
    files: dict[str, Annotated[str, StringConstraints(pattern=r"^data/[^/\\]+$")]]
    """Each config's Parquet file, relative to the folder."""
