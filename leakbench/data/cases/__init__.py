"""Scenarios from a file: a user's own cases, or the POLAR-Bench authors' release."""
