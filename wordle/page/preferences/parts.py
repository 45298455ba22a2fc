"""What an export carries besides games and settings. A fault in one part spares the others."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.days import is_day
from wordle.game.saves import PARTS, is_word
from wordle.page import history_store, journal_store
from wordle.page.history_store import DAY, IMPORT
from wordle.page.preferences import additions

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.saves import Parts


def exported() -> tuple[Parts, list[str]]:
    """The parts that hold anything, and why any was left out."""
    parts: Parts = {}
    faults = []
    for name in PARTS:
        try:
            data = journal_store.exported() if name == "journal" else _own_additions().exported()
        except InputError as error:
            faults.append(f"The {name} was not exported: {error.message}.")
        else:
            if data:
                parts[name] = data
    return parts, faults


def take_in(parts: Parts) -> tuple[list[str], list[str]]:
    """Merge them in. Returns what came, and why anything did not."""
    came, faults = [], []
    for name in sorted(parts):
        merge = journal_store.take_in if name == "journal" else _take_in_history
        try:
            came.append(merge(parts[name]))
        except InputError as error:
            faults.append(f"The file's {name} was not imported: {error.message}.")
    if not history_store.is_saved():
        faults.append("The history could not be stored, so keep the file.")
    return [sentence for sentence in came if sentence], faults


def _own_additions() -> additions.Additions:
    history_store.catch_up()
    entries = history_store.entries
    days = {name[len(DAY) :]: entries[name] for name in history_store.names(DAY)}
    sound = {day: word for day, word in days.items() if is_day(day) and is_word(word)}
    return additions.Additions(sound, [entries[name] for name in history_store.names(IMPORT)])


def _take_in_history(data: object) -> str:
    own, incoming = _own_additions(), additions.decoded(data)
    new = own.lacking(incoming)
    for text in new.imports:
        history_store.add_import(text)
    history_store.record(new.days)
    return own.summary(incoming)
