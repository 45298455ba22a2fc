"""Ways to tell the player something: aloud, for a moment, or until dismissed."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element

_TOAST_MS, _MS_A_CHARACTER, _SPOKEN_MS = 1600, 45, 7000
_announcer = dom.document.getElementById("announcer")
_toast = dom.document.getElementById("toast")
_banners: dict[str, Element] = {}
_toast_timers: list[Callable[[], object]] = []


def announce(text: str) -> None:
    """Have a screen reader say the text."""
    dialog = dom.document.querySelector("dialog[open]")
    region = dialog.querySelector(".dialog-announcer") if dialog else _announcer
    line = el("p", text)
    region.append(line)
    dom.later(_SPOKEN_MS, lambda: line.remove())


def toast(text: str) -> None:
    """Show the text for a moment, and say it."""
    # Only what is inside a modal dialog is drawn above it.
    (dom.document.querySelector("dialog[open]") or dom.document.body).append(_toast)
    _toast.textContent = text
    _toast.hidden = False
    if _toast_timers:
        _toast_timers.pop()()
    shown_for = _TOAST_MS + _MS_A_CHARACTER * len(text)
    _toast_timers.append(dom.later(shown_for, lambda: _toast.setAttribute("hidden", "")))
    announce(text)


def banner(name: str, text: str, action: Element = None, cls: str = "error") -> None:
    """A message above the view, in place of the last one of that name. `action` is a button."""
    clear_banner(name)
    dismiss = dom.icon_button("close", "Dismiss", lambda: clear_banner(name))
    _banners[name] = el("div", el("p", text), action, dismiss, cls="notice " + cls, role="alert")
    dom.document.getElementById("banners").append(_banners[name])


def clear_banner(name: str) -> None:
    if name in _banners:
        _banners.pop(name).remove()
