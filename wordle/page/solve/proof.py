"""The button "Prove it", and its search of every guess."""

from __future__ import annotations

from wordle.page import dom, notices, questions
from wordle.page.request import Request

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element, Event
    from wordle.reports.settings import Setting
    from wordle.reports.solve import Advice
    from wordle.rules import Position


class Proof:
    def __init__(self, root: Element, on_proven: Callable[[Advice], object]) -> None:
        self._on_proven = on_proven
        self._is_awaited = False
        self._button, self._verdict = dom.part(root, "prove"), dom.part(root, "verdict")
        self._progress = dom.part(root, "proof-progress")
        self._request = Request(
            "solve.prove", self._progress, self._fail, lambda: self._button.focus()
        )
        dom.on_click(self._button, self._prove)
        self._verdict.addEventListener("keydown", _keep_enter)

    def move_to(self, setting: Setting, rows: Position) -> None:
        self.cancel()
        self._setting, self._rows = setting, rows

    def cancel(self) -> None:
        self._request.cancel()

    def give_up_focus(self) -> None:
        """The player is back at the board, so Enter is for the board again."""
        self._is_awaited = False
        focused = dom.document.activeElement
        if self._verdict.contains(focused) or self._progress.contains(focused):
            focused.blur()

    def _prove(self) -> None:
        question = questions.solve.advise(self._setting, rows=self._rows, prove=True)
        self._request.ask(question, self._done, stage="Trying every guess…")
        self._request.focus()
        self._is_awaited = True

    def _done(self, advice: Advice) -> None:
        focused = dom.document.activeElement
        is_adrift = focused.tagName == "BODY" or self._progress.contains(focused)
        self.cancel()  # the verdict is hidden while the progress shows
        self._on_proven(advice)
        notices.announce(self._verdict.textContent)
        if self._is_awaited and is_adrift:
            self._verdict.focus()

    def _fail(self, error: Failure) -> None:
        self.cancel()
        self._button.focus()
        notices.toast(error["message"])


def _keep_enter(event: Event) -> None:
    """An Enter that was meant for Cancel must not confirm a row."""
    if event.key == "Enter":
        event.stopPropagation()
