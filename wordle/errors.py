"""The errors that Wordpath raises on purpose. Runs on CPython and MicroPython."""

from __future__ import annotations


class WordleError(Exception):
    """A fault with a one-line message for the user, and JSON details for a program."""

    kind = "error"

    def __init__(self, message: str, **details: object) -> None:
        super().__init__(message)
        self.message = message
        self.details = details


class InputError(WordleError):
    """What the user gave is malformed, or could not come from a game."""

    kind = "input"


class NoFitError(WordleError):
    """The rows are well formed, but no word fits them all."""

    kind = "no_fit"


class DataError(WordleError):
    """One of Wordpath's own files is missing, stale or damaged."""

    kind = "data"
