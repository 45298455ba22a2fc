"""Asks the engine about the sheet's position, and hands its advice to the parts that show it.

In Nudge mode it asks only whether the rows are sound, so no spoiler reaches the page unasked.
"""

from __future__ import annotations

from wordle.page import dom, engine, history_store, links, notices, own_list, questions
from wordle.page.clock import today
from wordle.page.solve import wording
from wordle.page.solve.nudge import Nudge
from wordle.page.solve.own_word import OwnWord
from wordle.page.solve.panel import Panel
from wordle.page.solve.proof import Proof
from wordle.rules import MAX_ROWS, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.solve.fault_notice import FaultNotice
    from wordle.page.solve.sheet import Sheet
    from wordle.reports.position import Standing
    from wordle.reports.solve import Advice

_CHANNEL = "solve"


class AdviceFeed:
    def __init__(
        self,
        root: Element,
        problem: FaultNotice,
        on_pick: Callable[[str], object],
        on_advice: Callable[[], object],
    ) -> None:
        self.guess = ""  # the suggestion, which may come before the engine's advice
        self.advice: Advice | None = None
        self.standing: Advice | Standing | None = None  # once the engine has accepted the rows
        self.proof, self.nudge = Proof(root, self._show_proven), Nudge(root)
        self._problem, self._on_advice = problem, on_advice
        self._panel, self._own_word = Panel(root, on_pick), OwnWord(root, on_pick)
        self._asked: object = None  # the position that the advice is, or will be, for
        self._is_nudging = False

    def follow(self, sheet: Sheet, opener: str, nudge: bool, common: bool) -> None:
        rows, list_name, hard = sheet.rows, sheet.board["list"], sheet.board["hard"]
        first, max_rows = None if rows else opener, sheet.board["max"]
        revisions = (own_list.revision, history_store.revision())
        position = (rows, list_name, hard, max_rows, revisions, first, nudge, common)
        if position == self._asked:
            return
        self._asked, self.guess, self.advice, self.standing = position, "", None, None
        setting = questions.setting(list_name, hard, common, max_rows=max_rows)
        if nudge:
            check = questions.position.standing(setting, rows=rows)
            engine.ask(_CHANNEL, check, self._show_standing, self._fail)
        else:
            question = questions.solve.advise(setting, rows=rows, opener=first)
            engine.ask(_CHANNEL, question, self._show, self._fail, self._show)
        self._problem.clear()
        self._panel.max_rows = max_rows
        self._panel.clear(engine.activity("Thinking…"), True)
        self.proof.move_to(setting, rows)
        self._own_word.move_to(setting, rows)
        if nudge and not self._is_nudging:
            self._panel.erase()
            dom.fill(dom.document.getElementById("announcer"))  # what it said lingers there
        self._is_nudging = nudge
        if nudge and sheet.has_next_row():
            self._panel.give_way()
            self.nudge.move_to(setting, rows, f"{today()}:{list_name}:{links.rows_text(rows)}")
        else:
            self.nudge.stop()

        def show_first(headline: Advice) -> None:
            if position == self._asked and not self.advice:
                self._show_first(headline)

        def look_up() -> None:
            from wordle.page.solve import first_advice  # once the keys work

            first_advice.look_up(list_name, hard, common, rows, opener, show_first)

        if not (nudge or engine.is_ready()) and max_rows == MAX_ROWS:
            dom.later(0, look_up)

    def stop(self) -> None:
        engine.cancel(_CHANNEL)
        self.proof.cancel()
        self.nudge.stop()
        self._asked = None

    def _show_first(self, headline: Advice) -> None:
        self.guess = headline["guess"] or ""
        self._panel.show_guess(headline)
        self._on_advice()
        notices.announce(wording.announcement(headline))

    def _show(self, advice: Advice) -> None:
        if self.guess and not (self.advice or advice["settled"]):
            return  # the first advice is already better than this draft
        said = self.advice and self.advice["settled"] and wording.announcement(self.advice)
        self.advice = self.standing = advice
        self.guess = advice["guess"] or ""
        self._panel.show(advice)
        if not advice["listed"]:
            self._problem.show_doubt(
                wording.doubt(advice["list"], advice["left"]), advice["repairs"]
            )
        self._on_advice()
        if advice["settled"]:
            self._own_word.compare_with(advice)
            if wording.announcement(advice) != said:
                notices.announce(wording.announcement(advice))

    def _show_standing(self, standing: Standing) -> None:
        self.standing, rows = standing, standing["rows"]
        if standing["status"] == "open":
            self._panel.give_way()
        else:
            self._panel.show_end(rows)
        if is_won(rows):
            notices.announce(wording.solved(rows))
        if not standing["listed"]:
            doubt = wording.doubt(standing["list"])
            self._problem.show_doubt(doubt, standing["repairs"])
            notices.announce(" ".join(doubt))
        self._on_advice()

    def _show_proven(self, advice: Advice) -> None:
        engine.cancel(_CHANNEL)  # its runners-up may still be on their way
        self._show(advice)

    def _fail(self, error: Failure) -> None:
        self.guess = ""
        self.nudge.stop()
        self._panel.clear(wording.CHECK if error.get("rows") else "No advice", False)
        self._problem.show_failure(error)
        self._on_advice()
        notices.announce(error["message"])
