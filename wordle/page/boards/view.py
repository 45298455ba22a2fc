"""The Solve view with several boards."""

from __future__ import annotations

from wordle.list_names import BOARDS_LIST
from wordle.page import links, notices, router, settings
from wordle.page.boards import wording
from wordle.page.boards.card import Card
from wordle.page.boards.editor import BoardsEditor
from wordle.page.boards.feed import BoardsFeed
from wordle.page.boards.guesses import Guesses
from wordle.page.boards.pasted import read_game
from wordle.page.boards.sheet import BoardsSheet
from wordle.page.solve.fault_notice import FaultNotice
from wordle.page.solve.picture import PictureRows
from wordle.page.solve.sheet_view import SheetView
from wordle.page.solve.wording import unclear
from wordle.rules import NO_HARD_BOARDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Repair
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.page.view import View
    from wordle.rules import Row

_REFUSED = {"hard": NO_HARD_BOARDS, "nudge": wording.NO_NUDGE}


def create(root: Element, boards: int) -> View:
    return BoardsView(root, boards)


class BoardsView(SheetView):
    _sheet: BoardsSheet

    def __init__(self, root: Element, boards: int) -> None:
        super().__init__(
            root, f"solve-boards-{boards}", lambda *kept: BoardsSheet(boards, *kept), read_game
        )
        root.setAttribute("data-boards", boards)
        self._parts["no-hard"].textContent = NO_HARD_BOARDS
        cards = [Card(n, self._tap, self._toggle, self._open_or_confirm) for n in range(boards)]
        guesses = Guesses(root, self._open_or_confirm, self._remove)
        self._editor = BoardsEditor(root, guesses, cards)
        problem = FaultNotice(root, self._editor.at_fault, self._repair_board)
        self._feed = BoardsFeed(root, problem, self._pick, self._draw)
        self._picture = PictureRows(
            root, self._take_rows, self._draw, self._spoken, self._max_rows, boards
        )

    def show(self, params: Params) -> None:
        refused = [why for key, why in _REFUSED.items() if links.read_flag(params, key)]
        super().show({key: value for key, value in params.items() if key not in _REFUSED})
        if refused:
            notices.banner("link", " ".join(refused))
            router.save(self._link(), replace=True)

    def hide(self) -> None:
        self._feed.stop()
        super().hide()

    def _tap(self, board: int, place: int) -> None:
        self._change(lambda: self._sheet.tap_board(board, place))
        tile = self._editor.cards[board].open_row.tiles[0][place]
        notices.announce(tile.getAttribute("aria-label"))

    def _toggle(self, board: int) -> None:
        self._change(lambda: self._sheet.toggle_solved(board))

    def _repair_board(self, repair: Repair) -> None:
        index = repair["row"]
        self._repair(index, self._sheet.repaired(index, repair["board"], repair["pattern"]))

    def _open_or_confirm(self, index: int) -> None:
        if self._sheet.is_editing() and index != self._sheet.index:
            self.enter()  # so that going from row to row loses no colours
        if index < len(self._sheet.rows) or index == self._sheet.index:
            super()._open_or_confirm(index)

    def enter(self) -> None:
        self._warn_if_reopened(super().enter)

    def _remove(self, index: int) -> None:
        remove = super()._remove
        self._warn_if_reopened(lambda: remove(index))

    def _warn_if_reopened(self, move: Callable[[], object]) -> None:
        """A board that had been solved has no colours of its own in the rows since."""
        sheet = self._sheet
        before, count = sheet.solved_in, len(sheet.rows)
        move()
        for board, last in enumerate(before):
            if last is not None and last + 1 < count and sheet.solved_in[board] is None:
                notices.toast(wording.reopened(board, count - last - 1))

    def _game(self) -> dict[str, object]:
        return dict(super()._game(), boards=self._sheet.boards)

    def _usual(self) -> tuple[str, bool]:
        return BOARDS_LIST, False

    def _spoken(self, row: Row) -> str:
        return wording.spoken(row)

    def _animate(self, index: int, motion: str) -> None:
        for card in self._editor.cards:
            card.open_row.animate(0, motion)

    def _ask(self, opener: str) -> None:
        self._feed.follow(self._sheet, opener, self._switches.is_on("common"))

    def _draw(self) -> None:
        sheet, advice = self._sheet, self._feed.advice
        sheet.suggestion = (advice["guess"] or "") if advice else ""
        doubtful = self._picture.doubts_among(sheet.rows)
        notes = [""] * sheet.boards
        if advice and not sheet.is_editing():
            notes = [wording.words_left(board) for board in advice["boards"]]
        self._editor.show(sheet, doubtful, notes)
        hint = wording.hint(sheet, advice, settings.flag("contrast"))
        self._parts["hint"].textContent = unclear(doubtful) if doubtful else hint
