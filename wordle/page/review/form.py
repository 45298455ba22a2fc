"""Entering a game: typed guesses, a picture, or a pasted share and then its words."""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST
from wordle.page import dom, engine, notices, questions, spelling
from wordle.page.picker import Picker
from wordle.page.picture_input import PictureInput
from wordle.page.review.rows_editor import RowsEditor
from wordle.page.widgets import failure_text
from wordle.rules import is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.errors import Failure
    from wordle.page.dom import Element, Event
    from wordle.reports.games import CheckedGame, WrittenGame
    from wordle.reports.pictures import ScreenshotRows
    from wordle.rules import Position, Row

_CHANNEL = "review-form"
_MOST_SENT = 6000  # past the reader's limit, so it still refuses; far more would stall the page


class Form:
    def __init__(
        self,
        root: Element,
        on_game: Callable[[CheckedGame], object],
        come_forward: Callable[[], object],
    ) -> None:
        """`come_forward` shows the form, for a picture that arrives while it is hidden."""
        self._root, self._on_game, self._come_forward = root, on_game, come_forward
        self._text, self._answer = dom.part(root, "text"), dom.part(root, "answer")
        self._list, self._hard = DEFAULT_LIST, False
        self._day: str | None = None
        self._edited_day: str | None = None  # of the game that `fill` wrote
        self._editor = RowsEditor(dom.part(root, "blanks"), self._answer)
        slot = dom.part(root, "picture")
        PictureInput("review", slot, self._take_picture, self._refuse_picture, self._take_text)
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
        message = "Type the answer. If you do not know it, give each row's colours"
        message += ": slate --yy-" if spelling.in_use.is_classic else "."
        self.show_error({"kind": "input", "message": message, "field": "answer"})

    def clear(self) -> None:
        self._text.value = self._answer.value = ""
        self._day = self._edited_day = None
        self._show_rows(())
        self._clear_error()

    def fill(self, game: WrittenGame, with_colours: bool = False) -> None:
        """Write a game into the form. With a known answer, the colours follow from the words."""
        self.clear()
        rows, won = game["rows"], is_won(game["rows"])
        plain = (won or game["answer"]) and not with_colours
        self._text.value = "\n".join(word if plain else word + " " + marks for word, marks in rows)
        if game["answer"] and not (won and game["answer"] == rows[-1][0]):
            self._answer.value = game["answer"]
        self._edited_day = game["day"]
        self.choose(game["list"], game["hard"])

    def show_error(self, failure: Failure) -> None:
        self._wait("")
        dom.fill(dom.part(self._root, "error"), failure_text(failure))
        blanks = self._editor.fields
        fields = [blanks[index] for index in failure.get("rows", []) if index < len(blanks)]
        if failure.get("field") == "answer":
            fields = [self._answer]
        for field in fields or blanks[:1] or [self._text]:
            field.setAttribute("aria-invalid", "true")
        self._root.querySelector("[aria-invalid]").focus()

    def _submit(self) -> None:
        self._clear_error()
        self._wait(engine.activity(""))
        if self._editor.fields:
            self._check(self._editor.rows())
        else:
            setting = questions.setting(self._list, self._hard)
            question = questions.games.read(setting, text=_value(self._text))
            engine.ask(_CHANNEL, question, self._take, self.show_error)

    def _check(self, rows: Position, named_answer: str | None = None) -> None:
        setting = questions.setting(self._list, self._hard)
        answer = _value(self._answer).strip() or named_answer
        question = questions.games.check(setting, rows=rows, answer=answer, day=self._day)
        engine.ask(_CHANNEL, question, self._hand_on, self.show_error)

    def _hand_on(self, game: CheckedGame) -> None:
        self._edited_day = None  # the next text may be of another puzzle
        self._on_game(game)

    def _take(self, game: WrittenGame) -> None:
        self._day = game["day"] or self._edited_day
        self.choose(game["list"], game["hard"])
        if all(word for word, _ in game["rows"]):
            self._check(game["rows"], game["answer"])
            return
        self._wait("")
        self._answer.value = self._answer.value or game["answer"] or ""
        self._show_rows(game["rows"], "A share holds only colours. Which words did you play?")

    def _take_text(self, text: str) -> None:
        self.clear()
        self._text.value = text
        self._submit()

    def _take_picture(self, board: ScreenshotRows) -> None:
        self._come_forward()
        self.clear()
        request = "Here is what was read. Tap a tile to change its colour."
        if not all(word for word, _ in board["rows"]):
            request = "The picture holds only colours. Which words did you play?"
        self._show_rows(board["rows"], " ".join(board["notes"]) or request, board["doubtful"])

    def _refuse_picture(self, message: str) -> None:
        if dom.part(self._root, "entry").hidden:
            notices.toast(message)
        else:
            dom.part(self._root, "error").textContent = message

    def _show_rows(
        self, rows: Sequence[Row], request: str = "", doubtful: Sequence[int] = ()
    ) -> None:
        self._editor.show(rows, doubtful)
        line = dom.part(self._root, "request")
        line.textContent, line.className = request, "notice" if doubtful else ""
        dom.part(self._root, "text-field").hidden = bool(rows)
        for name in ("words", "restart"):
            dom.part(self._root, name).hidden = not rows
        if rows:
            notices.announce(request)
            fields = self._editor.fields
            open_fields = [f for i, f in enumerate(fields) if i in doubtful or not f.value]
            (open_fields[0] if open_fields else dom.part(self._root, "submit")).focus()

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
