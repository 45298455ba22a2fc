"""One of the boards: its number, its last rows, and the open row, whose tiles are tapped."""

from __future__ import annotations

from wordle.page import dom, spelling
from wordle.page.board import new_board
from wordle.page.dom import el
from wordle.page.widgets import word_row
from wordle.rules import is_all_green

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element, Event
    from wordle.rules import Row


class Card:
    def __init__(
        self,
        board: int,
        on_tap: Callable[[int, int], object],
        on_solved: Callable[[int], object],
        on_edit: Callable[[int], object],
    ) -> None:
        self._name = f"Board {board + 1}"
        self.open_row = new_board("Colours", spelling.in_use.length, 1, is_editable=True)
        self.past: list[Element] = []
        self._rows: list[Row] = []
        self._shown: object = None
        self._note = el("span", cls="boards-note")
        self._solved = dom.icon_button(
            "check", self._name + " all correct", lambda: on_solved(board)
        )
        self._solved.title = "All correct"
        self._solved.setAttribute("data-once", "")
        self._past = el("div", cls="boards-past")
        caption = el("div", el("b", board + 1), self._note, self._solved, cls="boards-caption")
        self.element = el(
            "div", caption, self._past, self.open_row.element, cls="boards-card", role="group"
        )

        def tap(event: Event) -> None:
            for place, tile in enumerate(self.open_row.tiles[0]):
                if tile.isSameNode(event.target):
                    on_tap(board, place)

        def edit(event: Event) -> None:
            for index, row in enumerate(self.past):
                if row.contains(event.target):
                    on_edit(index)
                    return

        self.open_row.element.addEventListener("click", tap)
        self._past.addEventListener("click", edit)

    def fit(self, length: int, alphabet: str) -> None:
        if self.open_row.fit(length, 1, alphabet):
            self.show_past(())
            self._shown = None

    def show_past(self, rows: Sequence[Row]) -> None:
        while self._rows != list(rows[: len(self._rows)]):
            self._rows.pop()
            self.past.pop().remove()
        for row in rows[len(self._rows) :]:
            self._rows.append(row)
            self.past.append(word_row(row[0], row[1], ""))
            self._past.prepend(self.past[-1])  # newest first, so that the oldest run out of room

    def show(self, role: str, word: str, colours: str, note: str) -> None:
        """`role` is "open", "suggested", "solved", or "over" once there is no row to enter."""
        if self._shown == (role, word, colours, note):
            return
        self._shown = (role, word, colours, note)
        self.element.setAttribute("data-role", role)
        self.element.setAttribute("aria-label", self._name + (", solved" * (role == "solved")))
        self._note.textContent = note
        self.open_row.show_row(0, word, colours[: len(word)])
        for place, tile in enumerate(self.open_row.tiles[0]):
            tile.disabled = place >= len(word)
        self._solved.disabled = len(word) < self.open_row.length
        self._solved.setAttribute("aria-pressed", "true" if is_all_green(colours) else "false")
