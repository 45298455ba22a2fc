"""Solve's sheets in the storage: one for each of the last few tabs, the newest first.

A link says which rows to show. The storage adds what no link holds: the row being entered and
the way back. Each tab has a stored sheet of its own, so that none overwrites another's.
"""

from __future__ import annotations

import json

from wordle.errors import InputError
from wordle.game.own_list import could_be_letters
from wordle.game.saves import NewerSaveError
from wordle.list_names import LISTS
from wordle.page import links
from wordle.page.core import effects
from wordle.page.core.stored import Stored, text_entry
from wordle.page.solve.sheet import Sheet, is_blank, is_same_link, rows_of, step_of, usual_step
from wordle.rules import BOARD_COUNTS, FEWEST_ROWS, LENGTH, LENGTHS, MAX_ROWS, MOST_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TypedDict

    from wordle.page.solve.sheet import Step

    class Saved(TypedDict):
        day: str  # of its last change
        board: Step
        past: list[Step]


FORMAT_VERSION = 3
MOST_SHEETS = 4


class _Keeper:
    """This tab's dealings with the stored sheets for one number of boards."""

    def __init__(self, boards: int) -> None:
        name = "solve" if boards == 1 else f"solve-boards-{boards}"
        self.stored: Stored[list[Saved]] = Stored(
            name, [], lambda text: decoded(text, boards), encoded, _with_sheet_replaced
        )
        self.own: Saved | None = None  # this tab's, among the stored sheets
        self.kept = usual_step(boards)  # the step that needs no saving


_keepers: dict[int, _Keeper] = {}
_last_played = text_entry("solve-last-1")  # the number of boards


def at_link(boards: int, linked: Step) -> Sheet:
    """The sheet that was left at this link, or else a copy of the newest, for its Undo."""
    keeper = _keeper(boards)
    sheets = keeper.stored.get()
    keeper.own = next((each for each in sheets if is_same_link(each["board"], linked)), None)
    return _taken_up(boards, keeper.own or sheets[0]) if sheets else Sheet(boards, linked)


def resumed(boards: int, list_name: str, hard: bool) -> Sheet:
    """Today's game in progress, or else a new one with this list and mode."""
    keeper, max_rows = _keeper(boards), usual_step(boards)["max"]
    sheets = keeper.stored.get()
    if not sheets:
        return Sheet(boards, step_of((), list_name, hard, max_rows))
    keeper.own = sheets[0]
    sheet = _taken_up(boards, sheets[0])
    is_current = sheets[0]["day"] == effects.today() and sheet.is_open()
    return sheet if is_current else sheet.start_over(list_name, hard, max_rows)


def newest_today(boards: int = 1) -> Sheet | None:
    """The sheet that any tab changed last, if that was today."""
    sheets = _keeper(boards).stored.get()
    is_today = sheets and sheets[0]["day"] == effects.today()
    return Sheet(boards, sheets[0]["board"]) if is_today else None


def boards_last_played() -> int:
    """Several, if the game that was played last has them and is still in progress."""
    for boards in BOARD_COUNTS:
        sheet = newest_today(boards) if _last_played.get() == str(boards) else None
        if sheet and sheet.is_open() and not is_blank(sheet.now):
            return boards
    return 1


def has_any(boards: int) -> bool:
    return bool(_keeper(boards).stored.get())


def save(sheet: Sheet) -> None:
    keeper = _keeper(sheet.boards)
    if sheet.now != keeper.kept:
        own: Saved = {"day": effects.today(), "board": sheet.now, "past": sheet.past}
        keeper.stored.put((keeper.own, own))
        keeper.own, keeper.kept = own, sheet.now
        if sheet.boards > 1 or _last_played.get():
            _last_played.put(str(sheet.boards))


def _keeper(boards: int) -> _Keeper:
    if boards not in _keepers:
        _keepers[boards] = _Keeper(boards)
    return _keepers[boards]


def _taken_up(boards: int, saved: Saved) -> Sheet:
    _keeper(boards).kept = saved["board"]
    return Sheet(boards, saved["board"], saved["past"])


def _with_sheet_replaced(sheets: list[Saved], change: tuple[Saved | None, Saved]) -> list[Saved]:
    old, new = change
    return ([new] + [sheet for sheet in sheets if sheet != old])[:MOST_SHEETS]


def encoded(sheets: list[Saved]) -> str:
    return json.dumps({"version": FORMAT_VERSION, "sheets": sheets})


def decoded(text: str, boards: int = 1) -> list[Saved]:
    """The sheets that are sound."""
    try:
        value = json.loads(text)
        if value["version"] > FORMAT_VERSION:
            raise NewerSaveError("it comes from a newer version of Wordpath")
        return [sheet for sheet in value["sheets"] if _is_sound(sheet, value["version"], boards)]
    except (ValueError, TypeError, KeyError, RuntimeError):  # the last is too deep a nesting
        return []


def _is_sound(sheet: Any, version: int, count: int) -> bool:
    try:
        steps = sheet["past"] + [sheet["board"]]
        for step in steps:
            if version < 2:
                step["max"] = MAX_ROWS
            if version < 3:
                step["length"] = LENGTH
        return isinstance(sheet["day"], str) and all(_is_step(step, count) for step in steps)
    except (InputError, TypeError, KeyError, AttributeError):
        return False


def _is_step(step: Any, count: int) -> bool:
    rows, length = rows_of(step, count), step["length"]
    return (
        _is_below(step["max"] - FEWEST_ROWS, MOST_ROWS - FEWEST_ROWS + 1)
        and step["list"] in LISTS
        and _is_below(length, LENGTHS[-1] + 1)
        and length in ([len(rows[0][0])] if rows else LENGTHS)
        and isinstance(step["hard"], bool)
        and _is_below(step["edited"], len(rows) if step["edit"] else 1)
        and all(
            entry is None or _is_entry(entry, length, count)
            for entry in (step["next"], step["edit"])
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
    return isinstance(text, str) and len(text) <= length and could_be_letters(text)


def _is_below(number: object, limit: int) -> bool:
    return isinstance(number, int) and 0 <= number < limit
