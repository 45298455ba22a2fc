"""The one path by which keys, real or on screen, reach the current view."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, letter_typed
from wordle.page import dom, router

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Event

_TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])"
CONTROLS = "a, button, input, select, summary"
_ACCENTS = "\u0308\u0303\u0301\u0300\u0302\u030c\u0327"  # those of dead keys, the commonest first

# True after a click or a typed letter: the control that has the focus was not chosen for Enter.
_focus_is_incidental = False
_follows_dead_key = False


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
    if not router.current().takes_keys:
        return
    target = event.target
    if not is_for_view(target) or (target.closest("select") and not _focus_is_incidental):
        return
    key, letter = event.key.lower(), _letter_of(event)
    if not letter and _has_modifier(event):
        return
    if key == "enter":
        if is_for_control(target):
            return
        _press(key)
    elif letter or key == "backspace":
        _press(letter or key)
        _set_incidental(True)
    elif router.current().other_key(event):
        _set_incidental(True)
    else:
        return
    event.preventDefault()


def _has_modifier(event: Event) -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def _letter_of(event: Event) -> str:
    """The letter of the on-screen keyboard that a real key types, or ""."""
    global _follows_dead_key
    key, is_accented = event.key, _follows_dead_key
    if key != "Shift":
        _follows_dead_key = key == "Dead"
    if len(key) != 1:
        return ""
    keyboard = dom.document.querySelector(".keyboard[data-alphabet]")
    alphabet = keyboard.getAttribute("data-alphabet") if keyboard else ALPHABET
    letter = letter_typed(key, alphabet)
    if _has_modifier(event):  # AltGr and Option type the Polish Ł; all else is a shortcut
        return letter if event.altKey and not event.metaKey and "z" < letter < "\u0250" else ""
    return _accented(letter, alphabet) if letter and is_accented and key < "\x80" else letter


def _accented(letter: str, alphabet: str) -> str:
    """Outside a text field some systems hand on the bare letter, and never say which accent."""
    for accent in _ACCENTS:
        composed = letter_typed(letter + accent, alphabet)
        if composed not in ("", letter):
            return composed
    return letter


def _press(key: str) -> None:
    view = router.current()
    if key == "enter":
        view.enter()
    elif key == "backspace":
        view.backspace()
    else:
        view.letter(key)
