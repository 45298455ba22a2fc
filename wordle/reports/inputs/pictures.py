"""The board in a screenshot, from its pixels."""

from functools import cache
from typing import TypedDict

from wordle.engine.words.data_files import words_in
from wordle.engine.words.familiarity import most_familiar_first
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.pictures.board import PicturedBoard, read_board
from wordle.reading.pictures.pixels import Picture
from wordle.reading.pictures.several_boards import find_boards, shared_rows
from wordle.rules import BOARD_COUNTS, MAX_ROWS, Position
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
    """`content` is RGB or RGBA pixels, scaled to `picture_limits.reading_size`.

    With several `boards`, a row has the colours of each, as `reports/boards.py` takes them.
    """
    picture = Picture(width, height, content)
    yield None
    board = yield from (_several(picture, boards) if boards > 1 else _one(picture))
    if len(board.rows) > max_rows:
        raise InputError(
            f"This picture shows {spelled(len(board.rows))} rows, and a game has at most "
            f"{spelled(max_rows)}." + " Crop it to one board." * (boards == 1)
        )
    if needs_letters and not board.rows[0][0]:
        raise InputError(
            "This picture holds colours but no letters. Take a screenshot of the board itself, "
            "or give this one to Review.",
            field="letters",
        )
    doubtful = list(board.doubtful)
    return {"rows": board.rows, "doubtful": doubtful, "notes": _notes_on(doubtful)}


def _one(picture: Picture) -> Job[PicturedBoard]:
    try:
        board = yield from read_board(picture, _words())
    except InputError:
        yield from _refuse_several(picture)
        raise
    # Under several small boards, the keys can pass for a board that is hard to read.
    if 2 * len(board.doubtful) > len(board.rows) or not board.rows[0][0]:
        yield from _refuse_several(picture)
    return board


def _refuse_several(picture: Picture) -> Job[None]:
    if seen := (yield from find_boards(picture, BOARD_COUNTS[0])):
        raise _other_count(len(seen), 1)


def _several(picture: Picture, boards: int) -> Job[PicturedBoard]:
    seen = yield from find_boards(picture, boards)
    if not seen:
        raise InputError(
            f"No {spelled(boards)} boards can be read in this picture. They must stand side by "
            "side, with their letters, from the first row on. Or else type the rows."
        )
    if len(seen) != boards:
        raise _other_count(len(seen), boards)
    return (yield from shared_rows(seen, _words()))


def _other_count(seen: int, boards: int) -> InputError:
    if seen < boards:
        message = (
            f"Only {spelled(seen)} of {spelled(boards)} boards can be read in this picture. "
            "Get them all into one screenshot, or type the rows."
        )
    else:
        message = f"This picture shows {spelled(seen)} boards, not {spelled(boards)}."
        if seen in BOARD_COUNTS:
            message += f" Give it to Solve, set to {spelled(seen)} boards."
    return InputError(message, field="boards")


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
