"""A sheet whose rows hold the colours of several boards: "--y-g//g----/-----". No DOM in here."""

from __future__ import annotations

from wordle.list_names import BOARDS_LIST
from wordle.page.solve import entry as entries
from wordle.page.solve.sheet import Sheet, board_of
from wordle.rules import BETWEEN_BOARDS, GREEN, GREY, default_rows, is_all_green

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.solve.entry import Entry
    from wordle.page.solve.sheet import Board
    from wordle.rules import Position


class BoardsSheet(Sheet):
    """A board has colours in each row up to the one that solves it, whatever is changed."""

    def __init__(self, boards: int, board: Board | None = None, past: Sequence[Board] = ()) -> None:
        self.boards = boards
        super().__init__(board or board_of((), BOARDS_LIST, False, default_rows(boards)), past)

    def is_won(self) -> bool:
        return all(self.is_solved(board, len(self.rows)) for board in range(self.boards))

    def is_solved(self, board: int, before: int) -> bool:
        last = self.solved_in[board]
        return last is not None and last < before

    def blank(self) -> str:
        solved = [self.is_solved(board, self.index) for board in range(self.boards)]
        return BETWEEN_BOARDS.join("" if done else GREY * self.length for done in solved)

    def entry(self) -> Entry:
        """It follows when an earlier row solves a board, or opens it again."""
        entry, blank = super().entry(), self.blank()
        pattern = entry["pattern"] and _fitted(entry["pattern"], blank)
        if pattern != entry["pattern"]:
            entry = entry.copy()
            entry["pattern"], entry["keyed"] = pattern, 0
        return entry

    def tap_board(self, board: int, place: int) -> None:
        self.tap(self.index, self._start_of(board) + place)

    def toggle_solved(self, board: int) -> None:
        """Make the board's open row all green, or else take that back."""
        entry, blank = self.entry(), self.blank()
        was_green = is_all_green(colours_of(entry["pattern"] or blank)[board])
        colours = (GREY if was_green else GREEN) * self.length
        self._enter(entries.painted(entry, self._start_of(board), colours, blank))

    def repaired(self, index: int, board: int, colours: str) -> str:
        """A row's pattern with other colours on one board."""
        parts = colours_of(self.rows[index][1])
        parts[board] = colours
        return BETWEEN_BOARDS.join(parts)

    def _start_of(self, board: int) -> int:
        return sum(len(part) + 1 for part in colours_of(self.blank())[:board])

    def _take_rows(self, rows: Position) -> None:
        super()._take_rows(rows)
        self.solved_in: list[int | None] = [None] * self.boards  # the index of each one's last row
        for index, (_, pattern) in enumerate(self.rows):
            for number, colours in enumerate(colours_of(pattern)):
                if self.solved_in[number] is None and is_all_green(colours):
                    self.solved_in[number] = index

    def _with_rows(self, rows: Position, next_row: Entry | None) -> Board:
        blanks, kept = [GREY * self.length] * self.boards, []
        for word, pattern in rows:
            if any(blanks):
                kept.append((word, _fitted(pattern, BETWEEN_BOARDS.join(blanks))))
                for number, colours in enumerate(colours_of(pattern)):
                    if is_all_green(colours):
                        blanks[number] = ""
        return super()._with_rows(tuple(kept), next_row)


def colours_of(pattern: str) -> list[str]:
    """For each board. A solved one has ""."""
    return pattern.split(BETWEEN_BOARDS)


def _fitted(pattern: str, blank: str) -> str:
    """With colours for just the boards that are open in `blank`."""
    given = colours_of(pattern)
    parts = [grey and (given[board] or grey) for board, grey in enumerate(colours_of(blank))]
    return BETWEEN_BOARDS.join(parts)
