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
# Writing any other entry asks the browser to keep the storage. Firefox puts that question to the
# player, so these spare a newcomer: they are soon made again, and games ask through keeping.py.
_SLIGHT = ("damaged-", "games", "look", "reminded-", "settings", "solve")

_has_asked_to_keep = False
_unsaved: set[str] = set()
_told: set[str] = set()


def read(name: str) -> str | None:
    text, error = dom.attempt("localStorage.getItem", PREFIX + name)
    if error:
        _tell(_BLOCKED)
    return text if isinstance(text, str) else None


def write(name: str, text: str) -> bool:
    """Whether the text was stored. If it was not, the player has been told."""
    global _has_asked_to_keep
    _, error = dom.attempt("localStorage.setItem", PREFIX + name, text)
    if error:
        _unsaved.add(name)
        _tell(_FULL if "quota" in error.lower() else _BLOCKED)
    elif name in _unsaved:
        _unsaved.remove(name)
        if not _unsaved:
            _told.clear()
            notices.clear_banner("storage")
    if not (error or _has_asked_to_keep or _is_slight(name)):
        _has_asked_to_keep = True
        ask_manager("persist", lambda _: None)
    return not error


def holds_own_work() -> bool:
    """Whether it has something, games apart, that the player would be sorry to lose."""
    return not all(map(_is_slight, names()))


def _is_slight(name: str) -> bool:
    return any(name.startswith(start) for start in _SLIGHT)


def ask_manager(method: str, on_answer: Callable[[bool], object]) -> None:
    """Call `navigator.storage.persist` or `persisted`."""
    promise, error = dom.attempt("navigator.storage." + method)
    if error:  # plain HTTP has no navigator.storage
        on_answer(False)
    else:
        dom.settle(js.Promise.resolve(promise), on_answer, lambda _: on_answer(False))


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
