"""Rows from a screenshot. A doubtful one is pointed out until it is touched or confirmed."""

from __future__ import annotations

from wordle.page import dom, links, notices, storage
from wordle.page.board import spoken_row
from wordle.page.picture_input import PictureInput
from wordle.page.solve import wording

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.board import Board
    from wordle.page.dom import Element
    from wordle.reports import pictures
    from wordle.rules import Position, Row

_STORED_AS = "solve-doubts-1"


class PictureRows:
    """A row is known by its word and colours, so its doubt follows it through Undo and reloads."""

    def __init__(
        self,
        root: Element,
        board: Board,
        on_rows: Callable[[Position], object],
        on_confirm: Callable[[], object],
    ) -> None:
        self._board, self._on_rows, self._on_confirm = board, on_rows, on_confirm
        self._button, self._undo = dom.part(root, "looks-right"), dom.part(root, "undo")
        self._doubtful = storage.read_draft(_STORED_AS).split()
        self._shown: object = None
        dom.on_click(self._button, self._confirm)
        PictureInput(
            "solve",
            dom.part(root, "picture"),
            self._take,
            lambda message: notices.banner("picture", message),
            cls="button quiet small",
            needs_letters=True,
        )

    def clear_refusal(self) -> None:
        notices.clear_banner("picture")

    def trust(self, rows: Sequence[Row]) -> None:
        self._keep([row for row in self._doubtful if row not in links.rows_text(rows)])

    def show_doubts(self, rows: Position) -> str:
        """Mark the doubtful ones. Returns the sentence that points at them, or ""."""
        marked = [i for i, row in enumerate(rows) if links.rows_text([row]) in self._doubtful]
        shown = (
            marked,
            len(self._board.rows),
            self._board.alphabet,
        )  # another shape is a new, unmarked board
        if shown != self._shown:
            self._shown, self._button.hidden = shown, not marked
            for index, element in enumerate(self._board.rows):
                dom.set_attribute(element, "data-doubtful", index in marked)
        return wording.unclear(marked) if marked else ""

    def _take(self, read: pictures.ScreenshotRows) -> None:
        rows = tuple((word, pattern) for word, pattern in read["rows"])
        self.clear_refusal()
        self._keep([links.rows_text([rows[index]]) for index in read["doubtful"]])
        self._on_rows(rows)
        notices.announce(" ".join([spoken_row(*row) + "." for row in rows] + read["notes"]))

    def _confirm(self) -> None:
        self._keep([])
        self._on_confirm()
        self._undo.focus()  # the button that was pressed is gone

    def _keep(self, rows: list[str]) -> None:
        if rows != self._doubtful:
            self._doubtful = rows
            storage.write_draft(_STORED_AS, " ".join(rows))
