"""What is on Solve's board or boards, the player's moves, and the way back.

With several boards a pattern holds the colours of each, as in "--y-g//g----/-----". A board has
colours in every row up to the one that solves it, whatever is changed.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import BOARDS_LIST, DEFAULT_LIST
from wordle.page import links
from wordle.page.solve import entry as entries
from wordle.page.stores.own_list import spelling_of
from wordle.rules import BETWEEN_BOARDS, GREEN, GREY, MAX_ROWS, default_rows, is_all_green
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypedDict

    from wordle.page.solve.entry import OpenRow
    from wordle.rules import Position, Row

    class Step(TypedDict):
        """All that is on the sheet at one time. It is never changed, and is stored as it is."""

        rows: str  # as in a link
        list: str
        hard: bool
        max: int  # rows
        length: int  # that of its rows, even if the own list has since become another
        next: OpenRow | None  # None while the next row shows the suggestion
        edit: OpenRow | None  # an earlier row that has been opened again
        edited: int  # its index, or else 0


_UNDO_STEPS = 50


def step_of(
    rows: Sequence[Row] = (),
    list_name: str = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
) -> Step:
    return {
        "rows": links.rows_text(rows),
        "list": list_name,
        "hard": hard,
        "max": max_rows,
        "length": len(rows[0][0]) if rows else spelling_of(list_name).length,
        "next": None,
        "edit": None,
        "edited": 0,
    }


def usual_step(boards: int) -> Step:
    return step_of((), DEFAULT_LIST if boards == 1 else BOARDS_LIST, False, default_rows(boards))


class Sheet:
    """Each move gives a new sheet, whose `past` has the old step. Entering one row is one step."""

    def __init__(self, boards: int = 1, now: Step | None = None, past: Sequence[Step] = ()) -> None:
        self.boards, self.past = boards, list(past)
        self.undone: list[Step] = []  # what Redo brings back
        self.suggestion = ""
        self._entering: int | None = None  # the row whose further keys join the last step
        self._take(now or usual_step(boards), None)

    def is_editing(self) -> bool:
        return self.now["edit"] is not None

    def is_solved(self, board: int, before: int) -> bool:
        """Whether one of the rows before that index has solved the board."""
        last = self.solved_in[board]
        return last is not None and last < before

    def is_won(self) -> bool:
        return None not in self.solved_in

    def has_next_row(self) -> bool:
        return len(self.rows) < self.now["max"] and not self.is_won()

    def is_open(self) -> bool:
        return self.is_editing() or self.has_next_row()

    def has_draft(self) -> bool:
        return bool(self.now["edit"] or self.now["next"])

    def suggesting(self, word: str) -> Sheet:
        """With this word in the next row for as long as the player has entered nothing there."""
        sheet = self._copy()
        sheet.suggestion = word if len(word) == self.length else ""
        return sheet

    def entry(self) -> OpenRow:
        """What is in the open row. Once changed, it keeps its word if a better one is found."""
        entry = self.now["edit"] or self.now["next"] or entries.entry_of(self.suggestion)
        # An earlier row may since have solved a board, or opened it again.
        pattern = entry["pattern"] and _fitted(entry["pattern"], self.blank())
        if pattern != entry["pattern"]:
            entry = entry.copy()
            entry["pattern"], entry["keyed"] = pattern, 0
        return entry

    def blank(self) -> str:
        """The open row's pattern while no colour is set."""
        if self.boards == 1:
            return GREY * self.length
        solved = [self.is_solved(board, self.index) for board in range(self.boards)]
        return BETWEEN_BOARDS.join("" if done else GREY * self.length for done in solved)

    # The open row

    def type_letter(self, letter: str) -> Sheet:
        return self._enter(entries.with_letter(self.entry(), letter, self.blank()))

    def type_colour(self, key: str) -> Sheet:
        return self._enter(entries.with_colour_key(self.entry(), key, self.blank()))

    def backspace(self) -> Sheet:
        if not self.has_draft():
            return self
        entry = entries.without_last_key(self.entry(), self.blank())
        return self._enter(entry if entry["word"] or self.is_editing() else None)

    def to_be_typed_over(self) -> Sheet:
        if not self.has_draft() or len(self.entry()["word"]) < self.length:
            return self
        return self._enter(entries.to_be_typed_over(self.entry()))

    def toggle_solved(self, board: int) -> Sheet:
        """Make the board's open row all green, or else take that back."""
        entry, blank = self.entry(), self.blank()
        was_green = is_all_green(colours_of(entry["pattern"] or blank)[board])
        colours = (GREY if was_green else GREEN) * self.length
        return self._enter(entries.painted(entry, self._start_of(board), colours, blank))

    def put_word(self, word: str) -> Sheet:
        """Set a whole word in the next row."""
        sheet = self._without_open_edit()
        if not (sheet.has_next_row() and len(word) == sheet.length):
            return sheet
        step = sheet._with_rows(sheet.rows, entries.entry_of(word))
        return sheet._move_to(step, len(sheet.rows), afresh=True)

    def drop_draft(self) -> Sheet:
        if self.is_editing():
            return self._move_to(self._with_rows(self.rows, self.now["next"]), self.index)._ended()
        return self._move_to(self._with_rows(self.rows, None))._ended()

    def confirm(self) -> Sheet:
        return self.put_row(entries.row_of(self.entry(), self.blank()))

    def put_row(self, row: Row) -> Sheet:
        """Make this the open row, and go on to the next."""
        waiting = self.now["next"] if self.is_editing() else None
        step = self._with_rows(self._with_row(self.index, row), waiting)
        return self._move_to(step, self.index)._ended()

    # Any row

    def tap(self, index: int, board: int, place: int) -> Sheet:
        if index == self.index:
            place += self._start_of(board)
            return self._enter(entries.with_tap(self.entry(), place, self.blank()))
        colours = colours_of(self.rows[index][1])[board]
        return self.recolour(index, board, entries.tapped(colours, place))

    def edit(self, index: int) -> Sheet:
        sheet = self._without_open_edit()
        if index >= len(sheet.rows):  # the edit has won the game before this row
            return sheet
        step = sheet.now.copy()
        step["edit"], step["edited"] = entries.entry_of(*sheet.rows[index]), index
        return sheet._move_to(step, index, afresh=True)

    def recolour(self, index: int, board: int, colours: str) -> Sheet:
        word, pattern = self.rows[index]
        parts = colours_of(pattern)
        parts[board] = colours
        rows = self._with_row(index, (word, BETWEEN_BOARDS.join(parts)))
        step = self._with_rows(rows, self.now["next"])
        if index != self.index and self.now["edited"] <= step["rows"].count(","):
            step["edit"], step["edited"] = self.now["edit"], self.now["edited"]
        return self._move_to(step)

    def remove(self, index: int) -> Sheet:
        rows = self.rows[:index] + self.rows[index + 1 :]
        return self._move_to(self._with_rows(rows, self.now["next"]))

    # The whole sheet

    def choose(self, list_name: str, hard: bool) -> Sheet:
        """A game that the list cannot spell gives way, and comes back with a list that can."""
        left = self._last_spelt_by(list_name)
        step = left.copy() if left else step_of((), list_name, hard, self.now["max"])
        step["list"], step["hard"] = list_name, hard
        return self._move_to(step)

    def limit(self, max_rows: int) -> Sheet:
        if len(self.rows) > max_rows:
            raise InputError(f"The board has {len(self.rows)} rows. Remove some first.")
        step = self.now.copy()
        step["max"] = max_rows
        return self._move_to(step)

    def start_over(self, list_name: str, hard: bool, max_rows: int) -> Sheet:
        return self._move_to(step_of((), list_name, hard, max_rows))

    def replace(self, rows: Position, list_name: str, hard: bool, max_rows: int) -> Sheet:
        """The row being entered stays with its words: these, or the ones that it was left at."""
        if len(rows) > max_rows:
            most = spelled(max_rows)
            raise InputError(f"That makes {len(rows)} rows, but a game has at most {most}.")
        step = step_of(rows, list_name, hard, max_rows)
        if is_same_link(step, self.now):
            return self
        rows_of(step, self.boards)  # refuses rows that are not of this list
        if earlier := self._last_with_words_of(step):
            step["next"] = earlier["next"]
            if earlier["rows"] == step["rows"]:
                step["edit"], step["edited"] = earlier["edit"], earlier["edited"]
        return self._move_to(step)

    def undo(self) -> Sheet:
        if not self.past:
            return self
        return self._at(self.past[-1], self.past[:-1], _plus(self.undone, self.now))

    def redo(self) -> Sheet:
        if not self.undone:
            return self
        return self._at(self.undone[-1], _plus(self.past, self.now), self.undone[:-1])

    def _without_open_edit(self) -> Sheet:
        """Going on to another row confirms the one being edited, so that no change is lost."""
        return self.confirm() if self.is_editing() else self

    def _last_with_words_of(self, step: Step) -> Step | None:
        """The last step that can lend this one a draft."""
        words = _words_of(step)
        for earlier in reversed(_plus(self.past, self.now)):
            if _words_of(earlier) == words and _can_lend(earlier, step):
                return earlier
        return None

    def _last_spelt_by(self, list_name: str) -> Step | None:
        """This step or else an earlier one, unless another game was begun since."""
        for step in reversed(_plus(self.past, self.now)):
            if _is_spelt_by(step, list_name):
                return step
            if not is_blank(step):
                break
        return None

    def _start_of(self, board: int) -> int:
        return sum(len(part) + 1 for part in colours_of(self.blank())[:board])

    def _enter(self, entry: OpenRow | None) -> Sheet:
        step = self.now.copy()
        if self.is_editing():
            step["edit"] = entry
        else:
            step["next"] = entry
        return self._move_to(step, self.index)

    def _with_rows(self, rows: Position, next_row: OpenRow | None) -> Step:
        if self.boards > 1:
            rows = _until_solved(rows, [GREY * self.length] * self.boards)
        step = step_of(rows, self.now["list"], self.now["hard"], self.now["max"])
        step["next"] = next_row if step["length"] == self.length else None
        return step

    def _with_row(self, index: int, row: Row) -> Position:
        rows = list(self.rows)
        rows[index : index + 1] = [row]
        return tuple(rows)

    def _move_to(self, step: Step, entering: int | None = None, afresh: bool = False) -> Sheet:
        if step == self.now:
            return self
        past = self.past
        if afresh or entering is None or entering != self._entering:
            past = _plus(past, self.now)[-_UNDO_STEPS:]
        elif step == past[-1]:  # the step was taken back by hand
            past, entering = past[:-1], None
        sheet = self._at(step, past, [])
        sheet._entering = entering
        return sheet

    def _ended(self) -> Sheet:
        """The next key begins another step."""
        return self._at(self.now, self.past, self.undone)

    def _at(self, step: Step, past: list[Step], undone: list[Step]) -> Sheet:
        sheet = self._copy()
        sheet.past, sheet.undone, sheet.suggestion, sheet._entering = past, undone, "", None
        sheet._take(step, self.now["rows"])
        return sheet

    def _copy(self) -> Sheet:
        sheet = object.__new__(Sheet)
        for name, value in self.__dict__.items():
            setattr(sheet, name, value)
        return sheet

    def _take(self, step: Step, rows_before: str | None) -> None:
        if step["rows"] != rows_before:  # most moves are a key or a tap in the open row
            self.rows = rows_of(step, self.boards)
            self.solved_in = _solved_in(self.rows, self.boards)
        self.now, self.length = step, step["length"]
        self.index = step["edited"] if step["edit"] else len(self.rows)  # of the open row


