"""The player's own word list. The page keeps its text, and only the engine reads it."""

from __future__ import annotations

from wordle.list_names import DEFAULT_LIST, OWN
from wordle.page import engine, storage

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
    engine.use_own_list(stored())


def replace(text: str) -> None:
    """Keep this text in place of the list, or none if it is ""."""
    global _stored, revision
    _stored = text
    revision += 1
    engine.use_own_list(text)
    if text:
        storage.write(_NAME, text)
    else:
        storage.remove(_NAME)


def or_default(name: str) -> str:
    """A remembered list's name, unless that list is gone: one's own can be removed in any view."""
    return DEFAULT_LIST if name == OWN and not stored() else name
