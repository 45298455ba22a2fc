"""The choice of word list and hard mode, the same in every view."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dom import el
from wordle.page.links import LISTS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element

LIST_LABELS = {
    "today": "Today's puzzle",
    "likely": "Likely answers",
    "original": "Original answers",
    "dictionary": "Dictionary",
    "own": "Your own list",
}
_offered = {"today", "likely", "original", "dictionary"}


def offer_own_list(offered: bool) -> None:
    """Whether pickers have "Your own list", from their next `show`."""
    if offered:
        _offered.add("own")
    else:
        _offered.discard("own")


class Picker:
    """Put `element` in the view. `on_change(list_name, hard)` follows the player's choice."""

    def __init__(self, on_change: Callable[[str, bool], object], with_hard: bool = True) -> None:
        self._list = el("select")
        self._hard = el("input", type="checkbox", role="switch")
        self._names: list[str] = []
        self.element: Element = el(
            "div",
            el("label", el("span", "Word list"), self._list, cls="field inline"),
            el("label", self._hard, "Hard mode", cls="switch") if with_hard else None,
            cls="picker",
            on_change=lambda _: on_change(self._list.value, bool(self._hard.checked)),
        )
        self.show(LISTS[0], False)

    def show(self, list_name: str, hard: bool = False) -> None:
        names = [name for name in LISTS if name in _offered or name == list_name]
        if names != self._names:
            self._names = names
            dom.fill(self._list, [el("option", LIST_LABELS[name], value=name) for name in names])
        self._list.value = list_name
        self._hard.checked = hard
