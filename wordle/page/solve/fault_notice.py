"""The notice under the board when the colours cannot be right, or may not be, with repairs."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.widgets import failure_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.errors import Details, Failure, Repair
    from wordle.page.board import Board
    from wordle.page.dom import Element
    from wordle.reports.position import Standing
    from wordle.reports.solve import Advice

_MOST_REPAIRS = 6


class FaultNotice:
    def __init__(self, root: Element, board: Board, on_repair: Callable[[Repair], object]) -> None:
        self._notice = dom.part(root, "problem")
        self._parts = dom.parts(self._notice)
        self._board, self._on_repair = board, on_repair

    def clear(self) -> None:
        self._notice.hidden = True
        for part in self._parts.values():
            dom.fill(part)
        for marked in dom.find_all(self._board.element, "[data-fault]"):
            marked.removeAttribute("data-fault")

    def show_failure(self, error: Failure) -> None:
        self._show(failure_text(error), error.get("repairs", []), "")
        self._mark(error)

    def show_doubt(self, doubt: tuple[str, str], standing: Advice | Standing) -> None:
        """No listed answer fits. A mistyped tile is likelier than a rare word."""
        if self._notice.hidden:  # it is the same in each improvement of the advice
            self._show(doubt[0], standing["repairs"], doubt[1])

    def _show(self, text: object, repairs: Sequence[Repair], otherwise: str) -> None:
        self._notice.hidden = False
        self._notice.classList.toggle("error", not otherwise)
        dom.fill(self._parts["fault"], text)
        dom.fill(
            self._parts["repairs"], [self._button(repair) for repair in repairs[:_MOST_REPAIRS]]
        )
        self._parts["otherwise"].textContent = otherwise

    def _button(self, repair: Repair) -> Element:
        return dom.button(repair["text"], lambda: self._on_repair(repair), "button small")

    def _mark(self, error: Details) -> None:
        """Point at the tile, or else the rows, that an error names."""
        if tile := error.get("tile"):
            index, place = tile
            self._board.tiles[index][place].setAttribute("data-fault", "")
        else:
            for index in error.get("rows") or ():
                self._board.rows[index].setAttribute("data-fault", "")
