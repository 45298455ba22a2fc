"""The player's own word list. The page keeps its text, and only the engine reads it."""

from __future__ import annotations

from wordle.game.saves import DEFAULT_LIST
from wordle.page import engine, notices, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Json

_NAME = "own-list"

revision = 0  # for a view that remembers results: it grows whenever the words change
_stored: str | None = None


def stored() -> str:
    """The list's text, or "". A tab keeps to the one that it first saw, or was given."""
    global _stored
    if _stored is None:
        _stored = storage.read(_NAME) or ""
    return _stored


def restore() -> None:
    """Hand the stored list to an engine that has just started."""
    if stored():
        load(lambda _: None, lambda error: notices.banner(_NAME, error["message"]))


def load(on_loaded: Callable[[Json], object], on_error: Callable[[Json], object]) -> None:
    """The reply has the name and the count of the "answers" and the "guesses", if there are any."""
    engine.ask(_NAME, "own_list.load", {"stored": stored()}, on_loaded, on_error)


def replace(text: str) -> None:
    """Keep this text in place of the list, or none if it is "". Then call `load`."""
    global _stored, revision
    _stored = text
    revision += 1
    notices.clear_banner(_NAME)
    if text:
        storage.write(_NAME, text)
    else:
        storage.remove(_NAME)


def or_default(name: str) -> str:
    """A remembered list's name, unless that list is gone: one's own can be removed in any view."""
    return DEFAULT_LIST if name == "own" and not stored() else name
