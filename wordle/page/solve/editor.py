"""Draws a Sheet on the board, with a button on each side of a row."""

from __future__ import annotations

from wordle.page import dom, spelling
from wordle.page.board import Board, Keyboard

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.errors import Details
    from wordle.page.dom import Element
    from wordle.page.solve.sheet import Sheet


class Editor:
    def __init__(
        self,
        root: Element,
        on_tap: Callable[[int, int], object],
        on_open_or_confirm: Callable[[int], object],
        on_remove: Callable[[int], object],
    ) -> None:
        self.board = Board(root)
        self._keyboard = Keyboard(root)
        self._handlers = on_tap, on_open_or_confirm, on_remove
        self._open_row: object = None
        self._doubtful: Sequence[int] = []
        self._wire()

    def show(self, sheet: Sheet, doubtful: Sequence[int]) -> None:
        alphabet = spelling.of(sheet.board["list"]).alphabet
        self._keyboard.fit(alphabet)
        if self.board.fit(sheet.length, sheet.board["max"], alphabet):
            self._wire()
        waiting = sheet.board["next"] if sheet.has_next_row() else None
        for index in range(len(self.board.rows)):
            role, word, pattern = "unused", "", ""
            if index == sheet.index and sheet.is_open():
                entry = sheet.entry()
                word, pattern = entry["word"], entry["pattern"]
                role = "suggested" if word and not sheet.has_draft() else "open"
            elif index < len(sheet.rows):
                role, (word, pattern) = "confirmed", sheet.rows[index]
            elif index == len(sheet.rows) and waiting:  # until an earlier row has been edited
                role, word, pattern = "waiting", waiting["word"], waiting["pattern"]
            self.board.show_row(index, word, pattern[: len(word)])
            letters = 0 if role == "waiting" else len(word)
            self._show_controls(index, role, letters, index < len(sheet.rows))
        if doubtful != self._doubtful:
            self._doubtful = doubtful
            for index, row in enumerate(self.board.rows):
                dom.set_attribute(row, "data-doubtful", index in doubtful)
        self._keyboard.show(sheet.rows)
        # Follow the typing, but not a tap on an earlier row, nor advice that arrives.
        open_row = sheet.index, sheet.board["edit"] or sheet.board["next"]
        if open_row != self._open_row:
            self._open_row = open_row
            self.board.scroll_to(sheet.index if sheet.is_open() else len(sheet.rows) - 1)

    def at_fault(self, error: Details) -> list[Element]:
        """The tile, or else the rows, that an error names."""
        if tile := error.get("tile"):
            return [self.board.tiles[tile[0]][tile[1]]]
        return [self.board.rows[index] for index in error.get("rows") or ()]

    def _wire(self) -> None:
        on_tap, on_open_or_confirm, on_remove = self._handlers
        self._buttons: list[tuple[Element, Element]] = []
        self._shown = [("", -1, False)] * len(self.board.rows)
        self._doubtful = []
        self._open_row = None
        for index, row in enumerate(self.board.rows):
            for place, tile in enumerate(self.board.tiles[index]):
                dom.on_click(tile, _bound(on_tap, index, place))
            remove = dom.icon_button("close", f"Remove row {index + 1}", _bound(on_remove, index))
            action = dom.button(None, _bound(on_open_or_confirm, index), "icon-button")
            remove.classList.add("solve-remove")
            action.classList.add("solve-action")
            for button in (action, remove):
                button.setAttribute("data-once", "")
            row.append(action, remove)
            row.setAttribute("data-number", f"{index + 1}/{len(self.board.rows)}")
            self._buttons.append((action, remove))

    def _show_controls(self, index: int, role: str, letters: int, removable: bool) -> None:
        if self._shown[index] == (role, letters, removable):
            return
        last_role, last_letters, _ = self._shown[index]
        self._shown[index] = (role, letters, removable)
        self.board.rows[index].setAttribute("data-role", role)
        action, remove = self._buttons[index]
        if letters != last_letters:
            for place, tile in enumerate(self.board.tiles[index]):
                tile.disabled = place >= letters
            action.hidden = letters < self.board.length
        confirmed = role == "confirmed"
        if not last_role or confirmed != (last_role == "confirmed"):
            dom.fill(action, dom.icon("edit" if confirmed else "check"))
            verb = "Edit" if confirmed else "Confirm"
            action.setAttribute("aria-label", f"{verb} row {index + 1}")
        remove.hidden = not removable


def _bound(function: Callable[..., object], *values: int) -> Callable[[], object]:
    return lambda: function(*values)
