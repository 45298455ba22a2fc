"""The page's calls to the browser. Tests put a stand-in in the place of these functions."""

from __future__ import annotations

import json

try:
    import js
except ImportError:  # the builder and the tests import the views under CPython
    js = None

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    OnValue = Callable[[Any], object]
    OnError = Callable[[str], object]  # it gets the name of a JavaScript error

_DOWNLOAD_MS = 60000
_WORKER = "script[worker]"


class File:
    """A file that the player gave. Its content stays in the browser until a question needs it."""

    def __init__(self, handle: Any, is_shared: bool = False) -> None:
        self.handle, self.is_shared = handle, is_shared
        self.name: str = handle.name
        self.size: int = handle.size


def attempt(path: str, *values: object) -> tuple[Any, str | None]:
    """Call a browser function that may throw. Returns its result, and the name of any error."""
    outcome = js.glue.attempt(path, *values)
    return outcome.value, outcome.error


def settle(promise: Any, on_value: OnValue, on_error: OnError) -> None:
    js.glue.settle(promise, on_value, on_error)


def _call_and_settle(path: str, values: list[object], on_value: OnValue, on_error: OnError) -> None:
    promise, error = attempt(path, *values)
    if error:
        on_error(error)
    else:
        settle(js.Promise.resolve(promise), on_value, on_error)


def _object(**fields: object) -> Any:
    return js.JSON.parse(json.dumps(fields))


# The document


def draw(tree: str) -> None:
    js.glue.draw(tree)


def mark_page(name: str, value: str | None) -> None:
    """Set a data- attribute of <html>. None removes it."""
    if value is None:
        js.document.documentElement.removeAttribute("data-" + name)
    else:
        js.document.documentElement.setAttribute("data-" + name, value)


def painted_view() -> str:
    """The view that boot.js chose for the first paint."""
    return str(js.document.documentElement.getAttribute("data-view"))


def set_look(title: str, look: dict[str, object]) -> None:
    """Apply the view, theme and contrast, and keep them for the next first paint."""
    js.document.title = title
    js.glue.setLook(_object(**look))
    attempt("localStorage.setItem", js.glue.lookKey, json.dumps(look))


def focus(selector: str) -> None:
    if element := js.document.querySelector(selector):
        js.glue.focus(element)


def click(selector: str) -> None:
    js.document.querySelector(selector).click()


def scroll_to(selector: str, block: str) -> None:
    if element := js.document.querySelector(selector):
        element.scrollIntoView(_object(block=block, inline="nearest"))


def animate(selector: str, motion: str) -> None:
    js.glue.animate(selector, motion)


def announce(text: str) -> None:
    js.glue.announce(text)


# The address


def link() -> str:
    return str(js.location.hash)


def site_address() -> str:
    return str(js.location.href).partition("#")[0]


def history_state() -> str:
    state = js.history.state
    return state if isinstance(state, str) else ""


def write_history(method: str, state: str, link: str) -> None:
    # Safari throws when the history changes too often.
    attempt("history." + method, state, "", link or site_address())


def move_in_history(steps: int) -> None:
    js.history.go(steps)


def was_reloaded() -> bool:
    return any(visit.type == "reload" for visit in js.performance.getEntriesByType("navigation"))


def reload() -> None:
    js.location.reload()


# Time and chance. MicroPython's own clock knows only UTC.


def today() -> str:
    now = js.Date.new()
    return f"{now.getFullYear():04d}-{now.getMonth() + 1:02d}-{now.getDate():02d}"


def utc_now() -> str:
    return str(js.Date.new().toISOString())


def chance() -> float:
    return float(js.Math.random())


def later(milliseconds: int, work: Callable[[], object]) -> None:
    js.setTimeout(work, milliseconds)


# Storage. An area is "localStorage" or "sessionStorage".


def read_item(area: str, key: str) -> tuple[str | None, str | None]:
    """The stored text, and the name of any error."""
    text, error = attempt(area + ".getItem", key)
    return text if isinstance(text, str) else None, error


def write_item(area: str, key: str, text: str | None) -> str | None:
    """None removes the item. Returns the name of any error."""
    return attempt(area + (".removeItem" if text is None else ".setItem"), key, text)[1]


def item_keys(area: str) -> list[str]:
    if attempt(area + ".key", 0)[1]:  # the storage is blocked, and naming it would throw
        return []
    return str(js.Object.keys(getattr(js, area)).join("\n")).split("\n")


def is_json(text: str) -> bool:
    return not attempt("JSON.parse", text)[1]


def ask_storage_manager(method: str, on_answer: Callable[[bool], object]) -> None:
    """Call `navigator.storage.persist` or `persisted`, which plain HTTP lacks."""
    _call_and_settle("navigator.storage." + method, [], on_answer, lambda _: on_answer(False))


# Files, and other apps


def fetch_text(path: str, on_text: OnValue, on_error: OnError) -> None:
    """Get one of the files that builder/site.py lists as fetched."""
    settle(js.glue.fetchText(js.glue.app + path, "GET"), on_text, on_error)


def bundled_text(name: str) -> str:
    with open("/page/" + name) as file:  # see static/start_page.py
        return file.read()


def read_text(file: File, on_text: OnValue, on_error: OnError) -> None:
    settle(file.handle.text(), on_text, on_error)


def read_base64(file: File, on_content: OnValue, on_error: OnError) -> None:
    settle(js.glue.base64(file.handle), on_content, on_error)


def read_head(file: File, count: int, on_bytes: OnValue, on_error: OnError) -> None:
    settle(js.glue.head(file.handle, count), lambda head: on_bytes(bytes(list(head))), on_error)


def open_picture(file: File, on_image: OnValue, on_error: OnError) -> None:
    settle(js.glue.openPicture(file.handle), on_image, on_error)


def read_pixels(image: Any, size: tuple[int, int], on_pixels: OnValue, on_error: OnError) -> None:
    settle(js.glue.pixels(image, *size), on_pixels, on_error)


def download(name: str, text: str, media_type: str) -> None:
    content = js.Blob.new(js.Array.of(text), _object(type=media_type + ";charset=utf-8"))
    anchor = js.document.createElement("a")
    anchor.href, anchor.download = js.URL.createObjectURL(content), name
    anchor.click()
    later(_DOWNLOAD_MS, lambda: js.URL.revokeObjectURL(anchor.href))


def has_share_sheet() -> bool:
    return bool(js.glue.hasShareSheet())


def share(text: str, on_error: OnError) -> None:
    _call_and_settle("navigator.share", [_object(text=text)], lambda _: None, on_error)


def copy(text: str, on_done: OnValue, on_error: OnError) -> None:
    _call_and_settle("navigator.clipboard.writeText", [text], on_done, on_error)


# The engine's worker


def worker_script() -> Any:
    return js.document.querySelector(_WORKER)


def post(request: str, attached: object = None) -> None:
    """`attached` is text, or content from this module, that is too large for Python's JSON."""
    if attached is None:
        worker_script().xworker.postMessage(request)
    else:
        js.glue.postWith(worker_script().xworker, request, attached)


def served_history() -> str:
    """Where `wordle serve` has its user's history. Any other host sets no such cookie."""
    return str(js.glue.servedHistory)
