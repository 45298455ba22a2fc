"""Handing text on: by the share sheet, else the clipboard, else shown to be copied."""

from __future__ import annotations

import js

from wordle.page import dom, links, notices
from wordle.page.dialog import open_dialog
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping

    from wordle.page.dom import Element


def full_link(view: str, params: Mapping[str, object]) -> str:
    return str(js.location.href).partition("#")[0] + links.link_to(view, params)


def has_share_sheet() -> bool:
    return hasattr(js.navigator, "share") and bool(js.navigator.share)


def share(text: str) -> None:
    def refused(error: str) -> None:
        if error != "AbortError":  # the player closed the sheet
            copy(text)

    data = js.Object.new()
    data.text = text
    promise, error = dom.attempt("navigator.share", data)
    if error:
        copy(text)
    else:
        dom.settle(js.Promise.resolve(promise), lambda _: None, refused)


def copy(text: str) -> None:
    promise, error = dom.attempt("navigator.clipboard.writeText", text)
    if error:
        _show(text)
    else:
        done = js.Promise.resolve(promise)
        dom.settle(done, lambda _: notices.toast("Copied to the clipboard."), lambda _: _show(text))


def selectable(text: str, label: str, rows: int) -> Element:
    field = el("textarea", text, readonly=True, rows=rows, aria_label=label)
    field.addEventListener("focus", lambda _: field.select())
    return field


def _show(text: str) -> None:
    field = selectable(text, "Text to copy", text.count("\n") + 2)
    open_dialog("Copy this", el("p", "The browser would not share or copy it for you."), field)
    field.focus()
