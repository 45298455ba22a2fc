"""Shows the screen that the link names, and writes the link from that screen's state."""

from __future__ import annotations

import sys

from wordle.errors import InputError
from wordle.page.core import actions, addresses, back, browser, dialogs, notices, turns
from wordle.page.core.tree import Model

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Mapping
    from typing import Any

    from wordle.page.core.addresses import Params
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Action, Node, State


class Screen:
    """What a view's package offers as `SCREEN` in its view.py."""

    def __init__(
        self,
        view: Callable[[State, Any, Ask], Node],
        # The state for a link, from the state so far. An InputError marks the link as damaged.
        follow: Callable[[State | None, Params], State],
        # The keys of the link that leads to a state.
        link: Callable[[State], Mapping[str, object]],
        # Catches up when the day, a setting or anything stored has changed, in any tab.
        refresh: Callable[[State], State] = lambda state: state,
        # Stores what should outlast the tab. It is called after each change.
        save: Callable[[State], object] = lambda _: None,
    ) -> None:
        self.view: Callable[..., Node] = view
        self.follow: Callable[[Any, Params], object] = follow
        self.link: Callable[[Any], Mapping[str, object]] = link
        self.refresh: Callable[[Any], object] = refresh
        self.save: Callable[[Any], object] = save


name = ""  # of the current view
last_links: dict[str, str] = {}  # where each tab of the masthead leads
_models: dict[str, Model] = {}
_written: Mapping[str, object] | None = None  # the keys of the link in the address bar
_written_for: object = None
_is_amending = False
_own_step = ""


def screen() -> Screen:
    """A view is imported when it is first shown."""
    module = "wordle.page." + name + ".view"
    if module not in sys.modules:
        __import__(module)
    found: Screen = sys.modules[module].SCREEN
    return found


def model() -> Model:
    return _models[name]


def go(view: str, params: Mapping[str, object] | None = None) -> None:
    """Open a view, as a click on a link to it would."""

    def open_link() -> None:
        write_link()  # the action that called this may have changed its own screen too
        note_own_step(link)
        if link != browser.link():
            back.push(link)
        _follow()

    link = addresses.link_to(view, params)
    turns.take(open_link)


def tell(action: Action) -> None:
    """Send an action to the screen that is showing once the current one has ended."""
    turns.take(lambda: actions.send(model(), action))


def amend() -> None:
    """Let the current action's change of the link replace the last step, and not add one."""
    global _is_amending
    _is_amending = True


def full_link(view: str, params: Mapping[str, object]) -> str:
    return browser.site_address() + addresses.link_to(view, params)


def note_own_step(link: str) -> None:
    global _own_step
    _own_step = link


def is_own_step() -> bool:
    """Whether a view led to the current link, rather than a message, a bookmark or a tab."""
    return browser.link() == _own_step


def is_reload() -> bool:
    """Whether the link that is being followed is there because the player reloaded the page."""
    return not last_links and browser.was_reloaded()


def on_link_change() -> None:
    if back.is_new_link():
        turns.take(_follow)


def on_history_move() -> None:
    closes = back.moved(bool(dialogs.stack))
    if closes == back.CLOSES_ALL:
        dialogs.close_all()
    elif closes == back.CLOSES_ONE:
        dialogs.close()
        if dialogs.stack:
            back.add_dialog_entry()


def write_link() -> None:
    """Only a change of the state is a step for Back. A link may also follow what is stored."""
    global _written, _written_for, _is_amending
    state = model().state
    params = screen().link(state)
    if params != _written:
        _written = params
        link = last_links[name] = addresses.link_to(name, params)
        if link != browser.link():
            (back.replace if _is_amending or state is _written_for else back.push)(link)
            if dialogs.stack:
                back.add_dialog_entry()
    _is_amending, _written_for = False, state


def _follow() -> None:
    global name, _written
    link, before = browser.link(), name
    name = name or browser.painted_view()
    dialogs.close_all()
    notices.dismiss(notices.LINK)
    try:
        name = addresses.view_of(link) or name
        _show(addresses.params_of(link))
    except InputError as error:
        notices.banner(notices.LINK, "This link is damaged, so it was set aside. " + error.message)
        _show({})
    _written = None
    amend()
    write_link()
    if before not in ("", name):
        turns.after_drawing(lambda: browser.scroll_to("body", "start"))


def _show(params: Params) -> None:
    shown = _models.setdefault(name, Model())
    shown.state = screen().follow(shown.state, params)
