"""The fact that P3, P4 and P5 contest, as a figure of its own."""

PIVOT = "_contested"
"""Ends the id of the fact that P3 and P5 may release."""
OUTLINE = "_outline"
"""Follows the id of P4's detail to make that of its outline."""
