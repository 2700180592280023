"""Adapters to other tools: Inspect AI and the Hub's `.eval_results`."""
