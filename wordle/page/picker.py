"""The choice of word list and hard mode, the same in every view."""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST, LABELS, LISTS, OWN
from wordle.page import dom, own_list
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element


class Picker:
    """Fills an empty element of the view. `on_change(list_name, hard)` follows a choice.

    It is also called when the list "own" gets other words, which changes `own_list.revision`.
    """

    def __init__(self, element: Element, on_change: Callable[[str, bool], object]) -> None:
        self._on_change = on_change
        self._shown = DEFAULT_LIST
        self._list = el("select", [el("option", LABELS[name], value=name) for name in LISTS])
        self._hard = el("input", type="checkbox", role="switch")
        self._edit = dom.button("Edit", self._edit_own_list)
        self._edit.setAttribute("aria-label", "Edit list")
        element.className = "picker"
        element.addEventListener("change", lambda _: self._changed())
        dom.fill(
            element,
            el("label", el("span", "Word list"), self._list, cls="field"),
            self._edit,
            el("label", el("span", "Hard mode"), self._hard, cls="field switch"),
        )
        self.show(self._shown)

    def show(self, list_name: str, hard: bool = False) -> None:
        self._list.value = self._shown = list_name
        self._hard.checked = hard
        self._edit.hidden = list_name != OWN

    def _changed(self) -> None:
        if self._list.value == OWN != self._shown and not own_list.stored():
            self._list.value = self._shown
            self._edit_own_list()
        else:
            self._choose(self._list.value)

    def _choose(self, list_name: str) -> None:
        self.show(list_name, bool(self._hard.checked))
        self._on_change(list_name, bool(self._hard.checked))

    def _edit_own_list(self) -> None:
        from wordle.page.own_list_dialog import OwnListDialog  # kept out of the start-up

        def changed() -> None:
            self._choose(own_list.or_default(OWN))
            if not own_list.stored():
                self._list.focus()

        OwnListDialog(changed)
