"""The card above the board: the suggestion, whether it is proven, and its figures."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.spelling import face

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.rules import Position


class Headline:
    def __init__(self, root: Element) -> None:
        self._parts = dom.parts(root)

    def show(self, label: str, word: str, busy: bool, badge: str) -> None:
        parts = self._parts
        parts["headline"].removeAttribute("data-won")
        parts["headline"].removeAttribute("data-nudge")
        parts["answer"].textContent = ""
        parts["label"].textContent = label
        parts["suggestion"].textContent = face(word)
        parts["suggestion"].setAttribute("aria-busy", "true" if busy else "false")
        parts["badge"].textContent = badge
        parts["badge"].hidden = not badge
        parts["badge"].classList.toggle("good", badge == "Proven")

    def show_win(self, rows: Position, max_rows: int) -> None:
        self.show(f"Solved in {len(rows)} of {max_rows}", "", False, "")
        self._parts["headline"].setAttribute("data-won", "")
        self._parts["answer"].textContent = face(rows[-1][0])

    def show_figures(self, figures: list[tuple[str, str]]) -> None:
        names = [name for name in ("count", "expected", "chance") if name in self._parts]
        for index, name in enumerate(names):
            figure, label = figures[index] if index < len(figures) else ("", "")
            self._parts[name].parentElement.hidden = not label
            self._parts[name].textContent = figure
            self._parts[name + "-label"].textContent = label
