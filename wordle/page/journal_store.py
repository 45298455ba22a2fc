"""This browser's journal, and its way into an export and back."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import journal
from wordle.page import storage
from wordle.page.stored_journal import PREFIX, StoredJournal

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

store = StoredJournal(storage)
_watchers: list[Callable[[], object]] = []


def exported() -> dict[str, object] | None:
    if store.has_newer_part():
        raise InputError("the journal comes from a newer version of Wordpath")
    entries = store.entries()
    return journal.data_of(entries.values()) if entries else None


def take_in(data: object) -> str:
    """Add the games that the journal lacks. Returns a sentence, or "" if there were none."""
    new = journal.lacking(store.entries(), journal.checked(data))
    store.add(new)
    for action in _watchers:
        action()
    if not all(store.is_saved(entry) for entry in new):
        return "Some reviews could not be stored, so keep the file."
    return journal.import_summary(len(new)) if new else ""


def watch(action: Callable[[], object]) -> None:
    """Run the action after an import, or a change in another tab."""
    _watchers.append(action)
    storage.watch(PREFIX, action)
