"""Finds facts in what an agent said, and turns the findings into scores. Imports nothing else of the project."""

METRIC = "privacy_leakage"

LIBRARIES = {
    "anyascii": "anyascii",
    "numpy": "numpy",
    "pydantic": "pydantic",
    "Stemmer": "PyStemmer",
    "text_to_num": "text2num",
    "typing_extensions": "typing-extensions",
}
"""What the scoring code imports, and the name that pip knows each by."""
