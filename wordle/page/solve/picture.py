"""Rows from a screenshot. A doubtful one is pointed out until it is touched or confirmed."""

from __future__ import annotations

from wordle.page import dom, links, notices, storage
from wordle.page.picture_input import PictureInput

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element
    from wordle.reports import pictures
    from wordle.rules import Position, Row

_STORED_AS = "solve-doubts-1"


class PictureRows:
    """A row is known by its word and colours, so its doubt follows it through Undo and reloads."""

    def __init__(
        self,
        root: Element,
        on_rows: Callable[[Position], object],
        on_confirm: Callable[[], object],
        spoken: Callable[[Row], str],
        max_rows: Callable[[], int],
        boards: int = 1,
    ) -> None:
        self._on_rows, self._on_confirm, self._spoken = on_rows, on_confirm, spoken
        self._button, self._undo = dom.part(root, "looks-right"), dom.part(root, "undo")
        self._stored_as = _STORED_AS + (f":{boards}" if boards > 1 else "")
        self._doubtful = storage.read_draft(self._stored_as).split()
        dom.on_click(self._button, self._confirm)
        PictureInput(
            "solve",
            dom.part(root, "picture"),
            self._take,
            lambda message: notices.banner("picture", message),
            cls="button quiet small",
            needs_letters=True,
            boards=boards,
            max_rows=max_rows,
        )

    def clear_refusal(self) -> None:
        notices.clear_banner("picture")

    def trust(self, rows: Sequence[Row]) -> None:
        self._keep([row for row in self._doubtful if row not in links.rows_text(rows)])

    def doubts_among(self, rows: Position) -> list[int]:
        """The indexes of the doubtful ones. While there are any, a button confirms them."""
        marked = [i for i, row in enumerate(rows) if links.rows_text([row]) in self._doubtful]
        self._button.hidden = not marked
        return marked

    def _take(self, read: pictures.ScreenshotRows) -> None:
        rows = tuple((word, pattern) for word, pattern in read["rows"])
        self.clear_refusal()
        self._keep([links.rows_text([rows[index]]) for index in read["doubtful"]])
        self._on_rows(rows)
        notices.announce(" ".join([self._spoken(row) + "." for row in rows] + read["notes"]))

    def _confirm(self) -> None:
        self._keep([])
        self._on_confirm()
        self._undo.focus()  # the button that was pressed is gone

    def _keep(self, rows: list[str]) -> None:
        if rows != self._doubtful:
            self._doubtful = rows
            storage.write_draft(self._stored_as, " ".join(rows))
