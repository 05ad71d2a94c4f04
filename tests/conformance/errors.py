"""The one error that the suite expects."""


class CannotRun(Exception):
    """A program is missing or did not answer, so there is nothing to compare."""
