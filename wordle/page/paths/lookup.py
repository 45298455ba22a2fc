"""The pane for one word: its two paths side by side, and a path of the player's own."""

from __future__ import annotations

import js

from wordle.page import dom, notices, questions, spelling
from wordle.page.dom import part
from wordle.page.field_form import FieldForm
from wordle.page.paths.completion import Completion
from wordle.page.paths.steps import Explanation, PathBoard, bring_into_view, path_text
from wordle.page.request import Request
from wordle.text import some_of, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.paths.controls import Controls
    from wordle.page.paths.state import State
    from wordle.reports.paths import CheckedPath, PathReport, StrategyPath

_OTHERS_NAMED = 8


class LookupPane:
    def __init__(self, root: Element, controls: Controls) -> None:
        self._controls, self._parts = controls, dom.parts(root)
        self._word, self._path = part(root, "word"), FieldForm(root, "path", self._check)
        explanation = Explanation(part(root, "step"))
        self._luck_free = PathBoard(part(root, "luck-free"), explanation)
        self._strategy = PathBoard(part(root, "strategy"), explanation)
        self._own = PathBoard(part(root, "own-board"), Explanation(part(root, "own-step")))
        self._finding, self._planning = self._request("luck-free"), self._request("strategy")
        self._completion = Completion(
            self._word, part(root, "completions"), controls, self._look_up
        )
        self._shown = ("", "")
        self._is_verdict_awaited = False
        dom.on_submit(part(root, "word-form"), lambda: self._look_up(self._word.value))

    def show(self, state: State) -> None:
        # What is half typed stays, unless the link names something else.
        if state.word != self._shown[0]:
            self._word.value = state.word
        if state.path != self._shown[1]:
            self._path.field.value = state.path.replace(",", " ")
            self._is_verdict_awaited = True
        self._shown = (state.word, state.path)
        self._parts["word-note"].textContent = ""
        self._parts["own"].hidden = True
        self._parts["pair"].hidden = not state.word
        self._parts["examples"].hidden = bool(state.word) or not state.spelling.is_classic
        for board in (self._luck_free, self._strategy, self._own):
            board.clear()
        if state.word:
            lookup = questions.paths.lookup(state.setting, word=state.word, opener=state.opener)
            self._finding.ask(lookup, self._found)
        if state.path:
            check = questions.paths.check(state.setting, text=state.path, opener=state.opener)
            self._path.ask(check, self._checked)

    def hide(self) -> None:
        self._completion.close()
        self._finding.cancel()
        self._planning.cancel()
        self._path.reset()

    def _request(self, board: str) -> Request:
        return Request("paths-" + board, part(self._parts[board], "progress"), self._failed)

    def _look_up(self, text: str) -> None:
        words = _words(text)
        self._word.value = "" if len(words) > 1 else text.strip()
        if len(words) > 1:
            self._check(text)
            self._path.field.focus()
        elif words:
            self._controls.change(word=words[0], path=None)
        else:
            message = f"Type a word of {spelled(spelling.in_use.length)} letters."
            self._controls.complain({"kind": "input", "message": message, "field": "word"})

    def _check(self, text: str) -> None:
        self._is_verdict_awaited = True
        self._controls.change(path=",".join(_words(text)))
        if not _words(text):
            self._path.blame("Type the guesses in order, from the opener to the answer.")

    def _found(self, report: PathReport) -> None:
        self._parts["word-note"].textContent = " ".join(report["notes"])
        self._show_above(self._luck_free, report)
        notices.announce(report["verdict"] or "Luck-free path: " + path_text(report["path"]))
        setting, opener = self._controls.state.setting, report["opener"]
        question = questions.paths.strategy(setting, word=report["word"], opener=opener)
        self._planning.ask(question, self._planned)

    def _planned(self, report: StrategyPath) -> None:
        self._show_above(self._strategy, report, report["proven"])
        notices.announce("The strategy's path: " + path_text(report["path"]))

    def _show_above(self, board: PathBoard, report: PathReport, proven: bool = True) -> None:
        """Fill a board without pushing a verdict below it off the screen."""
        own = self._parts["own"]
        was_in_view = not own.hidden and own.getBoundingClientRect().top < js.window.innerHeight
        board.show(report, proven)
        if was_in_view:
            bring_into_view(self._parts["own-card"])

    def _failed(self, failure: Failure) -> None:
        self._parts["pair"].hidden = True
        self._controls.complain(failure)

    def _checked(self, report: CheckedPath) -> None:
        state = self._controls.state
        if (report["word"], report["opener"]) != (state.word, state.opener):
            # The boards above should show what it is compared with.
            self._controls.change(True, word=report["word"], opener=report["opener"])
            return
        self._own.show(report, verdict=_verdict(report))
        self._parts["own"].hidden = False
        if self._is_verdict_awaited:
            self._is_verdict_awaited = False
            bring_into_view(self._parts["own-card"])
        notices.announce(report["verdict"] or "")


def _verdict(report: CheckedPath) -> str:
    verdict, shortest = report["verdict"] or "", report["shortest"]
    if report["lucky"]:
        others = some_of(report["still_fitting"], _OTHERS_NAMED, alphabet=spelling.in_use.alphabet)
        verdict += f" Still fitting: {others}."
    if shortest and len(shortest) != len(report["steps"]):
        verdict += f" Shortest: {path_text(shortest)}."
    return verdict


def _words(text: str) -> list[str]:
    return spelling.small(text).replace(",", " ").split()
