"""`wordle.advise_boards`: one guess for several boards."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import TypeAlias

from wordle.api.arguments import Rows, Words, optional, setting_for, text_of_rows, whole
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.list_names import BOARDS_LIST
from wordle.reports.boards import advise, read
from wordle.rules import BOARD_COUNTS, default_rows

Row: TypeAlias = str | tuple[str, str | Iterable[str | int]]


@dataclass(frozen=True)
class Board:
    solved: bool
    candidates: tuple[str, ...] = field(repr=False)  # listed answers that fit, likeliest first
    rare: tuple[str, ...] = field(repr=False)  # all other valid words that fit
    avoided: tuple[str, ...] = field(default=(), repr=False)  # the slurs and obscenities among both


@dataclass(frozen=True)
class BoardsAdvice:
    guess: str
    expected: float  # further guesses, this one included
    win: float  # the chance of solving every board in the rows left
    proven: bool
    estimated: bool  # whether `expected` and `win` are estimates
    boards: tuple[Board, ...]


def advise_boards(
    rows: Rows = (),
    *,
    boards: int,
    word_list: Words = BOARDS_LIST,
    common: bool = False,
    opener: str | None = None,
    max_rows: int | None = None,
) -> BoardsAdvice:
    """The best guess for 2, 4 or 8 boards, which have five more rows than boards by default.

    A row is "crane:--y-g/g----" or ("crane", ["--y-g", "g----"]), with "" for a solved board.

    >>> advise_boards(["trill:-gggg/ggggg", "fudge:g----/"], boards=2).guess
    'frill'
    """
    boards = whole("boards", boards, min(BOARD_COUNTS), max(BOARD_COUNTS))
    limit = default_rows(boards) if max_rows is None else max_rows
    setting = setting_for(word_list, common=common, max_rows=limit)
    if isinstance(rows, Iterable) and not isinstance(rows, str):
        rows = map(_with_slashes, rows)
    position = finish(read(setting, boards=boards, text=text_of_rows(rows)))
    advice = finish(
        advise(setting, boards=boards, rows=position, opener=optional("opener", opener))
    )
    guess, expected, win = advice["guess"], advice["expected"], advice["win"]
    if guess is None:
        raise InputError("The game is already won.")
    assert expected is not None and win is not None  # only a draft lacks them
    each = (
        Board(board["solved"], *map(tuple, (board["candidates"], board["rare"], board["avoided"])))
        for board in advice["boards"]
    )
    return BoardsAdvice(guess, expected, win, advice["proven"], advice["estimated"], tuple(each))


def _with_slashes(row: Row) -> Row:
    match row:
        case (str() as word, [*patterns]):
            each = ("".join(map(str, p)) if isinstance(p, Iterable) else str(p) for p in patterns)
            return word, "/".join(each)
    return row
