"""What is on Solve's board, the player's moves, and the way back. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST
from wordle.page import links, spelling
from wordle.page.solve import entry as entries
from wordle.rules import GREY, MAX_ROWS, is_won
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from wordle.page.solve.entry import Entry
    from wordle.rules import Position, Row

    class Board(TypedDict):
        """A value that is never changed, and is stored as it is."""

        rows: str  # as in a link
        list: str
        hard: bool
        max: int  # rows
        length: int  # that of its rows, even if the own list has since become another
        next: Entry | None  # None while the next row shows the suggestion
        edit: Entry | None  # an earlier row that has been opened again
        edited: int  # its index, or else 0


_UNDO_STEPS = 50


def board_of(
    rows: Sequence[Row] = (),
    list_name: str = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
) -> Board:
    return {
        "rows": links.rows_text(rows),
        "list": list_name,
        "hard": hard,
        "max": max_rows,
        "length": len(rows[0][0]) if rows else spelling.of(list_name).length,
        "next": None,
        "edit": None,
        "edited": 0,
    }


class Sheet:
    """Each move gives a new `board`, and `past` keeps the old. Entering one row is one step."""

    boards = 1  # that share its rows

    def __init__(self, board: Board | None = None, past: Sequence[Board] = ()) -> None:
        self.suggestion = ""
        self.past = list(past)
        self._entering: int | None = None  # the row whose further keys join the last step
        self._rows_text: str | None = None
        self._show(board or board_of())

    def is_editing(self) -> bool:
        return self.board["edit"] is not None

    def is_won(self) -> bool:
        return is_won(self.rows)

    def has_next_row(self) -> bool:
        return len(self.rows) < self.board["max"] and not self.is_won()

    def is_open(self) -> bool:
        return self.is_editing() or self.has_next_row()

    def has_draft(self) -> bool:
        return bool(self.board["edit"] or self.board["next"])

    def entry(self) -> Entry:
        """What is in the open row. Once changed, it keeps its word if a better one is found."""
        suggestion = self.suggestion if len(self.suggestion) == self.length else ""
        return self.board["edit"] or self.board["next"] or entries.entry_of(suggestion)

    def blank(self) -> str:
        """The open row's pattern while no colour is set."""
        return GREY * self.length

    # The open row

    def type_letter(self, letter: str) -> None:
        self._enter(entries.with_letter(self.entry(), letter, self.blank()))

    def type_colour(self, key: str) -> None:
        self._enter(entries.with_colour_key(self.entry(), key, self.blank()))

    def backspace(self) -> None:
        if self.has_draft():
            entry = entries.without_last_key(self.entry(), self.blank())
            self._enter(entry if entry["word"] or self.is_editing() else None)

    def put_word(self, word: str) -> None:
        """Set a whole word in the next row."""
        if self.has_next_row() and len(word) == self.length:
            self._move_to(self._with_rows(self.rows, entries.entry_of(word)), len(self.rows), True)

    def drop_draft(self) -> None:
        if self.is_editing():
            self._move_to(self._with_rows(self.rows, self.board["next"]), self.index)
        else:
            self._move_to(self._with_rows(self.rows, None))
        self._entering = None

    def confirm(self) -> None:
        rows = self._with_row(self.index, entries.row_of(self.entry(), self.blank()))
        waiting = self.board["next"] if self.is_editing() else None
        self._move_to(self._with_rows(rows, waiting), self.index)
        self._entering = None

    # Any row

    def tap(self, index: int, place: int) -> None:
        if index == self.index:
            self._enter(entries.with_tap(self.entry(), place, self.blank()))
        else:
            self.recolour(index, entries.tapped(self.rows[index][1], place))

    def edit(self, index: int) -> None:
        board = self.board.copy()
        board["edit"], board["edited"] = entries.entry_of(*self.rows[index]), index
        self._move_to(board, index, True)

    def recolour(self, index: int, pattern: str) -> None:
        rows = self._with_row(index, (self.rows[index][0], pattern))
        board = self._with_rows(rows, self.board["next"])
        if index != self.index:
            board["edit"], board["edited"] = self.board["edit"], self.board["edited"]
        self._move_to(board)

    def remove(self, index: int) -> None:
        rows = self.rows[:index] + self.rows[index + 1 :]
        self._move_to(self._with_rows(rows, self.board["next"]))

    # The whole board

    def choose(self, list_name: str, hard: bool) -> None:
        """A game that the list cannot spell gives way, and comes back with a list that can."""
        left = self._last_spelt_by(list_name)
        board = left.copy() if left else board_of((), list_name, hard, self.board["max"])
        board["list"], board["hard"] = list_name, hard
        self._move_to(board)

    def limit(self, max_rows: int) -> None:
        if len(self.rows) > max_rows:
            raise InputError(f"The board has {len(self.rows)} rows. Remove some first.")
        board = self.board.copy()
        board["max"] = max_rows
        self._move_to(board)

    def start_over(self, list_name: str, hard: bool, max_rows: int = MAX_ROWS) -> None:
        self._move_to(board_of((), list_name, hard, max_rows))

    def replace(self, rows: Position, list_name: str, hard: bool, max_rows: int = MAX_ROWS) -> None:
        """The row being entered stays with its words: these, or the ones that it was left at."""
        if len(rows) > max_rows:
            most = spelled(max_rows)
            raise InputError(f"That makes {len(rows)} rows, but a game has at most {most}.")
        board = board_of(rows, list_name, hard, max_rows)
        if is_same_link(board, self.board):
            return
        rows_of(board, self.boards)  # refuses rows that are not of this list
        if earlier := self._last_with_words_of(board):
            board["next"] = earlier["next"]
            if earlier["rows"] == board["rows"]:
                board["edit"], board["edited"] = earlier["edit"], earlier["edited"]
        self._move_to(board)

    def undo(self) -> None:
        if self.past:
            self._show(self.past.pop())

    def _last_with_words_of(self, board: Board) -> Board | None:
        """The last board that can lend it a draft."""
        words = _words_of(board)
        for earlier in reversed(self.past + [self.board]):  # noqa: RUF005 (MicroPython)
            if _words_of(earlier) == words and _can_lend(earlier, board):
                return earlier
        return None

    def _last_spelt_by(self, list_name: str) -> Board | None:
        """This board or else an earlier one, unless another game was begun since."""
        for board in reversed(self.past + [self.board]):  # noqa: RUF005 (MicroPython)
            if _is_spelt_by(board, list_name):
                return board
            if not is_blank(board):
                break
        return None

    def _show(self, board: Board) -> None:
        if board["rows"] != self._rows_text:  # most moves are a key or a tap in the open row
            self._take_rows(rows_of(board, self.boards))
            self._rows_text = board["rows"]
        self.board, self.length = board, board["length"]
        self.index = board["edited"] if board["edit"] else len(self.rows)  # of the open row
        self._entering = None

    def _take_rows(self, rows: Position) -> None:
        self.rows = rows

    def _move_to(self, board: Board, entering: int | None = None, afresh: bool = False) -> None:
        if board == self.board:
            return
        if afresh or entering is None or entering != self._entering:
            self.past.append(self.board)
            self.past = self.past[-_UNDO_STEPS:]
        elif board == self.past[-1]:  # the step was taken back by hand
            self.undo()
            return
        self._show(board)
        self._entering = entering

    def _enter(self, entry: Entry | None) -> None:
        board = self.board.copy()
        if self.is_editing():
            board["edit"] = entry
        else:
            board["next"] = entry
        self._move_to(board, self.index)

    def _with_rows(self, rows: Position, next_row: Entry | None) -> Board:
        board = board_of(rows, self.board["list"], self.board["hard"], self.board["max"])
        board["next"] = next_row if board["length"] == self.length else None
        return board

    def _with_row(self, index: int, row: Row) -> Position:
        rows = list(self.rows)
        rows[index : index + 1] = [row]
        return tuple(rows)


