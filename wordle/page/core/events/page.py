"""Passes the document's events on to the loop."""

from __future__ import annotations

import json

import js

from wordle.page.core import browser, dialogs, loop, notices, router, stored, turns
from wordle.page.core.browser import File
from wordle.page.core.events import keys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_TICK_MS = 20000  # so that a tab left open notices a new day
_is_pressed_outside = False


def start() -> None:
    js.glue.onEvent = _on_element_event
    for target, kind, handler in (
        (js.window, "hashchange", lambda _: router.on_link_change()),
        (js.window, "popstate", lambda _: router.on_history_move()),
        (js.window, "storage", _on_storage),
        (js.window, "focus", _on_return),
        (js.window, "pageshow", _on_return),
        (js.document, "visibilitychange", _on_return),
        (js.document, "pointerdown", _on_press),
        (js.document, "click", _on_click),
        (js.document, "focusin", _on_focus),
        (js.document, "paste", _on_paste),
        (js.document, "dragover", _on_drag),
        (js.document, "drop", lambda event: _take_file(event, event.dataTransfer)),
    ):
        target.addEventListener(kind, handler)
    js.setInterval(lambda: None if js.document.hidden else turns.redraw(), _TICK_MS)
    if js.location.search == "?shared":
        _collect_shared()


def _on_element_event(part: int, index: int, kind: str, value: Any) -> None:
    if value is None:
        loop.on_element_event(part, index)
    elif isinstance(value, (str, bool)):
        loop.on_element_event(part, index, json.loads(str(value)) if kind == "submit" else value)
    else:
        loop.on_element_event(part, index, File(value))


def _on_storage(event: Any) -> None:
    if not event.key or event.key.startswith(stored.PREFIX):
        loop.on_outside_change()


def _on_return(_: Any) -> None:
    """A tab that the phone had frozen has heard of nothing."""
    if not js.document.hidden:
        loop.on_outside_change()


def _on_press(event: Any) -> None:
    global _is_pressed_outside
    _is_pressed_outside = event.target.tagName == "DIALOG"


def _on_click(event: Any) -> None:
    if _is_pressed_outside and event.target.tagName == "DIALOG":
        dialogs.close()
    anchor = event.target.closest("a[href^='#']")
    if anchor and not anchor.closest("#views"):
        router.note_own_step(anchor.hash)
        if anchor.hash == browser.link():  # so no new link will close them
            dialogs.close_all()


def _on_focus(event: Any) -> None:
    if event.target.hasAttribute("data-selects"):
        event.target.select()


def _on_paste(event: Any) -> None:
    # Office programs copy text with a picture of it, and a text field wants the text.
    text, is_in_field = event.clipboardData.getData("text"), keys.is_text_field(event.target)
    if (is_in_field and text) or _take_file(event, event.clipboardData):
        return
    if text and loop.listener("text"):
        event.preventDefault()
        loop.on_page_event("text", text)


def _on_drag(event: Any) -> None:
    if loop.listener("file") and "Files" in list(event.dataTransfer.types):
        event.preventDefault()  # which allows the drop


def _take_file(event: Any, transfer: Any) -> bool:
    if not (loop.listener("file") and transfer.files.length):
        return False
    event.preventDefault()
    loop.on_page_event("file", File(transfer.files.item(0)))
    return True


def _collect_shared() -> None:
    """The service worker has sent text to Review or a picture to Solve, and gives it once."""

    def arrive(shared: Any) -> None:
        if isinstance(shared, str):
            loop.on_page_event("text", shared)
        else:
            loop.on_page_event("file", File(shared, is_shared=True))

    def lost(_: str) -> None:
        notices.banner(notices.LINK, "What you shared did not arrive. Share it again.")

    browser.write_history("replaceState", "", js.location.pathname + browser.link())
    browser.settle(js.glue.shared(), arrive, lost)
