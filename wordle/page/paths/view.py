"""The Paths view: its controls, over one of three panes. The link is its state."""

from __future__ import annotations

import js

from wordle.page.dom import part
from wordle.page.paths.controls import Controls
from wordle.page.paths.lookup import LookupPane
from wordle.page.paths.state import PANES, State
from wordle.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.page.paths.table import TablePane
    from wordle.page.paths.tree import TreePane

    Pane = LookupPane | TablePane | TreePane


class PathsView(View):
    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._controls = Controls(root, self._draw)
        self._panes: dict[str, Pane] = {"word": LookupPane(root, self._controls)}

    def show(self, params: Params) -> None:
        self._draw(params)
        self._controls.picker.check_link(params)

    def hide(self) -> None:
        self._pane().hide()

    def _draw(self, params: Params) -> None:
        state = State(params)
        self.hide()
        if state.pane != self._controls.state.pane:
            js.window.scrollTo(0, 0)
        self._controls.show(state)
        part(self.root, "word-form").hidden = state.pane != "word"
        for name in PANES:
            part(self.root, name + "-pane").hidden = name != state.pane
        self._pane().show(state)

    def _pane(self) -> Pane:
        """The table and the tree are imported on demand, to keep them out of the start-up."""
        name = self._controls.state.pane
        if name == "table" and name not in self._panes:
            from wordle.page.paths.table import TablePane

            self._panes[name] = TablePane(self.root, self._controls)
        elif name == "tree" and name not in self._panes:
            from wordle.page.paths.tree import TreePane

            self._panes[name] = TreePane(self.root, self._controls)
        return self._panes[name]


def create(root: Element) -> View:
    return PathsView(root)
