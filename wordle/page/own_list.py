"""The player's own word list, the same in every tab. The page keeps its text for the engine."""

from __future__ import annotations

import hashlib
import json

from wordle.list_names import DEFAULT_LIST, OWN
from wordle.page import engine, spelling, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_NAME = "own-list"

revision = 0  # for a view that remembers results: it grows whenever the words change
previous = ""  # the list that this tab last replaced or removed
_in_use = _in_storage = storage.read(_NAME) or ""  # they differ if the storage refused the list
_fingerprint: str | None = None
_watchers: list[Callable[[], object]] = []


def stored() -> str:
    """The list's text, or ""."""
    return _in_use


def restore() -> None:
    """Hand the stored list to an engine that has just started."""
    engine.use_own_list(_in_use)


def replace(text: str, corrects: str = "") -> bool:
    """Use this text in place of the list, or none if it is "". Returns whether it was saved.

    `corrects` is another reading of the same file, which is not worth keeping as `previous`.
    """
    global previous, _in_storage
    catch_up()
    if not text and _in_use != _in_storage:  # only the list that was never saved goes
        text = _in_storage
    if text != _in_use:
        previous = previous if corrects and corrects == _in_use else _in_use
        _use(text)
    if not text:
        storage.remove(_NAME)
    elif text != _in_storage and not storage.write(_NAME, text):
        return False
    _in_storage = text
    return True


def catch_up() -> None:
    """Take up what another tab has saved. A tab that the phone had frozen hears of nothing."""
    global _in_storage
    text = storage.read(_NAME) or ""
    if text != _in_storage:
        _in_storage = text
        _use(text)
        for action in _watchers:
            action()


def watch(action: Callable[[], object]) -> None:
    """Run the action whenever another tab has changed the list."""
    _watchers.append(action)


def fingerprint(list_name: str) -> str | None:
    """The `own` of a link to this list: equal for equal words, and None for a shipped list."""
    global _fingerprint
    if list_name != OWN or not _in_use:
        return None
    if _fingerprint is None:
        try:
            parts = json.loads(_in_use)
            words = "/".join(
                parts[kind]["words"] + parts[kind].get("weights", "")
                for kind in ("answers", "guesses")
                if kind in parts
            )
        except (
            ValueError,
            TypeError,
            KeyError,
            AttributeError,
        ):  # the engine says what is wrong with it
            return None
        _fingerprint = hashlib.sha256(words.encode()).digest()[:4].hex()
    return _fingerprint


def or_default(name: str) -> str:
    """A remembered list's name, unless that list is gone: one's own can be removed in any view."""
    return DEFAULT_LIST if name == OWN and not _in_use else name


def _use(text: str) -> None:
    global _in_use, _fingerprint, revision
    _in_use, _fingerprint = text, None
    revision += 1
    spelling.follow_own_list(text)
    engine.use_own_list(text)


spelling.follow_own_list(_in_use)
storage.watch(_NAME, catch_up)
