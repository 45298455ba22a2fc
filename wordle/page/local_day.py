"""The player's local date, from the browser: MicroPython's clock knows only UTC."""

import js

from wordle.game import days


def today() -> str:
    now = js.Date.new()
    return days.iso(now.getFullYear(), now.getMonth() + 1, now.getDate())
