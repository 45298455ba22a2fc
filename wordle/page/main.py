"""Starts the page: the view first, so that keys work while the engine loads."""

from __future__ import annotations

from wordle.page import dom, engine, keys, own_list, router, settings


def start() -> None:
    settings.start()
    router.start()
    keys.start()
    dom.html.setAttribute("data-page", "ready")
    dom.document.getElementById("stalled").hidden = True
    engine.start()
    engine.on_ready(own_list.restore)
    engine.on_ready(_go_offline)


def _go_offline() -> None:
    from wordle.page import offline

    offline.start()
