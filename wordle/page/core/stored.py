"""The one way to keep something in the browser: a name, a codec and a merge.

A `Stored` never overwrites what it cannot read, never loses another tab's change, and keeps
serving a change that the storage had no room for. A fault gives a message, never a crash.
"""

from __future__ import annotations

import json

from wordle.errors import InputError
from wordle.game.saves import NewerSaveError
from wordle.page.core import browser, notices

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any, Generic, TypeVar

    Content = TypeVar("Content")
else:
    from wordle.page.core.values import Generic

    Content = None

# Every GitHub Pages project of one owner shares an origin, and so shares its storage.
PREFIX = "wordpath:"
# Where an entry lives: for good, or in this tab alone, where it lasts through a reload.
DEVICE, TAB = "localStorage", "sessionStorage"
_BLOCKED = "This browser's storage is blocked, so nothing is kept once this tab is closed."
_FULL = "This browser's storage is full, so your latest changes were not saved."
_ADVICE = " You can play on, and export your games in Settings."
# Writing any other entry asks the browser to keep the storage. Firefox puts that question to the
# player, so these spare a newcomer: they are soon made again, and Play asks after a few games.
_SLIGHT = ("damaged-", "games", "look", "reminded-", "settings", "solve")

revision = 0  # grows with every change that is made here, or that another tab may have made
outside_changes = 0  # grows only with the second kind
_unsaved: list[Stored[Any]] = []
_told: set[str] = set()
_has_asked_to_keep = False


class Stored(Generic[Content]):
    def __init__(
        self,
        name: str,
        empty: Content,  # the content while nothing is stored. Storing it removes the entry
        # Raises InputError for a damaged text, and NewerSaveError for a later release's.
        decode: Callable[[str], Content],
        encode: Callable[[Content], str],
        # The content after a change that `put` was given. By default the change replaces it.
        merge: Callable[[Content, Any], Content] = lambda _, change: change,
        # What a message calls the content. Without one, damage is passed over in silence.
        subject: str = "",
        area: str = DEVICE,
        is_cache: bool = False,  # it can be worked out again, so no message tells of a full disk
    ) -> None:
        self.name, self._area, self._subject, self._is_cache = name, area, subject, is_cache
        self._empty, self._decode, self._encode, self._merge = empty, decode, encode, merge
        self._text: str | None = None
        self._saved = self._content = empty
        self._changes: list[object] = []  # that the storage has yet to take
        self._read_at = -1
        self._is_writable = True
        self.is_newer = False  # whether a later release wrote it

    def get(self) -> Content:
        if self._read_at != outside_changes:
            self._read()
        return self._content

    def put(self, change: object) -> bool:
        """Merge a change into what is stored now. Returns whether the storage took it."""
        global revision
        self._read()
        content = self._merge(self._content, change)
        if content != self._content:
            self._content = content
            self._changes.append(change)
            revision += 1
        for entry in [other for other in _unsaved if other is not self]:  # there may be room now
            entry._read()
            entry._write()
        return self._write()

    @property
    def holds_anything(self) -> bool | None:
        """None if that is not known without reading it."""
        is_known = self._changes or self._read_at == outside_changes
        return bool(self._changes or self._text is not None) if is_known else None

    def may_hold(self, fragment: str) -> bool:
        """Whether its text has the fragment, or it has unsaved changes. Nothing is decoded."""
        return bool(self._changes) or fragment in (_read(self.name, self._area) or "")

    def is_saved(self) -> bool:
        return not self._changes

    def forget_unsaved(self) -> None:
        """Go back to what the storage holds."""
        global revision
        self._changes, self._content = [], self._saved
        revision += 1
        self._note_whether_saved()

    def _read(self) -> None:
        self._read_at, text = outside_changes, _read(self.name, self._area)
        if text == self._text:
            return
        self._text, self._saved, self._is_writable, self.is_newer = text, self._empty, True, False
        try:
            self._saved = self._empty if text is None else self._decode(text)
        except NewerSaveError:
            self._is_writable, self.is_newer = False, True
            self._tell("come from a newer version of Wordpath", "Reload to get that version.")
        except InputError as error:
            if self._subject:
                self._set_aside(text or "", error.message)
        self._content = self._saved
        for change in self._changes:
            self._content = self._merge(self._content, change)

    def _write(self) -> bool:
        if self._changes and self._is_writable:
            text = None if self._content == self._empty else self._encode(self._content)
            is_quiet = self._is_cache or self._area == TAB
            if _write(self.name, text, self._area, is_quiet):
                self._text, self._saved, self._changes = text, self._content, []
            elif is_quiet:  # the outdated text must go too, or the next visit would trust it
                _write(self.name, None, self._area, True)
                self._text, self._changes = None, []
        self._note_whether_saved()
        return not self._changes

    def _note_whether_saved(self) -> None:
        if self._changes and self not in _unsaved:
            _unsaved.append(self)
        elif not self._changes and self in _unsaved:
            _unsaved.remove(self)
            if not _unsaved:
                _told.clear()
                notices.dismiss("storage")

    def _set_aside(self, text: str, reason: str) -> None:
        earlier = set_aside()
        if text in earlier or _write(f"damaged-{len(earlier) + 1}", text):
            _write(self.name, None)
            self._text = None
            remedy = "The damaged data was set aside, and can be downloaded in Settings."
        else:
            self._is_writable = False
            remedy = "There is no room to set the damaged data aside."
        self._tell("could not be read: " + reason, remedy)

    def _tell(self, fault: str, remedy: str) -> None:
        if self._subject:
            lasting = "" if self._is_writable else " Meanwhile nothing is overwritten or saved."
            notices.banner(self._subject, f"Your saved {self._subject} {fault}. {remedy}{lasting}")


