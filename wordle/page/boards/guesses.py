"""The strip above the boards: the words played, each opening its row, and Confirm."""

from __future__ import annotations

from wordle.page import dom, spelling
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element, Event
    from wordle.page.solve.sheet import Sheet


class Guesses:
    def __init__(
        self,
        root: Element,
        on_open_or_confirm: Callable[[int], object],
        on_remove: Callable[[int], object],
    ) -> None:
        self._strip, self._turn = dom.part(root, "guesses"), dom.part(root, "turn")
        self._confirm, self._remove = dom.part(root, "confirm"), dom.part(root, "remove")
        self.chips: list[Element] = []
        self._index = 0
        self._shown: object = None

        def open_row(event: Event) -> None:
            chip = event.target.closest("button")
            if chip:
                on_open_or_confirm(int(chip.value))

        self._strip.addEventListener("click", open_row)
        dom.on_click(self._confirm, lambda: on_open_or_confirm(self._index))
        dom.on_click(self._remove, lambda: on_remove(self._index))

    def show(self, sheet: Sheet, doubtful: Sequence[int]) -> None:
        self._index, words = sheet.index, [word for word, _ in sheet.rows]
        self._confirm.disabled = len(sheet.entry()["word"]) < sheet.length
        shown = (words, sheet.index, sheet.is_open(), sheet.board["max"], doubtful)
        if shown == self._shown:
            return
        self._shown, number = shown, sheet.index + sheet.is_open()
        self._turn.textContent = f"{number}/{sheet.board['max']}"
        self._confirm.hidden, self._remove.hidden = not sheet.is_open(), not sheet.is_editing()
        self._confirm.setAttribute("aria-label", f"Confirm row {number}")
        self._remove.setAttribute("aria-label", f"Remove row {number}")
        while len(self.chips) > len(words):
            self.chips.pop().remove()
        for index, word in enumerate(words):
            if index == len(self.chips):
                self.chips.append(el("button", type="button", value=index, data_once=True))
                self._strip.append(self.chips[index])
            chip = self.chips[index]
            chip.textContent = spelling.capitals(word)
            chip.setAttribute("aria-label", f"Edit row {index + 1}, {spelling.capitals(word)}")
            dom.set_attribute(chip, "aria-current", index == sheet.index and "true")
            dom.set_attribute(chip, "data-doubtful", index in doubtful)
        if words:
            index = doubtful[0] if doubtful and not sheet.is_editing() else sheet.index
            self.scroll_to(min(index, len(words) - 1))

    def scroll_to(self, index: int) -> None:
        chip = self.chips[index]
        self._strip.scrollLeft = chip.offsetLeft + (chip.offsetWidth - self._strip.clientWidth) / 2
