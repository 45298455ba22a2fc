"""Keeps a tab's sheet in storage, and reconciles it with the link. No DOM in here.

A link says which rows to show. The storage adds what no link holds: the row being entered and
the way back. Each tab has a stored sheet of its own, so that none overwrites another's.
"""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST
from wordle.page import links
from wordle.page.solve import saved
from wordle.page.solve.sheet import Sheet, board_of, is_same_link
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.links import Params
    from wordle.page.solve.saved import Saved
    from wordle.page.solve.sheet import Board


class Keeper:
    def __init__(
        self,
        read: Callable[[], str | None],
        write: Callable[[str], bool],
        today: Callable[[], str],
    ) -> None:
        self._read, self._write, self._today = read, write, today
        self.sheet = Sheet()
        self._is_opened = False
        self._kept = self.sheet.board
        self._own: Saved | None = None  # this tab's, among the stored sheets
        self._text: str | None = None
        self._stored: list[Saved] | None = []

    def follow(self, params: Params, usual: tuple[str, bool], is_reload: bool = False) -> None:
        """Show a link. On arrival, a bare one means the game in progress, if there is one.

        `usual` is the list and the mode for a new game.
        """
        max_rows = links.read_max_rows(params)
        rows, hard = links.read_rows(params, max_rows), links.read_flag(params, "hard")
        list_name = links.read_list(params)
        if self._is_opened:
            self.sheet.replace(rows, list_name, hard, max_rows)
        elif params or (is_reload and self._stored_sheets()):
            self._open_at(board_of(rows, list_name, hard, max_rows))
            self.sheet.replace(rows, list_name, hard, max_rows)
        else:
            self._resume(usual)
        self._is_opened = True
        self.save()

    def params(self) -> dict[str, object]:
        board = self.sheet.board
        name = None if board["list"] == DEFAULT_LIST else board["list"]
        limit = None if board["max"] == MAX_ROWS else board["max"]
        return {"rows": board["rows"], "list": name, "hard": board["hard"], "max": limit}

    def save(self) -> None:
        if self.sheet.board == self._kept:
            return
        self._kept = self.sheet.board
        others = [sheet for sheet in self._stored_sheets() if sheet != self._own]
        if self._stored is not None:
            own: Saved = {"day": self._today(), "board": self._kept, "past": list(self.sheet.past)}
            others.insert(0, own)
            sheets = others[: saved.MOST_SHEETS]
            text = saved.encoded(sheets)
            if self._write(text):
                self._own, self._text, self._stored = own, text, sheets

    def _open_at(self, linked: Board) -> None:
        """Go on with the sheet that was left at this link, or else with a copy of the newest."""
        sheets = self._stored_sheets()
        self._own = next((s for s in sheets if is_same_link(s["board"], linked)), None)
        if sheets:
            self._take_up(self._own or sheets[0])
        else:
            self.sheet = Sheet(linked)

    def _resume(self, usual: tuple[str, bool]) -> None:
        sheets = self._stored_sheets()
        if not sheets:
            self.sheet = Sheet(board_of((), *usual))
            return
        self._own = sheets[0]
        self._take_up(self._own)
        if self._own["day"] != self._today() or not self.sheet.is_open():
            self.sheet.start_over(*usual)

    def _take_up(self, sheet: Saved) -> None:
        self.sheet, self._kept = Sheet(sheet["board"], sheet["past"]), sheet["board"]

    def _stored_sheets(self) -> list[Saved]:
        text = self._read()
        if text != self._text:
            self._text, self._stored = text, saved.decoded(text)
        return self._stored or []
