"""The browser's Back and Forward, with an entry for an open dialog, so that Back closes it.

A dialog's entry lies on top of the view's, and has the same link. When the dialog is closed by
hand the entry stays, since `history.back()` would race with whatever the player does next. The
next step takes its place, and Back and Forward pass over it.
"""

from __future__ import annotations

from wordle.page.core import browser

# An entry's state is "", or one of these and a number that the two entries of a pair share.
_DIALOG, _BENEATH = "dialog ", "beneath "
# What a move in the history means for the open dialogs.
CLOSES_NONE, CLOSES_ONE, CLOSES_ALL = range(3)

_state = ""
_link = ""
_is_link_put_back = False


def push(link: str) -> None:
    """Make the link a step for Back."""
    _write("replaceState" if _state.startswith(_DIALOG) else "pushState", "", link)


def replace(link: str) -> None:
    _write("replaceState", _state, link)


def add_dialog_entry() -> None:
    if not _state.startswith(_DIALOG):
        number = str(browser.chance())
        _write("replaceState", _BENEATH + number, _link)
        _write("pushState", _DIALOG + number, _link)


def is_new_link() -> bool:
    """Call this at the start and on `hashchange`. It is false if only a dialog's entry was left."""
    global _is_link_put_back
    is_new, _is_link_put_back = not _is_link_put_back, False
    if is_new:
        _note_entry()
    return is_new


def moved(has_dialog: bool) -> int:
    """Call this on `popstate`. Returns how many dialogs the move closes."""
    global _is_link_put_back
    left, shown = _state, _link
    _note_entry()
    if not left or left == _state or left.split()[1:] != _state.split()[1:]:
        return CLOSES_ALL
    _is_link_put_back = _link != shown  # the view changed its link on the other entry of the pair
    replace(shown)
    if has_dialog and not _state.startswith(_DIALOG):
        return CLOSES_ONE
    browser.move_in_history(1 if _state.startswith(_DIALOG) else -1)
    return CLOSES_NONE


def _note_entry() -> None:
    global _state, _link
    _state, _link = browser.history_state(), browser.link()


def _write(method: str, state: str, link: str) -> None:
    browser.write_history(method, state, link)
    _note_entry()
