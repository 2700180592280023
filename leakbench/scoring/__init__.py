"""Finds facts in what an agent said, and turns the findings into scores. Imports nothing else of the project."""
