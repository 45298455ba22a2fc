"""The notice under the board when the colours cannot be right, or may not be, with repairs."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.widgets import failure_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.errors import Details, Failure, Repair
    from wordle.page.dom import Element

_MOST_REPAIRS = 6


class FaultNotice:
    def __init__(
        self,
        root: Element,
        at_fault: Callable[[Details], Sequence[Element]],
        on_repair: Callable[[Repair], object],
    ) -> None:
        self._notice = dom.part(root, "problem")
        self._parts = dom.parts(self._notice)
        self._root, self._at_fault, self._on_repair = root, at_fault, on_repair

    def clear(self) -> None:
        self._notice.hidden = True
        self._root.removeAttribute("data-failed")
        for part in self._parts.values():
            dom.fill(part)
        for marked in dom.find_all(self._root, "[data-fault]"):
            marked.removeAttribute("data-fault")

    def show_failure(self, error: Failure) -> None:
        self._show(failure_text(error), error.get("repairs", []), "")
        for element in self._at_fault(error):
            element.setAttribute("data-fault", "")

    def show_doubt(self, doubt: tuple[str, str], repairs: Sequence[Repair]) -> None:
        """No listed answer fits. A mistyped tile is likelier than a rare word."""
        if self._notice.hidden:  # it is the same in each improvement of the advice
            self._show(doubt[0], repairs, doubt[1])

    def _show(self, text: object, repairs: Sequence[Repair], otherwise: str) -> None:
        self._notice.hidden = False
        self._notice.classList.toggle("error", not otherwise)
        dom.set_attribute(self._root, "data-failed", not otherwise)
        dom.fill(self._parts["fault"], text)
        dom.fill(
            self._parts["repairs"], [self._button(repair) for repair in repairs[:_MOST_REPAIRS]]
        )
        self._parts["otherwise"].textContent = otherwise

    def _button(self, repair: Repair) -> Element:
        return dom.button(repair["text"], lambda: self._on_repair(repair), "button small")
