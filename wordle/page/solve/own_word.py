"""The field in which a player asks what a word of their own would cost."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import dom, engine, questions, spelling
from wordle.page.dom import el
from wordle.page.solve import wording
from wordle.text import spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element
    from wordle.reports.settings import Setting
    from wordle.reports.solve import Advice, OwnRating
    from wordle.rules import Position

_CHANNEL = "solve.rate"


class OwnWord:
    def __init__(self, root: Element, on_pick: Callable[[str], object]) -> None:
        self._field = dom.part(root, "own-word")
        self._result = dom.part(root, "own-result")
        self._on_pick = on_pick
        self._rating: OwnRating | None = None
        self._best: Advice | None = None
        dom.on_submit(dom.part(root, "own"), self._rate)

    def move_to(self, setting: Setting, rows: Position) -> None:
        engine.cancel(_CHANNEL)
        self._setting, self._rows = setting, rows
        self._rating = self._best = None
        letters = spelled(spelling.in_use.length)
        self._field.placeholder = letters[0].upper() + letters[1:] + " letters"
        self._say(None)

    def compare_with(self, advice: Advice) -> None:
        self._best = advice
        if self._rating:
            self._show(self._rating)

    def _rate(self) -> None:
        engine.cancel(_CHANNEL)
        self._rating = None
        try:
            word = spelling.in_use.checked_word(self._field.value.strip())
        except InputError as error:
            self._refuse(error.message)
            return
        self._say(el("p", f"Working out {spelling.capitals(word)}…", cls="muted"))
        question = questions.solve.rate(self._setting, rows=self._rows, word=word)
        engine.ask(_CHANNEL, question, self._show, lambda error: self._refuse(error["message"]))

    def _show(self, rating: OwnRating) -> None:
        self._rating, word, best = rating, rating["guess"], self._best
        comparison = wording.comparison(rating, best) if best else ""
        use = dom.button(f"Put {spelling.capitals(word)} on the board", lambda: self._on_pick(word))
        self._say(
            el("p", el("strong", comparison), " ", " ".join(rating["outlook"])),
            [el("p", note, cls="fine") for note in rating["notes"]],
            el("p", use),
        )

    def _refuse(self, message: str) -> None:
        self._say(el("p", message, cls="error-text"))
        self._field.setAttribute("aria-invalid", "true")

    def _say(self, *content: object) -> None:
        self._field.removeAttribute("aria-invalid")
        dom.fill(self._result, content)
