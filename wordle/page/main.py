"""Starts the page: the view first, so that keys work while the engine loads."""

from __future__ import annotations

from wordle.page import dom, double_taps, engine, keys, own_list, router, settings, storage

_OWN_HISTORY = "history-"


def start() -> None:
    settings.start()
    router.start()
    keys.start()
    double_taps.start()
    dom.on_click(dom.document.getElementById("open-settings"), _open_settings)
    dom.html.setAttribute("data-page", "ready")
    dom.document.getElementById("stalled").hidden = True
    engine.start()
    engine.on_ready(own_list.restore)
    engine.on_ready(_restore_history)
    engine.on_ready(_go_offline)
    storage.watch(_OWN_HISTORY, _restore_history)


def _open_settings() -> None:
    from wordle.page.preferences.dialog import open_settings  # kept out of the start-up

    open_settings()


def _restore_history() -> None:
    if any(name.startswith(_OWN_HISTORY) for name in storage.names()):
        from wordle.page import history_store  # kept out of the start-up until there is one

        history_store.catch_up()


def _go_offline() -> None:
    from wordle.page import offline

    offline.start()
