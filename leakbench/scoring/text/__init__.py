"""Stage 1: a text is normalized and indexed."""
