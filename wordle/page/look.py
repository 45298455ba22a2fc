"""The data-view, data-theme and data-contrast of <html>, kept for boot.js to paint with."""

from __future__ import annotations

import json

import js

from wordle.page import dom

_VERSION = 1
_NAMES = ("view", "theme", "contrast")


def set_look(name: str, value: str | None) -> None:
    """set_look("contrast", "high"), set_look("theme", "dark"); None follows the system."""
    dom.set_attribute(dom.html, "data-" + name, value)
    look = {key: dom.html.getAttribute("data-" + key) for key in _NAMES}
    look["version"] = _VERSION
    # Only a hint for the first paint, so blocked or full storage needs no message here.
    dom.attempt("localStorage.setItem", js.glue.lookKey, json.dumps(look))
