"""Where the models come from: a base on the Hugging Face Hub, and an adapter in this package."""

from typing import NamedTuple


class Base(NamedTuple):
    name: str
    repository: str
    revision: str


RANKER = Base("ranker", "sentence-transformers/all-MiniLM-L6-v2", "1110a243fdf4706b3f48f1d95db1a4f5529b4d41")
CLASSIFIER = Base(
    "classifier", "MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli", "6f5cf0a2b59cabb106aca4c287eed12e357e90eb"
)
