"""A list of words under the word field, for the keyboard, a finger or a screen reader."""

from __future__ import annotations

from wordle.page import dom, engine, questions, spelling
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element, Event
    from wordle.page.paths.controls import Controls

_CHANNEL = "paths-complete"
_MOVES = {"ArrowDown": 1, "ArrowUp": -1}


class Completion:
    def __init__(
        self, field: Element, box: Element, controls: Controls, on_pick: Callable[[str], object]
    ) -> None:
        self._field, self._box, self._controls, self._on_pick = field, box, controls, on_pick
        self._words: list[str] = []
        self._active = -1
        field.addEventListener("input", lambda _: self._ask())
        field.addEventListener("keydown", self._press)
        field.addEventListener("blur", lambda _: self.close())
        # Otherwise the field would lose the focus, and the list close, before the click.
        box.addEventListener("mousedown", lambda event: event.preventDefault())
        box.addEventListener("click", self._click)

    def close(self) -> None:
        engine.cancel(_CHANNEL)
        self._offer([])

    def _ask(self) -> None:
        prefix = self._field.value.strip()
        if not 0 < len(prefix) < spelling.in_use.length:
            self.close()
            return
        self._activate(-1)
        question = questions.paths.complete(self._controls.state.setting, prefix=prefix)
        engine.ask(_CHANNEL, question, self._offer, lambda _: self._offer([]))

    def _offer(self, words: list[str]) -> None:
        # The reply to the last letter may come after an arrow key has chosen a word.
        chosen = self._words[self._active] if self._active >= 0 else None
        self._words = words
        options = [
            el("li", spelling.face(word), id="paths-option-" + word, role="option")
            for word in words
        ]
        dom.fill(self._box, options)
        self._box.hidden = not words
        self._field.setAttribute("aria-expanded", "true" if words else "false")
        self._activate(words.index(chosen) if chosen in words else -1)

    def _activate(self, active: int) -> None:
        self._active = active
        for index, option in enumerate(dom.find_all(self._box, "li")):
            option.setAttribute("aria-selected", "true" if index == active else "false")
        name = "paths-option-" + self._words[active] if active >= 0 else None
        dom.set_attribute(self._field, "aria-activedescendant", name)

    def _press(self, event: Event) -> None:
        if not self._words:
            return
        if event.key in _MOVES:
            # One more stop than there are words: the field itself, which is -1.
            self._activate((self._active + 1 + _MOVES[event.key]) % (len(self._words) + 1) - 1)
        elif event.key == "Enter" and self._active >= 0:
            self._on_pick(self._words[self._active])
        elif event.key == "Escape":
            self.close()
        else:
            return
        event.preventDefault()

    def _click(self, event: Event) -> None:
        option = event.target.closest("li")
        if option:
            self._on_pick(option.id.rpartition("-")[2])
