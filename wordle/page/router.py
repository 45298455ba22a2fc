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

# A screen is a view's name and its number of boards: Solve has another screen for each number.
_views: dict[tuple[str, int], View] = {}
_last_links: dict[tuple[str, int], str] = {}
_screen = ("", 1)
_stage = dom.document.getElementById("view")
_own_step = ""  # the last link that a view itself led to
_tabs = {tab.getAttribute("href")[1:]: tab for tab in dom.find_all(dom.document, "#views a")}


def start() -> None:
    browser_history.start(_follow_link)
    dom.document.addEventListener("click", _note_own_step)
    _follow_link()


def current() -> View:
    return _views[_screen]


def go(view: str, params: Mapping[str, object] | None = None) -> None:
    """Open a view, as a click on its link would."""
    _open(links.link_to(view, params))


def resume(view: str, params: Mapping[str, object]) -> None:
    """Open the screen that these keys lead to, as it was left."""
    link = links.link_to(view, params)
    _open(_last_links.get(_screen_of(link), link))


def is_own_step() -> bool:
    """Whether a view led to the current link, rather than a message, a bookmark or a tab."""
    return bool(js.location.hash == _own_step)


def save(params: Mapping[str, object], replace: bool = False) -> None:
    """Put the current view's state in the link, as a step for Back unless `replace` is set."""
    link = links.link_to(_current_name(), params)
    if link != js.location.hash:
        (browser_history.replace if replace else browser_history.push)(link)
    _note_link(link)


def _open(link: str) -> None:
    global _own_step
    _own_step = link
    browser_history.close_dialogs()
    browser_history.push(link)
    _follow_link()


def _note_link(link: str) -> None:
    _last_links[_screen] = link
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
        _switch_to(_screen_of(link))
        _note_link(link or "#" + _current_name())
        current().show(links.params_of(link))
    except InputError as error:
        _switch_to(_screen if _views else (_current_name(), 1))
        notices.banner("link", "This link is damaged, so it was set aside. " + error.message)
        _note_link("#" + _current_name())
        current().show({})


def _screen_of(link: str) -> tuple[str, int]:
    name = links.view_of(link) or _current_name()
    has_boards = name == "solve" and "boards=" in link
    return name, links.read_boards(links.params_of(link)) if has_boards else 1


def _switch_to(screen: tuple[str, int]) -> None:
    global _screen
    if screen == _screen:
        return
    previous, (name, boards) = _views.get(_screen), screen
    _tabs[_current_name()].removeAttribute("aria-current")
    _tabs[name].setAttribute("aria-current", "page")
    set_look("view", name)
    dom.document.title = _tabs[name].textContent + " · Wordpath"
    if previous:
        previous.hide()
    _screen, package = screen, name if boards == 1 else "boards"
    if not previous and _stage.getAttribute("data-painted") == package:
        root = _stage.firstElementChild
    else:
        root = _views[screen].root if screen in _views else dom.template(package + "-view")
        _stage.replaceChildren(root)
        js.window.scrollTo(0, 0)
    if screen not in _views:
        _views[screen] = _created(package, root, boards)
    if previous and dom.document.activeElement.tagName == "BODY":  # its link left with its view
        heading = root.querySelector("h1")
        heading.tabIndex = -1
        heading.focus()


def _created(package: str, root: Element, boards: int) -> View:
    module = "wordle.page." + package + ".view"
    __import__(module)
    create = sys.modules[module].create
    view: View = create(root) if boards == 1 else create(root, boards)
    return view
