"""The browser's storage, under Wordpath's own prefix. A fault gives a message, never a crash."""

from __future__ import annotations

import json

import js

from wordle.page import dom, notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.page.dom import Event

# Every GitHub Pages project of one owner shares an origin, and so shares its storage.
PREFIX = "wordpath:"
_BLOCKED = "This browser's storage is blocked, so nothing is kept once this tab is closed."
_FULL = "This browser's storage is full, so your latest changes were not saved."
_ADVICE = " You can play on, and export your games in Settings."

_unsaved: set[str] = set()
_told: set[str] = set()


def read(name: str) -> str | None:
    text, error = dom.attempt("localStorage.getItem", PREFIX + name)
    if error:
        _tell(_BLOCKED)
    return text if isinstance(text, str) else None


def write(name: str, text: str) -> bool:
    """Whether the text was stored. If it was not, the player has been told."""
    _, error = dom.attempt("localStorage.setItem", PREFIX + name, text)
    if error:
        _unsaved.add(name)
        _tell(_FULL if "quota" in error.lower() else _BLOCKED)
    elif name in _unsaved:
        _unsaved.remove(name)
        if not _unsaved:
            _told.clear()
            notices.clear_banner("storage")
    return not error


def remove(name: str) -> None:
    dom.attempt("localStorage.removeItem", PREFIX + name)


def names() -> list[str]:
    if dom.attempt("localStorage.key", 0)[1]:  # blocked, and naming it would throw
        return []
    keys = js.Object.keys(js.localStorage).join("\n").split("\n")
    return [key[len(PREFIX) :] for key in keys if key.startswith(PREFIX)]


def cache(name: str, text: str) -> None:
    """Store what can be worked out again. Without room for it, the outdated text goes too."""
    if dom.attempt("localStorage.setItem", PREFIX + name, text)[1]:
        remove(name)


def read_draft(name: str) -> str:
    """A draft belongs to one tab, and lasts through a reload."""
    text, _ = dom.attempt("sessionStorage.getItem", PREFIX + name)
    return text if isinstance(text, str) else ""


def write_draft(name: str, text: str) -> None:
    dom.attempt("sessionStorage." + ("setItem" if text else "removeItem"), PREFIX + name, text)


def strict_json(text: str) -> Any:
    """MicroPython's reader accepts broken JSON, so the browser's has the first look."""
    if dom.attempt("JSON.parse", text)[1]:
        raise ValueError
    return json.loads(text)


def warn(subject: str, text: str) -> None:
    notices.banner(subject, text)


def watch(start: str, action: Callable[[], object]) -> None:
    """Run the action whenever another tab changes an entry whose name starts so."""

    def changed(event: Event) -> None:
        if event.key and event.key.startswith(PREFIX + start):
            action()

    js.window.addEventListener("storage", changed)


def _tell(fault: str) -> None:
    if fault not in _told:  # once dismissed, it should not return with every guess
        _told.add(fault)
        warn("storage", fault + _ADVICE)
