"""Has the service worker store the site, and says when a new version has arrived."""

from __future__ import annotations

import js

from wordle.list_names import DICTIONARY, ENGLISH_LISTS
from wordle.page import dom, engine, files, notices, own_list

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

READY, SAVING, FAILED, UNAVAILABLE = "ready", "saving", "failed", "unavailable"
_TEXTS = {
    READY: "Wordpath is ready for use offline.",
    SAVING: "Wordpath is being saved for use offline.",
    FAILED: "Wordpath could not be saved for use offline yet. It will try again.",
    UNAVAILABLE: "This browser cannot keep Wordpath for use offline at this address.",
}
_FIRST_RETRY_MS, _LONGEST_RETRY_MS = 2000, 600000

_watchers: list[Callable[[], object]] = []
_started = False
_has_failed = False
_retry_ms = _FIRST_RETRY_MS
_retries: list[Callable[[], object]] = []  # each calls one off


def status() -> str:
    if not js.glue.hasServiceWorkers:
        return UNAVAILABLE
    if js.navigator.serviceWorker.controller:
        return READY
    return FAILED if _has_failed else SAVING


def status_text() -> str:
    return _TEXTS[status()]


def watch(action: Callable[[], object]) -> Callable[[], object]:
    """Run the action whenever the status may have changed. Returns a function that ends this."""
    _watchers.append(action)
    return lambda: _watchers.remove(action)


def start() -> None:
    """Call this once the engine is ready: any earlier, and its files would download twice."""
    global _started
    if _started or status() == UNAVAILABLE:
        return
    _started = True
    controlled = status() == READY

    def changed(_: object) -> None:
        nonlocal controlled
        if controlled:
            reload = dom.button("Reload", lambda: js.location.reload())
            notices.banner("update", "A new version is ready. Your game is kept.", reload, "good")
        else:
            _keep_lists()
            _keep_file_readers()
        controlled = True
        _tell()

    js.navigator.serviceWorker.addEventListener("controllerchange", changed)
    dom.document.addEventListener("visibilitychange", _store)
    js.window.addEventListener("online", _store)
    own_list.watch(_keep_file_readers)
    _keep_file_readers()
    _tell()
    _store()


def _store(_: object = None) -> None:
    """Store the newest version, unless it is stored already."""
    while _retries:
        _retries.pop()()
    if not dom.document.hidden:
        dom.settle(js.glue.install("service-worker.js"), _ignore, _retry_later)


def _retry_later(_: str) -> None:
    global _has_failed, _retry_ms
    if status() != READY:  # an update can wait for the next visit
        _has_failed = True
        _retries.append(dom.later(_retry_ms, _store))
        _retry_ms = min(2 * _retry_ms, _LONGEST_RETRY_MS)
        _tell()


def _tell() -> None:
    dom.html.setAttribute("data-offline", status())
    for action in list(_watchers):
        action()


def _keep_lists() -> None:
    """If one was fetched before the service worker could see it, fetch it again."""
    if DICTIONARY in engine.lists_used:
        files.fetch_text("data/words/dictionary.txt", _ignore, _ignore)
    for name in engine.lists_used & set(ENGLISH_LISTS):
        for part in ("answers", "guesses"):
            files.fetch_text(f"data/words/{name}-{part}.txt", _ignore, _ignore)


def _keep_file_readers() -> None:
    """An own list is edited with them. Asking for a file has the service worker store it."""
    if own_list.stored() and status() == READY:
        dom.settle(js.glue.fetchText(js.glue.app + "file-readers.zip", "HEAD"), _ignore, _ignore)


def _ignore(_: object) -> None:
    pass
