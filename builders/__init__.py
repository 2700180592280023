"""The benchmark builders, one folder each."""
