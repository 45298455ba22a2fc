"""The browser's Back and Forward, with an entry for an open dialog, so that Back closes it.

A dialog's entry lies on top of the view's, and has the same link. When the dialog is closed by
hand the entry stays, since `history.back()` would race with whatever the player does next. The
next step takes its place, and Back and Forward pass over it.
"""

from __future__ import annotations

import js

from wordle.page import dom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Event

# An entry's state is "", or one of these and a number that the two entries of a pair share.
_DIALOG, _BENEATH = "dialog ", "beneath "

_state = ""
_link = ""
_is_link_put_back = False


def start(on_new_link: Callable[[], object]) -> None:
    def link_changed(_: Event) -> None:
        global _is_link_put_back
        if _is_link_put_back:
            _is_link_put_back = False
        else:
            _note_entry()
            on_new_link()

    _note_entry()
    js.window.addEventListener("popstate", _on_move)
    js.window.addEventListener("hashchange", link_changed)


def push(link: str) -> None:
    """Make the link a step for Back."""
    _write("replaceState" if _state.startswith(_DIALOG) else "pushState", "", link)
    if dom.document.querySelector("dialog[open]"):
        add_dialog_entry()


def replace(link: str) -> None:
    _write("replaceState", _state, link)


def add_dialog_entry() -> None:
    if not _state.startswith(_DIALOG):
        number = str(js.Math.random())
        _write("replaceState", _BENEATH + number, _link)
        _write("pushState", _DIALOG + number, _link)


def close_dialogs() -> None:
    for dialog in dom.find_all(dom.document, "dialog[open]"):
        dialog.close()


def _on_move(_: Event) -> None:
    global _is_link_put_back
    left, shown = _state, _link
    _note_entry()
    if not left or left == _state or left.split()[1:] != _state.split()[1:]:
        close_dialogs()
        return
    _is_link_put_back = _link != shown  # the view changed its link on the other entry of the pair
    replace(shown)
    dialogs = dom.find_all(dom.document, "dialog[open]")
    if _state.startswith(_DIALOG):
        js.history.forward()
    elif not dialogs:
        js.history.back()
    else:
        dialogs.pop().close()
        if dialogs:
            add_dialog_entry()


def _note_entry() -> None:
    global _state, _link
    state = js.history.state
    _state, _link = state if isinstance(state, str) else "", js.location.hash


def _write(method: str, state: str, link: str) -> None:
    # Safari throws when the history changes too often.
    dom.attempt("history." + method, state, "", link or js.location.href.split("#")[0])
    _note_entry()
