"""The questions that the browser answers without the engine. A view hands them to `ask`."""

from __future__ import annotations

import json

from wordle import picture_limits
from wordle.errors import InputError, WordleError
from wordle.page.core import browser
from wordle.page.core.query import unreadable

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from wordle.jobs import Job, T
    from wordle.page.core.browser import File
    from wordle.page.core.engine import OnMessage

_texts: dict[str, str] = {}  # by path
_made: dict[object, object] = {}  # by the function that made it and its paths


class Pixels:
    """A picture at the size for reading. Attach its `content` to the question."""

    def __init__(self, size: tuple[int, int], content: object) -> None:
        self.width, self.height = size
        self.content = content


def fetched_paths() -> list[str]:
    return list(_texts)


def site_files(make: Callable[..., T], what: str, *paths: str) -> Job[T]:
    """What `make` gives for the texts of these files of the site, once for the whole visit.

    `what` names them in an error. `make` raises a WordleError for texts that cannot be right,
    such as a hotel's log-in page.
    """
    return _question(_fetch_files, make, what, paths)  # type: ignore[no-any-return]


def bundled_json(name: str) -> Job[Any]:
    """A JSON file that came with the page's sources, and so is here at once."""
    return _question(_read_bundled, name)  # type: ignore[no-any-return]


def file_text(file: File) -> Job[str]:
    return _question(_read_text, file)  # type: ignore[no-any-return]


def pixels(file: File) -> Job[Pixels]:
    return _question(_read_pixels, file)  # type: ignore[no-any-return]


def is_storage_kept(may_ask: bool) -> Job[bool]:
    """Whether the browser has agreed not to clear the storage. Firefox may ask the player."""
    return _question(_ask_to_keep, may_ask)  # type: ignore[no-any-return]


def not_yet_offline(stores_them: bool) -> Job[list[str]]:
    """The lists, and "file-readers", that the offline copy lacks. It can fetch them first."""
    return _question(_ask_offline_copy, stores_them)  # type: ignore[no-any-return]


def _question(source: Callable[..., None], *arguments: object) -> Any:
    return source, arguments


def _fetch_files(
    on_message: OnMessage, make: Callable[..., object], what: str, paths: tuple[str, ...]
) -> None:
    def fail(_: object = None) -> None:
        _not_loaded(on_message, what)

    def finish() -> None:
        try:
            if (make, paths) not in _made:
                _made[make, paths] = make(*[_texts[path] for path in paths])
        except WordleError:
            for path in paths:
                _texts.pop(path, None)
            fail()
        else:
            on_message("reply", _made[make, paths])

    def fetch(path: str) -> None:
        def arrived(text: str) -> None:
            _texts[path] = text
            if all(each in _texts for each in paths):
                finish()

        browser.fetch_text(path, arrived, fail)

    missing = [path for path in paths if path not in _texts]
    for path in missing:
        fetch(path)
    if not missing:
        finish()


def _read_bundled(on_message: OnMessage, name: str) -> None:
    on_message("reply", json.loads(browser.bundled_text(name)))


def _read_text(on_message: OnMessage, file: File) -> None:
    browser.read_text(
        file, lambda text: on_message("reply", text), lambda _: unreadable(on_message)
    )


def _read_pixels(on_message: OnMessage, file: File) -> None:
    def refuse(message: str) -> None:
        on_message("error", {"message": message, "kind": "input"})

    def explain(_: str) -> None:
        browser.read_head(
            file,
            picture_limits.HEAD_BYTES,
            lambda head: refuse(picture_limits.why_unopened(head)),
            lambda _: unreadable(on_message),
        )

    def scale(image: Any) -> None:
        try:
            size = picture_limits.reading_size(image.naturalWidth, image.naturalHeight)
        except InputError as error:
            refuse(error.message)
            return
        browser.read_pixels(
            image, size, lambda got: on_message("reply", Pixels(size, got)), explain
        )

    try:
        picture_limits.check_bytes(file.size)
    except InputError as error:
        refuse(error.message)
    else:
        browser.open_picture(file, scale, explain)


def _ask_offline_copy(on_message: OnMessage, stores_them: bool) -> None:
    """static/service-worker.js answers at these two addresses."""
    browser.fetch_text(
        "store-the-rest" if stores_them else "not-stored",
        lambda names: on_message("reply", names.split()),
        lambda _: _not_loaded(on_message, "The rest"),
    )


def _not_loaded(on_message: OnMessage, what: str) -> None:
    message = f"{what} could not be loaded. Check your connection."
    on_message("error", {"message": message, "kind": "data"})


def _ask_to_keep(on_message: OnMessage, may_ask: bool) -> None:
    method = "persist" if may_ask else "persisted"
    browser.ask_storage_manager(method, lambda is_kept: on_message("reply", bool(is_kept)))
