"""Starts the page: the view first, so that keys work while the engine loads."""

from __future__ import annotations

from wordle.page import shell
from wordle.page.core import browser
from wordle.page.core.events import double_taps, keys, page, worker


def start() -> None:
    shell.start()
    for listeners in (page, keys, double_taps):
        listeners.start()
    browser.mark_page("page", "ready")
    worker.start(_go_offline)


def _go_offline() -> None:
    from wordle.page.core.events import offline  # kept out of the start-up

    offline.start()
