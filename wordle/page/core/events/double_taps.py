"""Drops a hasty second tap or Enter, where the first has changed what it would do.

That is so when another control has come under the finger or taken the focus, and on a control
that is marked `data-once`. Letters, Backspace, tiles and Undo repeat as fast as they are pressed.
"""

from __future__ import annotations

import js

from wordle.page.core.events import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Element = Any
    Event = Any

_HASTY_MS = 350
_FINGER_PX = 30


class _Press:
    def __init__(self, event: Event) -> None:
        self.control = _control_at(event.target)
        self.label = _label_of(self.control)
        self.time = event.timeStamp
        self.is_enter = event.type == "keydown"
        self.point = None if self.is_enter or not event.detail else (event.clientX, event.clientY)
        self.focus_after = self.control


_last: _Press | None = None


def start() -> None:
    window = js.window
    window.addEventListener("click", _on_click, True)
    window.addEventListener("keydown", _on_key, True)
    window.addEventListener("keyup", _note_focus, True)
    for kind in ("click", "keydown"):
        window.addEventListener(kind, _note_handled)
    for kind in ("input", "paste"):
        window.addEventListener(kind, _forget, True)


def _on_click(event: Event) -> None:
    global _last
    press, first = _Press(event), _last
    if first and _is_hasty(first, press):
        if first.is_enter and not press.point:
            return  # the click that this Enter makes
        if _is_second_tap(first, press):
            _drop(event)
            return
        if not press.point:
            return  # a click that the tap's own handler makes, as on a download link
    _last = press


def _on_key(event: Event) -> None:
    global _last
    if event.key != "Enter" or event.target.closest("textarea"):
        _last = None
        return
    press = _Press(event)
    if event.repeat or (_last and _is_hasty(_last, press) and _is_second_enter(_last, press)):
        _drop(event)
    else:
        _last = press


def _is_hasty(first: _Press, second: _Press) -> bool:
    return bool(second.time - first.time < _HASTY_MS)


def _is_second_tap(first: _Press, second: _Press) -> bool:
    is_once = second.control.hasAttribute("data-once")
    if first.control.isSameNode(second.control):
        return bool(is_once)
    if not (first.point and second.point):
        return False
    if max(abs(first.point[axis] - second.point[axis]) for axis in (0, 1)) > _FINGER_PX:
        return False
    under = js.document.elementFromPoint(*first.point)
    has_moved_in = under and _control_at(under).isSameNode(second.control)
    is_redrawn = first.label == second.label
    return bool(has_moved_in and (is_once or not is_redrawn))


def _is_second_enter(first: _Press, second: _Press) -> bool:
    control = second.control
    if not (first.is_enter and control.isSameNode(first.focus_after)):
        return False
    is_once = keys.is_for_board(control) or control.hasAttribute("data-once")
    return is_once or not control.isSameNode(first.control)


def _note_focus(event: Event) -> None:
    if _last:
        _last.focus_after = _control_at(event.target)


def _note_handled(_: Event) -> None:
    """The wait begins once the change is made, which can take a slow phone a while."""
    if _last:
        _last.time = js.performance.now()


def _forget(_: Event) -> None:
    global _last
    _last = None


def _drop(event: Event) -> None:
    event.preventDefault()
    event.stopImmediatePropagation()


def _control_at(element: Element) -> Element:
    return element.closest("label") or element.closest(keys.CONTROLS) or element


def _label_of(control: Element) -> str:
    is_control = control.matches(keys.CONTROLS)
    return str(control.getAttribute("aria-label") or control.textContent) if is_control else ""
