"""Shows the view that the link names. Only that view is in the document."""

from __future__ import annotations

import sys

import js

from wordle.errors import InputError
from wordle.page import browser_history, dom, links, notices
from wordle.page.look import set_look

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from wordle.page.dom import Element, Event
    from wordle.page.view import View

_views: dict[str, View] = {}
_stage = dom.document.getElementById("view")
_own_step = ""  # the last link that a view itself led to
_tabs = {tab.getAttribute("href")[1:]: tab for tab in dom.find_all(dom.document, "#views a")}


def start() -> None:
    _views[_current_name()] = _created(_current_name(), _stage.firstElementChild)
    browser_history.start(_follow_link)
    dom.document.addEventListener("click", _note_own_step)
    _follow_link()


def current() -> View:
    return _views[_current_name()]


def go(view: str, params: Mapping[str, object] | None = None) -> None:
    """Open a view, as a click on its link would."""
    global _own_step
    _own_step = links.link_to(view, params)
    browser_history.close_dialogs()
    browser_history.push(_own_step)
    _follow_link()


def is_own_step() -> bool:
    """Whether a view led to the current link, rather than a message, a bookmark or a tab."""
    return bool(js.location.hash == _own_step)


def save(params: Mapping[str, object], replace: bool = False) -> None:
    """Put the current view's state in the link, as a step for Back unless `replace` is set."""
    link = links.link_to(_current_name(), params)
    if link != js.location.hash:
        (browser_history.replace if replace else browser_history.push)(link)
    _tabs[_current_name()].setAttribute("href", link)


def _note_own_step(event: Event) -> None:
    global _own_step
    anchor = event.target.closest("a[href]")
    if anchor and not anchor.closest("#views"):
        _own_step = anchor.hash


def _current_name() -> str:
    return str(dom.html.getAttribute("data-view"))


def _follow_link() -> None:
    link = js.location.hash
    browser_history.close_dialogs()
    notices.clear_banner("link")
    try:
        _switch_to(links.view_of(link) or _current_name())
        _tabs[_current_name()].setAttribute("href", link or "#" + _current_name())
        current().show(links.params_of(link))
    except InputError as error:
        _switch_to(_current_name())
        notices.banner("link", "This link is damaged, so it was set aside. " + error.message)
        _tabs[_current_name()].setAttribute("href", "#" + _current_name())
        current().show({})


def _switch_to(name: str) -> None:
    previous = _current_name()
    set_look("view", name)
    dom.document.title = _tabs[name].textContent + " · Wordpath"
    if name == previous:
        return
    _views[previous].hide()
    _tabs[previous].removeAttribute("aria-current")
    _tabs[name].setAttribute("aria-current", "page")
    root = _views[name].root if name in _views else dom.template(name + "-view")
    _stage.replaceChildren(root)
    js.window.scrollTo(0, 0)
    if name not in _views:
        _views[name] = _created(name, root)
    if dom.document.activeElement.tagName == "BODY":  # the link that led here left with its view
        heading = root.querySelector("h1")
        heading.tabIndex = -1
        heading.focus()


def _created(name: str, root: Element) -> View:
    module = "wordle.page." + name + ".view"
    __import__(module)
    view: View = sys.modules[module].create(root)
    return view
