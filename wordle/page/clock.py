"""The player's local date, and chance, from the browser: MicroPython's clock knows only UTC."""

from __future__ import annotations

import js

from wordle.game import days
from wordle.page import dom

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TICK_MS = 20000


def today() -> str:
    now = js.Date.new()
    return days.iso(now.getFullYear(), now.getMonth() + 1, now.getDate())


def utc_now() -> str:
    return str(js.Date.new().toISOString())


def chance() -> float:
    return float(js.Math.random())


def watch(on_return: Callable[[], object], on_tick: Callable[[], object]) -> None:
    """Call `on_return` when the player comes back to the tab, and `on_tick` now and then."""

    def returned(_: object) -> None:
        if not dom.document.hidden:
            on_return()

    js.window.addEventListener("focus", returned)
    js.window.addEventListener("pageshow", returned)
    dom.document.addEventListener("visibilitychange", returned)
    js.setInterval(lambda: None if dom.document.hidden else on_tick(), _TICK_MS)
