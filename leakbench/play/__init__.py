"""From rows to episodes."""
