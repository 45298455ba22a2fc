"""The one path by which keys, real or on screen, reach the current view."""

from __future__ import annotations

from wordle.page import dom, router
from wordle.rules import ALPHABET

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Event

_TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])"
CONTROLS = "a, button, input, select, summary"

# True after a click or a typed letter: the control that has the focus was not chosen for Enter.
_focus_is_incidental = False


def start() -> None:
    dom.document.addEventListener("keydown", _on_key)
    dom.document.addEventListener("click", _on_click)
    dom.document.addEventListener("focusin", lambda _: _set_incidental(False))


def is_for_view(target: Element) -> bool:
    """Whether typing or pasting at this element is meant for the board."""
    return not (target.closest(_TEXT_FIELDS) or dom.document.querySelector("dialog[open]"))


def is_for_control(target: Element) -> bool:
    """Whether Enter or Space at this element is meant for a control reached by keyboard."""
    return bool(target.closest(CONTROLS)) and not _focus_is_incidental


def _set_incidental(incidental: bool) -> None:
    global _focus_is_incidental
    _focus_is_incidental = incidental


def _on_click(event: Event) -> None:
    if event.detail:  # a click made by Enter or Space has no count
        _set_incidental(True)
    key = event.target.closest(".keyboard [data-key]")
    if key:
        _press(key.getAttribute("data-key"))


def _on_key(event: Event) -> None:
    if not router.current().takes_keys or event.ctrlKey or event.metaKey or event.altKey:
        return
    target = event.target
    if not is_for_view(target) or (target.closest("select") and not _focus_is_incidental):
        return
    key = event.key.lower()
    if key == "enter":
        if is_for_control(target):
            return
        _press(key)
    elif key == "backspace" or (len(key) == 1 and key in ALPHABET):
        _press(key)
        _set_incidental(True)
    elif router.current().other_key(event):
        _set_incidental(True)
    else:
        return
    event.preventDefault()


def _press(key: str) -> None:
    view = router.current()
    if key == "enter":
        view.enter()
    elif key == "backspace":
        view.backspace()
    else:
        view.letter(key)
