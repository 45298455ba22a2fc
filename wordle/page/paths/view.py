"""The Paths view: the opener, list and mode, over one of three panes. The link is its state."""

from __future__ import annotations

from wordle.page import dom, engine, links, router
from wordle.page.dom import el, part
from wordle.page.paths.lookup import LookupPane
from wordle.page.paths.state import PANES, State
from wordle.page.picker import Picker
from wordle.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Json
    from wordle.page.links import Params
    from wordle.page.paths.table import TablePane
    from wordle.page.paths.tree import TreePane

    Pane = LookupPane | TablePane | TreePane


class PathsView(View):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self.state = State({})
        self._fault = part(root, "fault")
        self._fields = {name: part(root, name) for name in ("word", "opener")}
        self._picker = Picker(part(root, "picker"), self._choose)
        dom.on_submit(part(root, "opener-form"), self._change_opener)
        self._fields["opener"].addEventListener("change", lambda _: self._change_opener())
        self._panes: dict[str, Pane] = {"word": LookupPane(self)}
        self._shown_opener = self._default_opener = self._fields["opener"].defaultValue

    def show(self, params: Params) -> None:
        state = State(params)
        if state.pane != self.state.pane:
            self.hide()
        self.adopt(state)
        self._picker.show(state.list, state.hard)
        self._show_opener(state.opener or self._default_opener)
        self._fault.replaceChildren()
        for field in self._fields.values():
            field.removeAttribute("aria-invalid")
        part(self.root, "word-form").hidden = state.pane != "word"
        for name in PANES:
            part(self.root, name + "-pane").hidden = name != state.pane
        engine.ask("paths", "paths.prepare", state.request(), self._prepared, self.complain)
        self._pane().show(state)

    def hide(self) -> None:
        self._pane().hide()

    def change(self, replace: bool = False, **changes: object) -> None:
        """Show the state with these parameters changed, as a step for Back unless `replace`."""
        router.save(self.state.params(**changes), replace)
        self.show(links.params_of(self.state.link(**changes)))

    def adopt(self, state: State) -> None:
        """Take a state as the current one. The links between the panes carry it along."""
        self.state = state
        for name in PANES:
            tab = part(self.root, "to-" + name)
            tab.setAttribute("href", state.link(show=name))
            dom.set_attribute(tab, "aria-current", "true" if name == state.pane else None)

    def complain(self, error: Json) -> None:
        """Show an error of the engine's, with a link for each nearest word."""
        field = error.get("field")
        message, nearest = error["message"], []
        if field in self._fields:
            self._fields[field].setAttribute("aria-invalid", "true")
            for word in error.get("nearest", []):
                link = self.state.link(**{field: word, "path": None})
                nearest.append(el("a", word.upper(), href=link, cls="button small"))
        if nearest:
            message = message.partition(" Nearest:")[0] + " Did you mean one of these?"
        dom.fill(
            self._fault, el("p", message), el("div", nearest, cls="cluster") if nearest else None
        )

    def _choose(self, list_name: str, hard: bool) -> None:
        self.change(list=list_name, hard=hard, rows=None)

    def _prepared(self, setting: Json) -> None:
        if not self.state.opener:
            self._default_opener = setting["opener"]
            self._show_opener(setting["opener"])

    def _show_opener(self, opener: str) -> None:
        """Leaves alone what the player is typing, unless the opener has really changed."""
        if opener != self._shown_opener:
            self._fields["opener"].value = self._shown_opener = opener

    def _change_opener(self) -> None:
        opener = self._fields["opener"].value.strip().lower()
        if opener != self._shown_opener:
            self._shown_opener = opener
            self.change(opener=opener, path=None, rows=None)

    def _pane(self) -> Pane:
        """The table and the tree are imported on demand, to keep them out of the start-up."""
        name = self.state.pane
        if name == "table" and name not in self._panes:
            from wordle.page.paths.table import TablePane

            self._panes[name] = TablePane(self)
        elif name == "tree" and name not in self._panes:
            from wordle.page.paths.tree import TreePane

            self._panes[name] = TreePane(self)
        return self._panes[name]


def create(root: Element) -> View:
    return PathsView(root)
