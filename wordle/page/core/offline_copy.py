"""Whether the site is stored for use offline. events/offline.py keeps this up to date."""

from __future__ import annotations

from wordle.page.core import browser, turns

READY, SAVING, FAILED, UNAVAILABLE = "ready", "saving", "failed", "unavailable"

status = SAVING


def set_status(new: str) -> None:
    global status
    status = new
    browser.mark_page("offline", status)
    turns.redraw()
