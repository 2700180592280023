"""Modules for the `evaluate` library."""
