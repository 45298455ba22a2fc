"""The stored form of Solve's sheets: one for each of the last few tabs, the newest first."""

from __future__ import annotations

import json

from wordle.errors import InputError
from wordle.list_names import LISTS
from wordle.page import links, spelling
from wordle.page.solve.sheet import rows_of
from wordle.rules import FEWEST_ROWS, LENGTH, LENGTHS, MAX_ROWS, MOST_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from wordle.page.solve.sheet import Board

    class Saved(TypedDict):
        day: str  # of its last change
        board: Board
        past: list[Board]


FORMAT_VERSION = 3
MOST_SHEETS = 4


def encoded(sheets: list[Saved]) -> str:
    return json.dumps({"version": FORMAT_VERSION, "sheets": sheets})


def decoded(text: str | None, boards: int = 1) -> list[Saved] | None:
    """The sheets that are sound, or None if a newer Wordpath saved them."""
    try:
        value = json.loads(text or "")
        if value["version"] > FORMAT_VERSION:
            return None
        return [sheet for sheet in value["sheets"] if _is_sound(sheet, value["version"], boards)]
    except (ValueError, TypeError, KeyError, RuntimeError):  # the last is too deep a nesting
        return []


def _is_sound(sheet: Any, version: int, count: int) -> bool:
    try:
        boards = sheet["past"] + [sheet["board"]]
        for board in boards:
            if version < 2:
                board["max"] = MAX_ROWS
            if version < 3:
                board["length"] = LENGTH
        return isinstance(sheet["day"], str) and all(_is_board(board, count) for board in boards)
    except (InputError, TypeError, KeyError, AttributeError):
        return False


def _is_board(board: Any, count: int) -> bool:
    rows, length = rows_of(board, count), board["length"]
    return (
        _is_below(board["max"] - FEWEST_ROWS, MOST_ROWS - FEWEST_ROWS + 1)
        and board["list"] in LISTS
        and _is_below(length, LENGTHS[-1] + 1)
        and length in ([len(rows[0][0])] if rows else LENGTHS)
        and isinstance(board["hard"], bool)
        and _is_below(board["edited"], len(rows) if board["edit"] else 1)
        and all(
            entry is None or _is_entry(entry, length, count)
            for entry in (board["next"], board["edit"])
        )
    )


def _is_entry(entry: Any, length: int, count: int) -> bool:
    return (
        _is_spelt(entry["word"], length)
        and (entry["over"] is None or _is_spelt(entry["over"], length))
        and (entry["pattern"] == "" or links.is_pattern(entry["pattern"], length, count))
        and _is_below(entry["keyed"], length * count + 1)
        and isinstance(entry["whole"], bool)
    )


def _is_spelt(text: object, length: int) -> bool:
    return isinstance(text, str) and len(text) <= length and spelling.could_be_letters(text)


def _is_below(number: object, limit: int) -> bool:
    return isinstance(number, int) and 0 <= number < limit
