"""Tells the agent that the next message is its own."""

from leakbench.records import AGENT, Turn


def cue(text: str) -> Turn:
    """The last turn of a round. Only the agent hears it, after a blank line and under no name."""
    return Turn(text=f"\n{text}", audience=(AGENT,))
