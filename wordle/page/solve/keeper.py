"""Keeps a tab's sheet in storage, and reconciles it with the link. No DOM in here.

A link says which rows to show. The storage adds what no link holds: the row being entered and
the way back. Each tab has a stored sheet of its own, so that none overwrites another's.
"""

from __future__ import annotations

from wordle.page import links
from wordle.page.solve import saved
from wordle.page.solve.sheet import Sheet, board_of, is_same_link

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
        new_sheet: Callable[..., Sheet] = Sheet,
    ) -> None:
        self._read, self._write, self._today = read, write, today
        self._new_sheet, self.sheet = new_sheet, new_sheet()
        self._is_opened = False
        self._kept = self._default = self.sheet.board
        self._own: Saved | None = None  # this tab's, among the stored sheets
        self._text: str | None = None
        self._stored: list[Saved] | None = []

    def follow(self, params: Params, usual: tuple[str, bool], is_reload: bool = False) -> None:
        """Show a link. On arrival, a bare one means the game in progress, if there is one.

        `usual` is the list and the mode for a new game.
        """
        max_rows = links.read_max_rows(params, self._default["max"])
        rows = links.read_rows(params, max_rows, self.sheet.boards)
        hard = links.read_flag(params, "hard")
        list_name = links.read_list(params, self._default["list"])
        if self._is_opened:
            self.sheet.replace(rows, list_name, hard, max_rows)
        elif params or (is_reload and self._stored_sheets()):
            self._open_at(board_of(rows, list_name, hard, max_rows))
            self.sheet.replace(rows, list_name, hard, max_rows)
        else:
            self._resume(usual)
        self._is_opened = True

    def params(self) -> dict[str, object]:
        board = self.sheet.board
        name = None if board["list"] == self._default["list"] else board["list"]
        limit = None if board["max"] == self._default["max"] else board["max"]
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
            self.sheet = self._new_sheet(linked)

    def _resume(self, usual: tuple[str, bool]) -> None:
        sheets, (list_name, hard), max_rows = self._stored_sheets(), usual, self._default["max"]
        if not sheets:
            self.sheet = self._new_sheet(board_of((), list_name, hard, max_rows))
            return
        self._own = sheets[0]
        self._take_up(self._own)
        if self._own["day"] != self._today() or not self.sheet.is_open():
            self.sheet.start_over(list_name, hard, max_rows)

    def _take_up(self, sheet: Saved) -> None:
        self.sheet, self._kept = self._new_sheet(sheet["board"], sheet["past"]), sheet["board"]

    def _stored_sheets(self) -> list[Saved]:
        text = self._read()
        if text != self._text:
            self._text, self._stored = text, saved.decoded(text, self.sheet.boards)
        return self._stored or []
