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
        self._replacing: set[str] = set()

    def entries(self) -> Journal:
        found: Journal = {}
        for name in self._names():
            found.update(self._month(name).entries())
        found.update(self._unsaved)
        return found

    def find(self, rows: str) -> Entry | None:
        for month in self._holding(rows):
            if rows in month.entries():
                return self._unsaved.get(rows) or month.entries()[rows]
        return self._unsaved.get(rows)

    def is_saved(self, rows: str) -> bool:
        return rows not in self._unsaved

    def has_newer_part(self) -> bool:
        return any(self._month(name).is_newer() for name in self._names())

    def put(self, entry: Entry) -> None:
        """In place of the game's earlier entry, which goes only once this one is stored."""
        self._replacing.add(entry["rows"])
        self.add([entry])

    def add(self, entries: Iterable[Entry]) -> None:
        """Games that the journal lacks."""
        self._unsaved.update({entry["rows"]: entry for entry in entries})
        by_month: dict[str, Journal] = {}
        for rows, entry in self._unsaved.items():
            by_month.setdefault(_name_for(entry), {})[rows] = entry
        for name, new in by_month.items():
            if self._month(name).change(new):
                for rows in new:
                    del self._unsaved[rows]
                    if rows in self._replacing:
                        self._replacing.remove(rows)
                        self._remove(rows, but_from=name)

    def remove(self, rows: str) -> None:
        self._unsaved.pop(rows, None)
        self._remove(rows)

    def _remove(self, rows: str, but_from: str = "") -> None:
        for month in self._holding(rows):
            if month.name != but_from:
                month.change({}, without=rows)

    def _holding(self, rows: str) -> list[_Month]:
        """By their text, so that one review need not parse years of others."""
        wanted, read = '"' + rows + '"', self._storage.read
        return [self._month(name) for name in self._names() if wanted in (read(name) or "")]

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


def _name_for(entry: Entry) -> str:
    return PREFIX + entry["day"][:7]
