"""The journal in a browser's storage, in an entry for each month. No DOM in here.

A change reads its month afresh and writes it at once, so tabs keep each other's games.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import journal
from wordle.game.saves import NewerSaveError
from wordle.page.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordle.game.journal import Entry, Journal
    from wordle.page.stored_save import Storage

PREFIX = "journal:"


class StoredJournal:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._months: dict[str, _Month] = {}
        self._unsaved: Journal = {}  # for want of room: still shown and exported, and tried again
        self._replaced: dict[str, str] = {}  # the key that is to go, by that of an unsaved game

    def entries(self) -> Journal:
        found: Journal = {}
        for name in self._names():
            found.update(self._month(name).entries())
        return self._with_unsaved(found)

    def find(self, rows: str, day: str | None = None) -> Entry | None:
        """Only months whose text has the rows are parsed, so that years of others cost nothing."""
        found: Journal = {}
        for name in self._names():
            if '"' + rows + '"' in (self._storage.read(name) or ""):
                found.update(self._month(name).entries())
        return journal.find(self._with_unsaved(found).values(), rows, day)

    def is_saved(self, entry: Entry) -> bool:
        return journal.key_of(entry) not in self._unsaved

    def has_newer_part(self) -> bool:
        return any(self._month(name).is_newer() for name in self._names())

    def put(self, entry: Entry, earlier: Entry | None = None) -> None:
        """In place of the game's earlier entry, which goes only once this one is stored."""
        earlier, key = earlier or self.find(entry["rows"], entry["day"]), journal.key_of(entry)
        if earlier:
            old = journal.key_of(earlier)
            self._unsaved.pop(old, None)
            stored = self._replaced.pop(old, old)
            if stored != key:
                self._replaced[key] = stored
        self.add([entry])

    def add(self, entries: Iterable[Entry]) -> None:
        """Games that the journal lacks."""
        self._unsaved.update({journal.key_of(entry): entry for entry in entries})
        by_month: dict[str, Journal] = {}
        for key, entry in self._unsaved.items():
            by_month.setdefault(_name_for(key), {})[key] = entry
        for name, new in by_month.items():
            if self._month(name).change(new):
                for key in new:
                    del self._unsaved[key]
                    self._erase(self._replaced.pop(key, ""))

    def remove(self, entry: Entry) -> None:
        key = journal.key_of(entry)
        self._unsaved.pop(key, None)
        self._erase(key)
        self._erase(self._replaced.pop(key, ""))

    def _with_unsaved(self, found: Journal) -> Journal:
        for key in self._replaced.values():
            found.pop(key, None)
        found.update(self._unsaved)
        return found

    def _erase(self, key: str) -> None:
        if key and key in self._month(_name_for(key)).entries():
            self._month(_name_for(key)).change({}, without=key)

    def _names(self) -> list[str]:
        return sorted(name for name in self._storage.names() if name.startswith(PREFIX))

    def _month(self, name: str) -> _Month:
        if name not in self._months:
            self._months[name] = _Month(self._storage, name)
        return self._months[name]


class _Month(StoredSave):
    """It sets a damaged entry aside, and leaves a newer one alone, as a save does."""

    def __init__(self, storage: Storage, name: str) -> None:
        super().__init__(storage, name, "reviews")
        self._entries: Journal = {}
        self._is_newer = False

    def entries(self) -> Journal:
        text = self._storage.read(self.name)
        if text != self._seen:
            self._seen, self._entries = text, {}
            self._is_writable, self._is_newer = True, False
            try:
                self._entries = journal.decoded(text, self._storage.strict_json) if text else {}
            except NewerSaveError:
                self._is_writable, self._is_newer = False, True
                self._tell("come from a newer version of Wordpath", "Reload to get that version.")
            except InputError as error:
                self._set_aside(text or "", error.message)
        return self._entries

    def is_newer(self) -> bool:
        self.entries()
        return self._is_newer

    def change(self, new: Journal, without: str = "") -> bool:
        """Whether it was stored."""
        entries = self.entries().copy()
        entries.update(new)
        entries.pop(without, None)
        text = journal.encoded(entries.values())
        if not (self._is_writable and self._storage.write(self.name, text)):
            return False
        self._seen, self._entries = text, entries
        if not entries:
            self.remove()
        return True


def _name_for(key: str) -> str:
    return PREFIX + key[: len("YYYY-MM")]
