"""What stands above every pane of Paths: the tabs, the opener, the list, the mode, any fault."""

from __future__ import annotations

from wordle.page import dom, engine, links, questions, router, spelling
from wordle.page.dom import el, part
from wordle.page.paths.state import PANES, State
from wordle.page.picker import Picker
from wordle.page.widgets import failure_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.reports.paths import FromOpener

_POSITION, _WORDS = ("rows", "page"), ("word", "opener", "path", "search")


class Controls:
    """Holds the state, which the panes read and change through it."""

    def __init__(self, root: Element, on_change: Callable[[Params], object]) -> None:
        self.state = State({})
        self._root, self._on_change = root, on_change
        self._fault = part(root, "fault")
        self._fields = {name: part(root, name) for name in ("word", "opener")}
        self.picker = Picker(part(root, "picker"), self._choose)
        dom.on_submit(part(root, "opener-form"), self._change_opener)
        self._fields["opener"].addEventListener("change", lambda _: self._change_opener())
        self._shown_opener = self._default_opener = self._fields["opener"].defaultValue

    def show(self, state: State) -> None:
        if not state.spelling.is_like(self.state.spelling):
            self._default_opener = ""  # until the engine names this list's
        self._adopt(state)
        self.picker.show(state.list, state.hard)
        self._show_opener(state.opener or self._default_opener)
        self._fault.replaceChildren()
        for field in self._fields.values():
            field.removeAttribute("aria-invalid")
        question = questions.paths.prepare(state.setting, opener=state.opener)
        engine.ask("paths", question, self._prepared, self.complain)

    def change(self, replace: bool = False, **changes: object) -> None:
        """Show the state with these parameters changed, as a step for Back unless `replace`."""
        params = links.params_of(self.state.link(**changes))
        router.save(params, replace)
        self._on_change(params)

    def amend(self, **changes: object) -> None:
        """Change parameters that concern only the pane itself, which is left to redraw."""
        params = links.params_of(self.state.link(**changes))
        router.save(params, replace=True)
        self._adopt(State(params))

    def complain(self, failure: Failure) -> None:
        """Show a failure, with a link for each nearest word."""
        field, message, nearest = failure.get("field", ""), failure_text(failure), []
        if field in self._fields:
            self._fields[field].setAttribute("aria-invalid", "true")
            for word in failure.get("nearest", []):
                link = self.state.link(**{field: word, "path": None})
                nearest.append(el("a", spelling.capitals(word), href=link, cls="button small"))
        if nearest:
            message = [failure["cause"], " Did you mean one of these?"]
        offer = el("div", nearest, cls="cluster") if nearest else None
        dom.fill(self._fault, el("p", message), offer)

    def _adopt(self, state: State) -> None:
        """The links between the panes carry the state along."""
        self.state = state
        for name in PANES:
            tab = part(self._root, "to-" + name)
            tab.setAttribute("href", state.link(show=name))
            dom.set_attribute(tab, "aria-current", "true" if name == state.pane else None)

    def _choose(self, list_name: str, hard: bool) -> None:
        is_alike = spelling.of(list_name).is_like(self.state.spelling)
        dropped = dict.fromkeys(_POSITION if is_alike else _POSITION + _WORDS)
        self.change(False, list=list_name, hard=hard, **dropped)

    def _prepared(self, prepared: FromOpener) -> None:
        if not self.state.opener:
            self._default_opener = prepared["opener"]
            self._show_opener(prepared["opener"])

    def _show_opener(self, opener: str) -> None:
        """Leaves alone what the player is typing, unless the opener has really changed."""
        if opener != self._shown_opener:
            self._fields["opener"].value = self._shown_opener = opener

    def _change_opener(self) -> None:
        opener = spelling.small(self._fields["opener"].value.strip())
        if opener != self._shown_opener:
            self._shown_opener = opener
            self.change(opener=opener, path=None, rows=None)
