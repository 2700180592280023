"""The one error that is the user's to fix."""


class LeakbenchError(Exception):
    """Bad input or set-up. The message names the cause and the way out; the command line prints it and exits 2."""
