"""The pane for one word: its two paths side by side, and a path of the player's own."""

from __future__ import annotations

from wordle.page import dom, engine, notices
from wordle.page.dom import part
from wordle.page.paths.completion import Completion
from wordle.page.paths.steps import Explanation, PathBoard, path_text
from wordle.page.request import Request
from wordle.page.widgets import show_fault

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Json
    from wordle.page.paths.state import State
    from wordle.page.paths.view import PathsView


class LookupPane:
    def __init__(self, view: PathsView) -> None:
        root = view.root
        self._view = view
        self._word, self._path = part(root, "word"), part(root, "path")
        self._pair, self._own = part(root, "pair"), part(root, "own")
        self._note, self._path_fault = part(root, "word-note"), part(root, "path-fault")
        self._explanation = Explanation(part(root, "step"))
        self._own_explanation = Explanation(part(root, "own-step"))
        self._luck_free = PathBoard(part(root, "luck-free"), self._explanation)
        self._strategy = PathBoard(part(root, "strategy"), self._explanation)
        self._own_board = PathBoard(part(root, "own-board"), self._own_explanation)
        self._finding = self._request("luck-free")
        self._planning = self._request("strategy")
        self._completion = Completion(
            self._word, part(root, "completions"), lambda: view.state.request(), self._look_up
        )
        self._shown = ("", "")
        dom.on_submit(part(root, "word-form"), lambda: self._look_up(self._word.value))
        dom.on_submit(part(root, "path-form"), lambda: self._check(self._path.value))

    def show(self, state: State) -> None:
        self.hide()
        # What is half typed stays, unless the link names something else.
        if state.word != self._shown[0]:
            self._word.value = state.word
        if state.path != self._shown[1]:
            self._path.value = state.path.replace(",", " ")
        self._shown = (state.word, state.path)
        self._note.textContent = ""
        self._blame_path("")
        self._own.hidden = True
        self._pair.hidden = not state.word
        part(self._view.root, "examples").hidden = bool(state.word)
        for board in (self._luck_free, self._strategy):
            board.clear()
        self._explanation.close()
        if state.word:
            self._finding.ask("paths.lookup", state.request(word=state.word), self._found)
        if state.path:
            args = state.request(path=state.path)
            engine.ask("paths-own", "paths.check", args, self._checked, self._refused)

    def hide(self) -> None:
        self._completion.close()
        self._finding.cancel()
        self._planning.cancel()
        engine.cancel("paths-own")

    def _request(self, board: str) -> Request:
        progress = part(part(self._view.root, board), "progress")
        return Request("paths-" + board, progress, self._failed)

    def _look_up(self, text: str) -> None:
        words = _words(text)
        self._word.value = "" if len(words) > 1 else text.strip()
        if len(words) > 1:
            self._check(text)
            self._path.focus()
        elif words:
            self._view.change(word=words[0], path=None)
        else:
            self._view.complain({"message": "Type a five-letter word.", "field": "word"})

    def _check(self, text: str) -> None:
        self._view.change(path=",".join(_words(text)))
        if not _words(text):
            self._blame_path("Type the guesses in order, from the opener to the answer.")

    def _found(self, report: Json) -> None:
        self._note.textContent = " ".join(report["notes"])
        self._luck_free.show(report)
        notices.announce(report["verdict"] or "Luck-free path: " + path_text(report["path"]))
        self._planning.ask(
            "paths.strategy", self._view.state.request(word=report["word"]), self._planned
        )

    def _planned(self, report: Json) -> None:
        self._strategy.show(report)
        notices.announce("The strategy's path: " + path_text(report["path"]))

    def _failed(self, error: Json) -> None:
        self._pair.hidden = True
        self._view.complain(error)

    def _checked(self, report: Json) -> None:
        state = self._view.state
        if (report["word"], report["opener"]) != (state.word, state.opener):
            # The boards above should show what it is compared with.
            self._view.change(True, word=report["word"], opener=report["opener"])
            return
        self._own_explanation.close()
        self._own_board.show(report)
        self._own.hidden = False
        notices.announce(report["verdict"])

    def _refused(self, error: Json) -> None:
        self._blame_path(error["message"])

    def _blame_path(self, message: str) -> None:
        show_fault(self._path, self._path_fault, message)


def _words(text: str) -> list[str]:
    return text.lower().replace(",", " ").split()
