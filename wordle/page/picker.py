"""The choice of word list and hard mode, the same in every view."""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST, ENGLISH_LISTS, LABELS, LISTS, OWN
from wordle.page import dom, notices, own_list, spelling
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element
    from wordle.page.links import Params

_NO_LIST = "This link was made with someone's own word list, and this browser has none."
_OTHER_LIST = "The lists differ: this link was made with another word list than your own."


class Picker:
    """Fills an empty element of the view. `on_change(list_name, hard)` follows a choice.

    It is also called when the list "own" gets other words, which changes `own_list.revision`.
    """

    def __init__(self, element: Element, on_change: Callable[[str, bool], object]) -> None:
        self._on_change = on_change
        self._shown = DEFAULT_LIST
        self._link: Params = {}
        usual = _options([name for name in LISTS if name not in ENGLISH_LISTS])
        others = el("optgroup", _options(ENGLISH_LISTS), label="Other lengths")
        self._list = el("select", usual, others)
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
        own_list.watch(self._follow_other_tab)

    def show(self, list_name: str, hard: bool = False) -> None:
        """From here on the page writes words as this list spells them."""
        spelt = spelling.use(list_name)
        dom.set_share(dom.html, "letters", spelt.length)
        dom.set_attribute(dom.html, "data-other-words", not spelt.is_classic)
        dom.set_attribute(dom.html, "data-keeps-case", spelt.has_odd_capitals)
        self._list.value = self._shown = list_name
        self._hard.checked = hard
        self._edit.hidden = list_name != OWN

    def check_link(self, params: Params) -> None:
        """Say so if the link was made with an own list that is not this browser's."""
        self._link, mine = params, own_list.fingerprint(OWN)
        if params.get("list") == OWN and (not mine or params.get("own", mine) != mine):
            load = dom.button("Load a list", self._edit_own_list)
            notices.banner("link", _OTHER_LIST if mine else _NO_LIST, load)
        else:
            self._link = {}

    def _follow_other_tab(self) -> None:
        if self._shown == OWN and self._list.getClientRects().length:
            self._choose(own_list.or_default(OWN))

    def _changed(self) -> None:
        if self._list.value == OWN != self._shown and not own_list.stored():
            self._list.value = self._shown
            self._edit_own_list()
        else:
            self._choose(self._list.value)

    def _choose(self, list_name: str) -> None:
        self.show(list_name, bool(self._hard.checked))
        self._on_change(list_name, bool(self._hard.checked))
        if self._link:  # which was warned of
            notices.clear_banner("link")
            self.check_link(self._link if list_name == OWN else {})

    def _edit_own_list(self) -> None:
        from wordle.page.own_list_dialog import OwnListDialog  # kept out of the start-up

        def changed() -> None:
            if not self._list.isConnected:  # the player has gone on to another view
                return
            self._choose(own_list.or_default(OWN))
            if not own_list.stored():
                self._list.focus()

        OwnListDialog(changed)


def _options(names: Sequence[str]) -> list[Element]:
    return [el("option", LABELS[name], value=name) for name in names]