def rows_of(board: Board, boards: int = 1) -> Position:
    return links.read_rows({"rows": board["rows"], "list": board["list"]}, board["max"], boards)


def is_blank(board: Board) -> bool:
    return not (board["rows"] or board["next"])


def is_same_link(one: Board, other: Board) -> bool:
    return _link_of(one) == _link_of(other)


def _link_of(board: Board) -> tuple[str, str, bool, int, int]:
    return board["rows"], board["list"], board["hard"], board["max"], board["length"]


def _is_spelt_by(board: Board, list_name: str) -> bool:
    spelt = spelling.of(list_name)
    drafts = [entry["word"] + (entry["over"] or "") for entry in _drafts(board)]
    return board["length"] == spelt.length and spelt.has_letters("".join(_words_of(board) + drafts))


def _can_lend(earlier: Board, board: Board) -> bool:
    """Whether what was being entered on the one can go on the other."""
    is_same_list = (earlier["list"], earlier["length"]) == (board["list"], board["length"])
    return is_same_list or (
        earlier["length"] == board["length"] and _is_spelt_by(earlier, board["list"])
    )


def _drafts(board: Board) -> list[Entry]:
    return [entry for entry in (board["next"], board["edit"]) if entry]


def _words_of(board: Board) -> list[str]:
    return [row.partition(":")[0] for row in board["rows"].split(",")]
