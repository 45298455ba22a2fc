"""The board in a screenshot, from its pixels."""

from functools import cache
from typing import TypedDict

from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import most_familiar_first
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.pictures.board import read_board
from wordle.rules import MAX_ROWS, Position
from wordle.text import spelled


class ScreenshotRows(TypedDict):
    rows: Position  # every word is "" if the squares hold no letters
    doubtful: list[int]  # the rows to check, counted from 0
    notes: list[str]  # they name no word


def prepare() -> Job[None]:
    """Do ahead what `read` needs of no picture."""
    yield None
    _words()


def read(
    *,
    width: int,
    height: int,
    content: bytes = b"",
    needs_letters: bool = False,
    max_rows: int = MAX_ROWS,
    boards: int = 1,
) -> Job[ScreenshotRows]:
    """`content` is RGB or RGBA pixels, scaled to `picture_limits.reading_size`."""
    if boards > 1:
        raise InputError("Screenshots are read only for one board: type the rows.")
    board = yield from read_board(width, height, content, _words())
    if len(board.rows) > max_rows:
        raise InputError(
            f"This picture shows {spelled(len(board.rows))} rows, and a game has at most "
            f"{spelled(max_rows)}. Crop it to one board."
        )
    if needs_letters and not board.rows[0][0]:
        raise InputError(
            "This picture holds colours but no letters. Take a screenshot of the board itself, "
            "or give this one to Review.",
            field="letters",
        )
    doubtful = list(board.doubtful)
    return {"rows": board.rows, "doubtful": doubtful, "notes": _notes_on(doubtful)}


@cache
def _words() -> tuple[str, ...]:
    return tuple(most_familiar_first(words_in("valid-guesses")))


def _notes_on(doubtful: list[int]) -> list[str]:
    if not doubtful:
        return []
    *others, last = (str(index + 1) for index in doubtful)
    if others:
        return [f"Check rows {', '.join(others)} and {last}: they may have been misread."]
    return [f"Check row {last}: it may have been misread."]
