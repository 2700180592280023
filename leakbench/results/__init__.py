"""A run folder, its findings, and the figures and decisions made from them."""