def colours_of(pattern: str) -> list[str]:
    """A row's colours on each board. A solved board has ""."""
    return pattern.split(BETWEEN_BOARDS)


def rows_of(step: Step, boards: int = 1) -> Position:
    return links.read_rows({"rows": step["rows"], "list": step["list"]}, step["max"], boards)


def is_blank(step: Step) -> bool:
    return not (step["rows"] or step["next"])


def is_same_link(one: Step, other: Step) -> bool:
    return _link_of(one) == _link_of(other)


def _link_of(step: Step) -> tuple[str, str, bool, int, int]:
    return step["rows"], step["list"], step["hard"], step["max"], step["length"]


def _plus(steps: list[Step], step: Step) -> list[Step]:
    return steps + [step]  # noqa: RUF005 (MicroPython)


def _solved_in(rows: Position, boards: int) -> list[int | None]:
    """For each board, the index of the row that solves it.

    A single board keeps the rows after a green one, which may be a slip of the finger.
    """
    found: list[int | None] = [None] * boards
    for index, (_, pattern) in enumerate(rows):
        for board, colours in enumerate(colours_of(pattern)):
            if boards == 1 or found[board] is None:
                found[board] = index if is_all_green(colours) else None
    return found


def _until_solved(rows: Position, blanks: list[str]) -> Position:
    """The rows with colours for just the boards that are still open in each."""
    kept = []
    for word, pattern in rows:
        if any(blanks):
            kept.append((word, _fitted(pattern, BETWEEN_BOARDS.join(blanks))))
            for board, colours in enumerate(colours_of(pattern)):
                if is_all_green(colours):
                    blanks[board] = ""
    return tuple(kept)


def _fitted(pattern: str, blank: str) -> str:
    """The pattern with colours for just the boards that are open in `blank`."""
    given = colours_of(pattern)
    parts = [grey and (given[board] or grey) for board, grey in enumerate(colours_of(blank))]
    return BETWEEN_BOARDS.join(parts)


def _is_spelt_by(step: Step, list_name: str) -> bool:
    spelt = spelling_of(list_name)
    drafts = [entry["word"] + (entry["over"] or "") for entry in _drafts(step)]
    return step["length"] == spelt.length and spelt.has_letters("".join(_words_of(step) + drafts))


def _can_lend(earlier: Step, step: Step) -> bool:
    """Whether what was being entered on the one can go on the other."""
    is_same_list = (earlier["list"], earlier["length"]) == (step["list"], step["length"])
    return is_same_list or (
        earlier["length"] == step["length"] and _is_spelt_by(earlier, step["list"])
    )


def _drafts(step: Step) -> list[OpenRow]:
    return [entry for entry in (step["next"], step["edit"]) if entry]


def _words_of(step: Step) -> list[str]:
    return [row.partition(":")[0] for row in step["rows"].split(",")]
