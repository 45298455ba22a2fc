"""The data-view, data-theme and data-contrast of <html>, kept for boot.js to paint with."""

from __future__ import annotations

import json

import js

from wordle.page import dom

_VERSION = 1
_NAMES = ("view", "theme", "contrast")


def set_look(name: str, value: str | None) -> None:
    """set_look("contrast", "high"); None takes the attribute away."""
    dom.set_attribute(dom.html, "data-" + name, value)
    look = {key: dom.html.getAttribute("data-" + key) for key in _NAMES}
    look["version"] = _VERSION
    # Only a hint for the first paint, so blocked or full storage needs no message here.
    dom.attempt("localStorage.setItem", js.glue.lookKey, json.dumps(look))


def set_theme(theme: str | None) -> None:
    """The page's theme, and with it the colour of a phone's status bar."""
    set_look("theme", theme)
    for colour in dom.find_all(dom.document, "meta[name=theme-color]"):
        own = colour.getAttribute("data-theme")
        if theme:
            colour.media = "all" if own == theme else "not all"
        else:
            colour.media = f"(prefers-color-scheme: {own})"
