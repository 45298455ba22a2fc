"""Entering a game: typed guesses, or a pasted share and then its words."""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST
from wordle.page import dom, engine, notices, questions
from wordle.page.board import tile_row
from wordle.page.dom import el
from wordle.page.picker import Picker
from wordle.page.widgets import failure_text
from wordle.rules import LENGTH, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element, Event
    from wordle.reports.games import CheckedGame, WrittenGame
    from wordle.rules import Position

_CHANNEL = "review-form"
_MOST_SENT = 6000  # past the reader's limit, so it still refuses; far more would stall the page


class Form:
    def __init__(self, root: Element, on_game: Callable[[CheckedGame], object]) -> None:
        self._root, self._on_game = root, on_game
        self._text, self._answer = dom.part(root, "text"), dom.part(root, "answer")
        self._list, self._hard = DEFAULT_LIST, False
        self._patterns: list[str] = []  # of a share that waits for its words
        self.picker = Picker(dom.part(root, "form-picker"), self.choose)
        dom.on_submit(dom.part(root, "form"), self._submit)
        dom.on_click(dom.part(root, "restart"), self._restart)
        self._text.addEventListener("keydown", self._submit_on_ctrl_enter)

    def choose(self, list_name: str, hard: bool) -> None:
        self._list, self._hard = list_name, hard
        self.picker.show(list_name, hard)

    def refresh(self) -> None:
        self.picker.show(self._list, self._hard)
        engine.cancel(_CHANNEL)
        self._wait("")

    def focus(self) -> None:
        self._text.focus()

    def ask_for_answer(self) -> None:
        message = "Type the answer. If you do not know it, give each row's colours: slate --yy-"
        self.show_error({"kind": "input", "message": message, "field": "answer"})

    def clear(self) -> None:
        self._text.value = self._answer.value = ""
        self._show_blanks(())
        self._clear_error()

    def fill(self, game: WrittenGame, with_colours: bool = False) -> None:
        """Write a game into the form. With a known answer, the colours follow from the words."""
        self.clear()
        rows, won = game["rows"], is_won(game["rows"])
        plain = (won or game["answer"]) and not with_colours
        self._text.value = "\n".join(word if plain else word + " " + marks for word, marks in rows)
        if game["answer"] and not (won and game["answer"] == rows[-1][0]):
            self._answer.value = game["answer"]
        self.choose(game["list"], game["hard"])

    def show_error(self, failure: Failure) -> None:
        self._wait("")
        dom.fill(dom.part(self._root, "error"), failure_text(failure))
        blanks = self._blanks()
        fields = [blanks[index] for index in failure.get("rows", []) if index < len(blanks)]
        if failure.get("field") == "answer":
            fields = [self._answer]
        for field in fields or blanks[:1] or [self._text]:
            field.setAttribute("aria-invalid", "true")
        self._root.querySelector("[aria-invalid]").focus()

    def _submit(self) -> None:
        self._clear_error()
        self._wait(engine.activity(""))
        if self._patterns:
            words = [_value(field) for field in self._blanks()]
            self._check(tuple((word, self._patterns[i]) for i, word in enumerate(words)))
        else:
            setting = questions.setting(self._list, self._hard)
            question = questions.games.read(setting, text=_value(self._text))
            engine.ask(_CHANNEL, question, self._take, self.show_error)

    def _check(self, rows: Position, named_answer: str | None = None) -> None:
        setting = questions.setting(self._list, self._hard)
        answer = _value(self._answer).strip() or named_answer
        question = questions.games.check(setting, rows=rows, answer=answer)
        engine.ask(_CHANNEL, question, self._on_game, self.show_error)

    def _take(self, game: WrittenGame) -> None:
        self.choose(game["list"], game["hard"])
        if all(word for word, _ in game["rows"]):
            self._check(game["rows"], game["answer"])
            return
        self._wait("")
        self._answer.value = self._answer.value or game["answer"] or ""
        self._show_blanks(game["rows"])
        notices.announce("The colours are read. Now type the word of each row.")
        next(field for field in self._blanks() if not field.value).focus()

    def _show_blanks(self, rows: Position) -> None:
        self._patterns = [pattern for _, pattern in rows]
        lines = [
            el("li", tile_row("", pattern), self._blank(index, word))
            for index, (word, pattern) in enumerate(rows)
        ]
        dom.fill(dom.part(self._root, "blanks"), lines)
        dom.part(self._root, "text-field").hidden = bool(rows)
        for name in ("words", "restart"):
            dom.part(self._root, name).hidden = not rows

    def _blank(self, index: int, word: str) -> Element:
        def move_on(event: Event) -> None:
            following = self._blanks()[index + 1 : index + 2]
            if len(event.target.value.strip()) == LENGTH and following and not following[0].value:
                following[0].focus()

        field = self._answer.cloneNode(False)
        for name in ("data-part", "placeholder", "aria-invalid"):
            field.removeAttribute(name)
        field.setAttribute("aria-label", f"Word of row {index + 1}")
        field.value = word
        field.addEventListener("input", move_on)
        return field

    def _blanks(self) -> list[Element]:
        return dom.find_all(dom.part(self._root, "blanks"), "input")

    def _restart(self) -> None:
        self.clear()
        self.focus()

    def _clear_error(self) -> None:
        dom.part(self._root, "error").textContent = ""
        for field in dom.find_all(self._root, "[aria-invalid]"):
            field.removeAttribute("aria-invalid")

    def _wait(self, text: str) -> None:
        dom.part(self._root, "waiting").textContent = text

    def _submit_on_ctrl_enter(self, event: Event) -> None:
        if event.key == "Enter" and (event.ctrlKey or event.metaKey):
            self._submit()


def _value(field: Element) -> str:
    return str(field.value[:_MOST_SENT])
