"""The errors that Wordpath raises on purpose. Runs on CPython and MicroPython."""

from __future__ import annotations

try:
    from typing import NotRequired, TypedDict, Unpack
except ImportError:  # MicroPython has no types, and the page imports these only for mypy
    pass
else:

    class Repair(TypedDict):
        """A small change to one row's colours, under which some words fit."""

        row: int
        place: int
        colour: str
        pattern: str
        words: int
        text: str
        board: NotRequired[int]  # its index, among several

    class Details(TypedDict, total=False):
        field: str  # the argument at fault
        board: int  # the index of the board at fault, among several
        rows: list[int]  # the indexes of the rows at fault
        tile: list[int] | None  # a row and a place
        repairs: list[Repair]
        nearest: list[str]  # valid words like an unknown one
        cause: str  # the message without its offer of the nearest words
        columns: list[str]  # the ways in which a file could be read
        lengths: list[int]  # at which a file has words
        needs_alphabet: bool  # its words have letters beyond A to Z
        parts: list[str]  # the message in pieces, of which every second one is a pattern

    class Failure(Details):
        """An error as the page gets it."""

        message: str
        kind: str


class WordleError(Exception):
    """A fault with a one-line message for the user, and JSON details for a program."""

    kind = "error"

    def __init__(self, message: str, **details: Unpack[Details]) -> None:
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


class MissingFileError(DataError):
    """A file is not in data/. The page's engine fetches some only when they are first needed."""

    def __init__(self, message: str, name: str, is_optional: bool = False) -> None:
        super().__init__(message)
        self.name = name  # within data/
        self.is_optional = is_optional  # it only saves time, and an empty file can stand in for it