class Shelf(Generic[Content]):
    """Entries of one kind, such as a month of games each, whose names share a prefix."""

    def __init__(self, prefix: str, make: Callable[[str], Stored[Content]]) -> None:
        self._prefix, self._make = prefix, make  # which gets an entry's whole name
        self._entries: dict[str, Stored[Content]] = {}
        self._listed: set[str] = set()
        self._listed_at = -1

    def __getitem__(self, key: str) -> Stored[Content]:
        if key not in self._entries:
            self._entries[key] = self._make(self._prefix + key)
        return self._entries[key]

    def keys_in_use(self, afresh: bool = False) -> list[str]:
        """The keys that hold anything, in order. No entry is read."""
        if afresh or self._listed_at != outside_changes:
            start = len(self._prefix)
            self._listed = {name[start:] for name in names() if name.startswith(self._prefix)}
            self._listed_at = outside_changes
        for key, entry in self._entries.items():
            if entry.holds_anything:
                self._listed.add(key)
            elif entry.holds_anything is False and not afresh:
                self._listed.discard(key)
        return sorted(self._listed)


def text_entry(name: str, area: str = DEVICE) -> Stored[str]:
    """An entry that is stored as it is."""
    return Stored(name, "", str, str, area=area)


def strict_json(text: str) -> Any:
    """MicroPython's reader accepts broken JSON, so the browser's has the first look."""
    if not browser.is_json(text):
        raise ValueError
    return json.loads(text)


def note_outside_change() -> None:
    """Another tab has written, or may have while this one slept."""
    global revision, outside_changes
    revision += 1
    outside_changes += 1


def names(area: str = DEVICE) -> list[str]:
    return [key[len(PREFIX) :] for key in browser.item_keys(area) if key.startswith(PREFIX)]


def set_aside() -> list[str]:
    """The damaged entries that have been set aside, oldest first."""
    texts: list[str] = []
    while (text := _read(f"damaged-{len(texts) + 1}")) is not None:
        texts.append(text)
    return texts


def holds_own_work() -> bool:
    """Whether the storage has something, games apart, that the player would be sorry to lose."""
    return not all(map(_is_slight, names()))


def is_all_saved() -> bool:
    return not _unsaved


def erase_everything() -> None:
    """Remove all that Wordpath has stored in this browser. The page must start afresh after it."""
    for area in (DEVICE, TAB):
        for name in names(area):
            _write(name, None, area)


def _read(name: str, area: str = DEVICE) -> str | None:
    text, error = browser.read_item(area, PREFIX + name)
    if error and area == DEVICE:
        _tell_once(_BLOCKED)
    return text


def _write(name: str, text: str | None, area: str = DEVICE, is_quiet: bool = False) -> bool:
    global _has_asked_to_keep
    error = browser.write_item(area, PREFIX + name, text)
    if error and not is_quiet:
        _tell_once(_FULL if "quota" in error.lower() else _BLOCKED)
    if text and not (error or is_quiet or _has_asked_to_keep or _is_slight(name)):
        _has_asked_to_keep = True
        browser.ask_storage_manager("persist", lambda _: None)
    return not error


def _is_slight(name: str) -> bool:
    return any(name.startswith(start) for start in _SLIGHT)


def _tell_once(fault: str) -> None:
    if fault not in _told:  # once dismissed, it should not return with every guess
        _told.add(fault)
        notices.banner("storage", fault + _ADVICE)
