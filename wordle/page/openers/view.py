"""The Openers view: its link, its word list, and which of its two topics is showing."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST
from wordle.page import dom, links, own_list, router, settings, spelling
from wordle.page.openers.compare import ComparisonPane, read_openings
from wordle.page.openers.letters import Letters
from wordle.page.openers.ranking import RankingPane
from wordle.page.picker import Picker
from wordle.page.view import View
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.page.links import Params

_TABS = ("compare", "letters")
_WORDS = ("openers", "rows", "cover", "split")


class OpenersView(View):
    """Every change goes through the link: `_change` saves it, and `_draw` reads it back."""

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._params: Params = {}
        self._picker = Picker(dom.part(root, "picker"), self._choose_list)
        self._comparison = ComparisonPane(root, self._change)
        self._ranking = RankingPane(root, self._comparison.add)
        self._letters = Letters(root, self._change)
        self._panels = (self._comparison, self._ranking, self._letters)
        self._results_for = ("", False, 0)
        dom.on_click(dom.part(root, "tab-compare"), lambda: self._change({"tab": ""}))
        dom.on_click(dom.part(root, "tab-letters"), lambda: self._change({"tab": "letters"}))

    def show(self, params: Params) -> None:
        self._draw(params)
        self._picker.check_link(params)

    def _draw(self, params: Params) -> None:
        tab = params.get("tab") or _TABS[0]
        if tab not in _TABS:
            raise InputError(f"Openers has no topic called {quoted(tab)}.")
        list_name = links.read_list(params, _usual_list(params))
        params = dict(params, list=list_name)
        hard, rows = links.read_flag(params, "hard"), links.read_rows(params)
        openings = read_openings(params.get("openers", ""), list_name)
        self._params, self._spelling = params, spelling.of(list_name)
        self._picker.show(list_name, hard)
        for name in _TABS:
            dom.part(self.root, name).hidden = name != tab
            pressed = "true" if name == tab else "false"
            dom.part(self.root, "tab-" + name).setAttribute("aria-pressed", pressed)
        if (list_name, hard, own_list.revision) != self._results_for:
            self._results_for = (list_name, hard, own_list.revision)
            for panel in self._panels:
                panel.start_over({"list": list_name, "hard": hard})
        if tab == "letters":
            self._comparison.pause()
            self._letters.show(rows, params.get("cover", ""), params.get("split", ""))
        else:
            self._letters.pause()
            self._ranking.show()
            self._comparison.show(openings)

    def hide(self) -> None:
        for panel in self._panels:
            panel.pause()

    def _choose_list(self, list_name: str, hard: bool) -> None:
        self._change({"list": list_name, "hard": "1" if hard else ""})

    def _change(self, changes: Params) -> None:
        params = dict(self._params)
        if not spelling.of(changes.get("list", params["list"])).is_like(self._spelling):
            params.update(dict.fromkeys(_WORDS, ""))  # Back has them
        params.update(changes)
        params["own"] = own_list.fingerprint(params["list"]) or ""
        router.save(params)
        self._draw(params)


def _usual_list(params: Params) -> str:
    """A link that has words but no list is for the classic game."""
    name = own_list.or_default(settings.text("list"))
    has_words = any(params.get(key) for key in _WORDS)
    return DEFAULT_LIST if has_words and not spelling.of(name).is_classic else name


def create(root: Element) -> View:
    return OpenersView(root)
