"""Has the service worker store the site, and says when a new version has arrived."""

from __future__ import annotations

import js

from wordle.page.core import browser, engine, fetching, notices, offline_copy, stored
from wordle.page.core.offline_copy import FAILED, READY, SAVING, UNAVAILABLE
from wordle.page.core.tree import does

_FIRST_RETRY_MS, _LONGEST_RETRY_MS = 2000, 600000

_is_started = False
_retry_ms = _FIRST_RETRY_MS
_is_retry_due = False


def _note_status() -> None:
    if not js.glue.hasServiceWorkers:
        offline_copy.set_status(UNAVAILABLE)
    else:
        offline_copy.set_status(READY if js.navigator.serviceWorker.controller else SAVING)


def start() -> None:
    """Call this once the engine is ready: any earlier, and its files would download twice."""
    global _is_started
    _note_status()
    if _is_started or offline_copy.status == UNAVAILABLE:
        return
    _is_started = True
    js.navigator.serviceWorker.addEventListener("controllerchange", _on_new_worker)
    js.document.addEventListener("visibilitychange", _store)
    js.window.addEventListener("online", _store)
    _store()
    if offline_copy.status == READY:
        _keep_lists()


def _on_new_worker(_: object) -> None:
    if offline_copy.status == READY:
        text = "A new version is ready. Your game is kept."
        notices.banner("update", text, "good", "Reload", does(browser.reload))
    _note_status()
    _keep_lists()


def _store(_: object = None) -> None:
    """Store the newest version, unless it is stored already."""
    if not js.document.hidden:
        browser.settle(js.glue.install("service-worker.js"), _ignore, _retry_later)


def _retry_later(_: str) -> None:
    global _retry_ms, _is_retry_due

    def retry() -> None:
        global _is_retry_due
        _is_retry_due = False
        _store()

    if offline_copy.status != READY and not _is_retry_due:  # an update can wait for the next visit
        _is_retry_due = True
        browser.later(_retry_ms, retry)
        _retry_ms = min(2 * _retry_ms, _LONGEST_RETRY_MS)
        offline_copy.set_status(FAILED)


def _keep_lists() -> None:
    """Name what this visit fetched before the service worker could see it, or will need."""
    names = sorted(engine.lists_used) + fetching.fetched_paths()
    if "own-list" in stored.names():  # it is edited with the readers of files
        names.append("file-readers")
    browser.fetch_text("store-the-rest?" + ",".join(names), _ignore, _ignore)


def _ignore(_: object) -> None:
    pass
