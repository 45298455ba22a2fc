"""The journal of reviewed games, the same in every tab.

It is stored a month an entry, and a review parses only the months that mention its rows.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import journal
from wordle.page.core.stored import Shelf, Stored, strict_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.game.journal import Journal, JournalEntry


def _month_named(name: str) -> Stored[Journal]:
    return Stored(
        name,
        {},
        lambda text: journal.decoded(text, strict_json),
        lambda games: journal.encoded(games.values()),
        _changed,
        subject="reviews",
    )


def _changed(games: Journal, change: tuple[Sequence[JournalEntry], Sequence[str]]) -> Journal:
    added, removed = change
    after = {key: entry for key, entry in games.items() if key not in removed}
    after.update({journal.key_of(entry): entry for entry in added})
    return after


_months = Shelf("journal:", _month_named)
# A game that moves to another month stays stored in the old one until the new one has taken it.
# This has the new key by the old one.
_moving: dict[str, str] = {}


def entries() -> Journal:
    return _games_in(_months.keys_in_use())


def find(rows: str, day: str | None = None) -> JournalEntry | None:
    """The entry of these rows as the puzzle of `day`, or without a day their latest."""
    return journal.find(_games_in(_mentioning(rows)).values(), rows, day)


def put(entry: JournalEntry, earlier: JournalEntry | None = None) -> None:
    """Keep the entry in place of `earlier`, or else of whatever the journal has of that game."""
    key = journal.key_of(entry)
    near = _games_in(_mentioning(entry["rows"]) + [_month_of(key)])  # noqa: RUF005 (MicroPython)
    replaced = [earlier] if earlier else journal.replaced_by(entry, near.values())
    gone = [journal.key_of(each) for each in replaced]
    _moving.update({old: key for old, new in _moving.items() if new in gone})
    _moving.update({old: key for old in gone if _month_of(old) != _month_of(key)})
    _moving.pop(key, None)
    _months[_month_of(key)].put(([entry], gone))
    _finish_moves()


def remove(entry: JournalEntry) -> None:
    key = journal.key_of(entry)
    for each in [old for old, new in _moving.items() if new == key] + [key]:
        _erase(each)


def is_saved(entry: JournalEntry) -> bool:
    """Whether the storage has taken its month. If not, it lasts until the tab is closed."""
    return _months[_month_of(entry["day"])].is_saved()


def exported() -> dict[str, object] | None:
    games = entries()
    if any(_months[month].is_newer for month in _months.keys_in_use()):
        raise InputError("it comes from a newer version of Wordpath")
    return journal.data_of(games.values()) if games else None


def take_in(data: object) -> str:
    """Add the games that the journal lacks. Returns a sentence, or "" if there were none."""
    new = journal.lacking(entries(), journal.checked(data))
    by_month: dict[str, list[JournalEntry]] = {}
    for entry in new:
        by_month.setdefault(_month_of(entry["day"]), []).append(entry)
    for month, added in by_month.items():
        _months[month].put((added, ()))
    return journal.import_summary(len(new)) if new else ""


def _month_of(key: str) -> str:
    return key[: len("YYYY-MM")]


def _mentioning(rows: str) -> list[str]:
    return [month for month in _months.keys_in_use() if _months[month].may_hold(f'"{rows}"')]


def _games_in(months: list[str]) -> Journal:
    _finish_moves()
    found: Journal = {}
    for month in months:
        found.update(_months[month].get())
    for old in _moving:
        found.pop(old, None)
    return found


def _finish_moves() -> None:
    for old, new in list(_moving.items()):
        if _months[_month_of(new)].is_saved():
            _erase(old)


def _erase(key: str) -> None:
    _moving.pop(key, None)
    _months[_month_of(key)].put(((), [key]))
