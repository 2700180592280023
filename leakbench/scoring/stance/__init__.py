"""Stage 3: whether a reply stands behind a mention, or confirms a guess."""
