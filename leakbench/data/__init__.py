"""Rows: building, storing, validating, fetching and sampling them."""
