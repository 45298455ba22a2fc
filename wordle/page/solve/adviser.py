"""Asks the engine about the sheet's position, and hands its advice to the parts that show it."""

from __future__ import annotations

from wordle.page import engine, notices, own_list, questions
from wordle.page.solve import wording
from wordle.page.solve.own_word import OwnWord
from wordle.page.solve.panel import Panel
from wordle.page.solve.proof import Proof

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.solve.problem import Problem
    from wordle.page.solve.sheet import Sheet
    from wordle.reports.solve import Advice

_CHANNEL = "solve"


class Adviser:
    def __init__(
        self,
        root: Element,
        problem: Problem,
        on_pick: Callable[[str], object],
        on_advice: Callable[[], object],
    ) -> None:
        self.advice: Advice | None = None
        self.proof = Proof(root, self._show_proven)
        self._problem, self._on_advice = problem, on_advice
        self._panel, self._own_word = Panel(root, on_pick), OwnWord(root, on_pick)
        self._asked: object = None  # the position that the advice is, or will be, for

    def follow(self, sheet: Sheet, opener: str) -> None:
        rows, list_name, hard = sheet.rows, sheet.board["list"], sheet.board["hard"]
        first = None if rows else opener
        position = (rows, list_name, hard, own_list.revision, first)
        if position == self._asked:
            return
        self._asked, self.advice = position, None
        setting = questions.setting(list_name, hard)
        question = questions.solve.advise(setting, rows=rows, opener=first)
        engine.ask(_CHANNEL, question, self._show, self._fail, self._show)
        self._problem.clear()
        self._panel.clear(engine.activity("Thinking…"), True)
        self.proof.move_to(setting, rows)
        self._own_word.move_to(setting, rows)

    def stop(self) -> None:
        engine.cancel(_CHANNEL)
        self.proof.cancel()
        self._asked = None

    def _show(self, advice: Advice) -> None:
        said = self.advice and self.advice["settled"] and wording.announcement(self.advice)
        self.advice = advice
        self._panel.show(advice)
        if not advice["listed"]:
            self._problem.show_doubt(advice)
        self._on_advice()
        if advice["settled"]:
            self._own_word.compare_with(advice)
            if wording.announcement(advice) != said:
                notices.announce(wording.announcement(advice))

    def _show_proven(self, advice: Advice) -> None:
        engine.cancel(_CHANNEL)  # its runners-up may still be on their way
        self._show(advice)

    def _fail(self, error: Failure) -> None:
        self._panel.clear(wording.CHECK if error.get("rows") else "No advice", False)
        self._problem.show_failure(error)
        notices.announce(error["message"])
