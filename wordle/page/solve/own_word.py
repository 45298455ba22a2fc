"""The field in which a player asks what a word of their own would cost."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.page import dom, engine
from wordle.page.dom import el
from wordle.page.solve import wording
from wordle.rules import checked_word

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Json

_CHANNEL = "solve.rate"


class OwnWord:
    def __init__(self, root: Element, on_pick: Callable[[str], object]) -> None:
        self._field = dom.part(root, "own-word")
        self._result = dom.part(root, "own-result")
        self._on_pick = on_pick
        self._position: Json = {}
        self._rating: Json | None = None
        self._best: Json | None = None
        dom.on_submit(dom.part(root, "own"), self._rate)

    def move_to(self, position: Json) -> None:
        engine.cancel(_CHANNEL)
        self._position, self._rating, self._best = position, None, None
        self._say(None)

    def compare_with(self, advice: Json) -> None:
        self._best = advice
        if self._rating:
            self._show(self._rating)

    def _rate(self) -> None:
        engine.cancel(_CHANNEL)
        self._rating = None
        try:
            word = checked_word(self._field.value.strip())
        except InputError as error:
            self._refuse({"message": error.message})
            return
        self._say(el("p", f"Working out {word.upper()}…", cls="muted"))
        engine.ask(
            _CHANNEL, "solve.rate", dict(self._position, word=word), self._show, self._refuse
        )

    def _show(self, rating: Json) -> None:
        self._rating, word, best = rating, rating["guess"], self._best
        comparison = wording.comparison(rating, best) if best else ""
        use = dom.button(f"Put {word.upper()} on the board", lambda: self._on_pick(word))
        self._say(
            el("p", el("strong", comparison), " ", wording.explanation(rating)),
            [el("p", note, cls="fine") for note in rating["notes"]],
            el("p", use),
        )

    def _refuse(self, error: Json) -> None:
        self._say(el("p", error["message"], cls="error-text"))
        self._field.setAttribute("aria-invalid", "true")

    def _say(self, *content: object) -> None:
        self._field.removeAttribute("aria-invalid")
        dom.fill(self._result, content)
