"""The progress of a long job, with a button that cancels it."""

from __future__ import annotations

from wordle.page import dom, engine
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element


class Progress:
    """Fills an empty element of the view, and keeps it hidden while there is no job."""

    def __init__(self, element: Element, on_cancel: Callable[[], object]) -> None:
        self._element, self._on_cancel = element, on_cancel
        self._on_press = on_cancel
        self._stage = el("span")
        self._bar = el("progress", max=1)
        self._button = dom.button("", self._press, "button small")
        element.className, element.hidden = "progress", True
        dom.fill(element, self._stage, self._bar, self._button)

    def start(self, stage: str) -> None:
        self._bar.removeAttribute("value")
        self.update(engine.activity(stage))
        self._show("Cancel", self._on_cancel)

    def update(self, stage: str, fraction: float | None = None) -> None:
        self._stage.textContent = stage
        self._bar.setAttribute("aria-label", stage)
        if fraction is not None:
            self._bar.value = fraction

    def focus(self) -> None:
        self._button.focus()

    def offer_resume(self, resume: Callable[[], object]) -> None:
        self._stage.textContent = "The search was stopped."
        self._show("Resume", resume)
        self._bar.hidden = True
        self.focus()

    def stop(self) -> None:
        self._element.hidden = True

    def _show(self, label: str, on_press: Callable[[], object]) -> None:
        self._button.textContent, self._on_press = label, on_press
        self._element.hidden = self._bar.hidden = False

    def _press(self) -> None:
        self.stop()
        self._on_press()
