"""The Solve view with one board."""

from __future__ import annotations

from wordle.page import links, notices, own_list, settings, spelling
from wordle.page.board import spoken_row
from wordle.page.solve import wording
from wordle.page.solve.advice_feed import AdviceFeed
from wordle.page.solve.editor import Editor
from wordle.page.solve.fault_notice import FaultNotice
from wordle.page.solve.past_answers import PastAnswers
from wordle.page.solve.picture import PictureRows
from wordle.page.solve.rows_dialog import read_game
from wordle.page.solve.sheet import Sheet
from wordle.page.solve.sheet_view import SheetView

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element
    from wordle.page.view import View
    from wordle.rules import Row


def create(root: Element) -> View:
    return SolveView(root)


class SolveView(SheetView):
    def __init__(self, root: Element) -> None:
        super().__init__(root, "solve", Sheet, read_game)
        self._editor = Editor(root, self._tap, self._open_or_confirm, self._remove)
        problem = FaultNotice(
            root, self._editor.at_fault, lambda fix: self._repair(fix["row"], fix["pattern"])
        )
        self._feed = AdviceFeed(root, problem, self._pick, self._draw)
        self._past_answers = PastAnswers(root)
        self._picture = PictureRows(root, self._take_rows, self._draw, self._spoken, self._max_rows)

    def hide(self) -> None:
        self._feed.stop()
        super().hide()

    def _tap(self, index: int, place: int) -> None:
        self._picture.trust(self._sheet.rows[index : index + 1])
        self._change(lambda: self._sheet.tap(index, place))
        notices.announce(self._editor.board.tiles[index][place].getAttribute("aria-label"))

    def _change(self, move: Callable[[], object]) -> None:
        self._feed.proof.give_up_focus()
        super()._change(move)

    def _choose(self, name: str, hard: bool) -> None:
        super()._choose(name, hard)
        settings.put("list", name)
        settings.put("hard", hard)

    def _usual(self) -> tuple[str, bool]:
        return own_list.or_default(settings.text("list")), settings.flag("hard")

    def _spoken(self, row: Row) -> str:
        return spoken_row(row[0], row[1], spelling.in_use.alphabet)

    def _animate(self, index: int, motion: str) -> None:
        self._editor.board.animate(index, motion)

    def _ask(self, opener: str) -> None:
        is_on = self._switches.is_on
        self._feed.follow(self._sheet, opener, is_on("nudge"), is_on("common"))

    def _draw(self) -> None:
        sheet, parts = self._sheet, self._parts
        sheet.suggestion = self._feed.guess
        doubtful = self._picture.doubts_among(sheet.rows)
        self._editor.show(sheet, doubtful)
        standing, doubt = self._feed.standing, wording.unclear(doubtful) if doubtful else ""
        nudge, typed = self._switches.is_on("nudge"), sheet.entry()["word"]
        is_whole = len(typed) == sheet.length and not (sheet.is_editing() or doubt)
        self._feed.nudge.follow_word(typed if is_whole else "")
        hint = doubt or wording.hint(sheet, standing, settings.flag("contrast"), nudge)
        parts["hint"].textContent = hint
        self._past_answers.show(
            sheet, standing["history_through"] if standing else None, bool(standing)
        )
        parts["review"].hidden = not (standing and wording.can_review(sheet))
        if not sheet.is_open():
            game = dict(self._game(), list=sheet.board["list"], max=None)
            parts["review"].setAttribute("href", links.link_to("review", game))
