"""Registers the service worker, and says when a new version has arrived."""

from __future__ import annotations

import js

from wordle.page import dom, engine, files, notices

_started = False


def start() -> None:
    """Call this once the engine is ready: any earlier, and its files would download twice."""
    global _started
    if _started:
        return
    _started = True
    # This fails where there are no service workers, as on plain HTTP. The page works without.
    _, error = dom.attempt("navigator.serviceWorker.startMessages")
    if error:
        return
    workers = js.navigator.serviceWorker
    controlled = bool(workers.controller)

    def changed(_: object) -> None:
        nonlocal controlled
        if controlled:
            reload = dom.button("Reload", lambda: js.location.reload())
            notices.banner("update", "A new version is ready. Your game is kept.", reload, "good")
        else:
            _keep_dictionary()
        controlled = True
        dom.html.setAttribute("data-offline", "ready")

    def look_for_update(_: object = None) -> None:
        if not dom.document.hidden:
            dom.settle(js.glue.update("service-worker.js"), _ignore, _ignore)

    if controlled:
        dom.html.setAttribute("data-offline", "ready")
    workers.addEventListener("controllerchange", changed)
    dom.document.addEventListener("visibilitychange", look_for_update)
    look_for_update()


def _keep_dictionary() -> None:
    """If it was fetched before the service worker could see it, fetch it again."""
    if "dictionary" in engine.lists_used:
        files.fetch_text("data/words/dictionary.txt", _ignore, _ignore)


def _ignore(_: object) -> None:
    pass
