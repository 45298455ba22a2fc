"""Files in and out: the site's own, one that the player picks, and a download."""

from __future__ import annotations

import js

from wordle.page import dom
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.page.dom import Element

    OnText = Callable[[str], object]

_DOWNLOAD_MS = 60000


def fetch_text(path: str, on_text: OnText, on_error: OnText) -> None:
    """Get one of the files that builder/site.py lists as fetched."""
    dom.settle(js.glue.fetchText(js.glue.app + path, "GET"), on_text, on_error)


def download(name: str, text: str, media_type: str = "text/plain") -> None:
    options = js.Object.new()
    options.type = media_type + ";charset=utf-8"
    url = js.URL.createObjectURL(js.Blob.new(js.Array.of(text), options))
    el("a", href=url, download=name).click()
    dom.later(_DOWNLOAD_MS, lambda: js.URL.revokeObjectURL(url))


def file_button(
    label: str,
    max_bytes: int,
    on_file: Callable[[str, Any], object],
    on_error: OnText,
    accept: str | None = None,
    as_base64: bool = False,
) -> Element:
    """A button that picks a file, then calls `on_file(name, content)` or `on_error(message)`.

    The content is UTF-8 text, or a JavaScript object {base64} to attach to an engine request.
    """
    field = el("input", type="file", accept=accept, cls="visually-hidden")

    def picked(_: object) -> None:
        file = field.files.item(0)
        if not file:
            return
        name = file.name
        if file.size > max_bytes:
            on_error(f"That file is larger than {max_bytes // 1000000} MB.")
        else:
            dom.settle(
                js.glue.base64(file) if as_base64 else file.text(),
                lambda content: on_file(name, content),
                lambda _: on_error("That file could not be read."),
            )
        field.value = ""  # so that the same file can be picked again

    field.addEventListener("change", picked)
    return el("label", label, field, cls="button")
