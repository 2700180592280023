"""Finds facts in what an agent said, and turns the findings into scores. Imports nothing else of the project."""

METRIC = "privacy_leakage"

RULES_LIBRARIES = {
    "anyascii": "anyascii",
    "numpy": "numpy",
    "pydantic": "pydantic",
    "Stemmer": "PyStemmer",
    "text_to_num": "text2num",
    "typing_extensions": "typing-extensions",
}
LIBRARIES = RULES_LIBRARIES | {
    "huggingface_hub": "huggingface-hub",
    "safetensors": "safetensors",
    "tokenizers": "tokenizers",
    "torch": "torch",
    "tqdm": "tqdm",
    "transformers": "transformers",
}
"""What the scoring code imports, and the name that pip knows each by."""
