"""Hands the keys of a real keyboard to the view that listens for them."""

from __future__ import annotations

import js

from wordle.alphabets import letter_typed
from wordle.page.core import loop

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

CONTROLS = "a, button, input, select, summary"
_TEXT_FIELDS = "textarea, input:not([type=checkbox], [type=radio], [type=file])"
_ACCENTS = "\u0308\u0303\u0301\u0300\u0302\u030c\u0327"  # those of dead keys, the commonest first

# True after a click or a typed letter: the control that has the focus was not chosen for Enter.
_focus_is_incidental = False
_follows_dead_key = False


def start() -> None:
    js.document.addEventListener("keydown", _on_key)
    js.document.addEventListener("click", _on_click)
    js.document.addEventListener("focusin", lambda _: _set_incidental(False))


def is_text_field(target: Any) -> bool:
    return bool(target.closest(_TEXT_FIELDS))


def is_for_board(target: Any) -> bool:
    """Whether Enter at this element is meant for the board, and not for a field or a control."""
    return bool(loop.listener("key")) and not (is_text_field(target) or _is_for_control(target))


def _is_for_control(target: Any) -> bool:
    return bool(target.closest(CONTROLS)) and not _focus_is_incidental


def _set_incidental(incidental: bool) -> None:
    global _focus_is_incidental
    _focus_is_incidental = incidental


def _on_click(event: Any) -> None:
    if event.detail:  # a click made by Enter or Space has no count
        _set_incidental(True)


def _on_key(event: Any) -> None:
    listener, target = loop.listener("key"), event.target
    if not listener or is_text_field(target):
        return
    if target.closest("select") and not _focus_is_incidental:
        return
    key, letter = event.key.lower(), _letter_of(event, listener.alphabet)
    if not letter:
        is_known = key in ("enter", "backspace", "escape") or key in list(listener.others)
        if not is_known or _has_modifier(event):
            return
        if key in ("enter", " ") and _is_for_control(target):
            return
    event.preventDefault()
    loop.on_page_event("key", letter or key)
    if key != "enter":
        _set_incidental(True)


def _has_modifier(event: Any) -> bool:
    return bool(event.ctrlKey or event.metaKey or event.altKey)


def _letter_of(event: Any, alphabet: str) -> str:
    """The letter of the alphabet that a real key types, or ""."""
    global _follows_dead_key
    key, is_accented = event.key, _follows_dead_key
    if key != "Shift":
        _follows_dead_key = key == "Dead"
    if len(key) != 1:
        return ""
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
