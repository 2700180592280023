"""Trains the adapters of the reader. See README.md."""
