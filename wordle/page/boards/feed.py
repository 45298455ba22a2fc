"""Asks the engine about the boards, and draws its advice."""

from __future__ import annotations

from wordle.list_names import the_list
from wordle.page import dom, engine, history_store, notices, own_list, questions
from wordle.page.boards import wording
from wordle.page.dom import el
from wordle.page.solve.headline import Headline
from wordle.page.solve.wording import CHECK
from wordle.page.text import digits
from wordle.page.widgets import word_list
from wordle.text import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.solve.fault_notice import FaultNotice
    from wordle.page.solve.sheet import Sheet
    from wordle.reports.boards import Board, BoardsAdvice

_CHANNEL = "solve.boards"
_MOST_WORDS, _FIRST_WORDS = 300, 6  # of a board: those that are sent, and those drawn at once


class BoardsFeed:
    def __init__(
        self,
        root: Element,
        problem: FaultNotice,
        on_pick: Callable[[str], object],
        on_advice: Callable[[], object],
    ) -> None:
        self.advice: BoardsAdvice | None = None
        self._parts, self._headline = dom.parts(root), Headline(root)
        self._problem, self._on_pick, self._on_advice = problem, on_pick, on_advice
        self._asked: object = None  # the position that the advice is, or will be, for
        self._opener = ""

    def follow(self, sheet: Sheet, opener: str, common: bool) -> None:
        rows, list_name, max_rows = sheet.rows, sheet.board["list"], sheet.board["max"]
        self._opener = "" if rows else opener
        revisions = (own_list.revision, history_store.revision())
        position = (rows, list_name, max_rows, revisions, self._opener, common)
        if position == self._asked:
            return
        self._asked, self.advice = position, None
        setting = questions.setting(list_name, False, common, max_rows=max_rows)
        question = questions.boards.advise(
            setting, boards=sheet.boards, rows=rows, opener=self._opener, most_words=_MOST_WORDS
        )
        engine.ask(_CHANNEL, question, self._show, self._fail, self._show)
        self._problem.clear()
        self._clear(engine.activity("Thinking…"), True)

    def stop(self) -> None:
        engine.cancel(_CHANNEL)
        self._asked = None

    def _clear(self, label: str, busy: bool) -> None:
        self._headline.show(label, "", busy, "")
        self._headline.show_figures(wording.NO_FIGURES)
        self._parts["why"].hidden = True
        dom.fill(self._parts["left"])

    def _show(self, advice: BoardsAdvice) -> None:
        is_first, self.advice = not self.advice, advice
        if advice["status"] == "won":
            self._headline.show_win(advice["rows"], advice["max_rows"])
            self._headline.show_figures([])
        else:
            self._show_suggestion(advice)
        if is_first:  # the words left are the same in each improvement of the advice
            self._show_doubt(advice["boards"])
            asked = self._asked
            dom.after_paint(lambda: self._show_words(advice) if asked is self._asked else None)
        self._on_advice()
        if advice["expected"] is not None:
            notices.announce(wording.announcement(advice))

    def _show_suggestion(self, advice: BoardsAdvice) -> None:
        parts, label = self._parts, wording.label(advice, self._opener)
        busy = not advice["settled"]
        self._headline.show(label, advice["guess"] or "", busy, wording.badge(advice))
        self._headline.show_figures(wording.figures(advice))
        parts["why"].hidden = not advice["outlook"]
        condition = "If the colours are right: " if label == CHECK else ""
        parts["explanation"].textContent = condition + " ".join(advice["outlook"])
        dom.fill(parts["notes"], [el("p", note, cls="notice") for note in advice["notes"]])
        parts["notes"].hidden = not advice["notes"]
        parts["verdict"].textContent = wording.verdict(advice)

    def _show_doubt(self, boards: list[Board]) -> None:
        doubted = [index for index, board in enumerate(boards) if not board["listed"]]
        for index in [index for index in doubted if boards[index]["repairs"]] or doubted:
            self._problem.show_doubt(
                wording.doubt(index + 1, boards[index]), boards[index]["repairs"]
            )

    def _show_words(self, advice: BoardsAdvice) -> None:
        boards = enumerate(advice["boards"] if advice["rows"] else ())
        cards = [self._words_of(index + 1, board) for index, board in boards if not board["solved"]]
        dom.fill(self._parts["left"], cards)

    def _words_of(self, number: int, board: Board) -> Element:
        words = board["candidates"] or board["rare"]
        chances = board["chances"] or board["rare_chances"]
        note = (lambda i: percent(chances[i])) if chances[0] != chances[-1] else None
        cut = f"The first {digits(len(words))} on {the_list(board['list'])}."
        notes = board["notes"] + [cut] * (len(words) < board["left"])
        return el(
            "section",
            el("h2", f"Board {number}: {wording.words_left(board)} left"),
            word_list(words, note, self._on_pick, _FIRST_WORDS, board["used"]),
            [el("p", text, cls="fine") for text in notes],
            cls="card stack tight",
        )

    def _fail(self, error: Failure) -> None:
        self.advice = None
        self._clear(CHECK if error.get("rows") else "No advice", False)
        self._on_advice()
        self._problem.show_failure(error)
        notices.announce(error["message"])
