"""The journal of reviewed games, and its format. See docs/reference/formats.md."""

from __future__ import annotations

import json

from wordle import times_days
from wordle.alphabets import is_letters
from wordle.errors import InputError
from wordle.game.days import is_day
from wordle.game.saves import NewerSaveError, part_in
from wordle.list_names import LISTS
from wordle.rules import COLOURS, MAX_ROWS, is_all_green, quoted
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, NotRequired, TypedDict

    from wordle.rules import Position

    class JournalEntry(TypedDict):
        rows: str  # "slate:-g---,blink:ggggg"
        answer: str | None
        day: str  # the puzzle's, or else that of the first review
        number: int | None  # the Times', if the day is known to be the puzzle's
        list: str
        hard: bool
        skill: int
        luck_score: int
        adviser: int | None  # its guesses on the same puzzle, counted as `guesses` does
        costs: dict[str, float]  # in guesses, by habit
        time: NotRequired[str]  # of the first review, in UTC. It orders the games of one day

    class Reviewed(TypedDict):
        """What the journal reads of a review's report."""

        rows: Position
        answer: str | None
        list: str
        hard: bool
        skill: int
        luck_score: int
        costs: dict[str, float]
        engine: Position | None

    Journal = dict[str, JournalEntry]  # by `key_of`


# Version 2 may hold the same rows under several days, and a reader of version 1 would keep one.
FORMAT, VERSION = "wordpath-journal", 2
EXPORT_KEY = "journal"
MAX_SIZE = 8_000_000  # characters: some 30,000 games


def name_of(rows: Position) -> str:
    return ",".join(guess + ":" + pattern for guess, pattern in rows)


def key_of(entry: JournalEntry) -> str:
    """The day and the rows, which tell a game from every other. Keys sort by day."""
    return entry["day"] + entry["rows"]


def find(entries: Iterable[JournalEntry], rows: str, day: str | None) -> JournalEntry | None:
    """The entry of these rows as the puzzle of `day`, or without a day their latest."""
    same = in_order(entry for entry in entries if entry["rows"] == rows)
    fitting = [entry for entry in same if entry["day"] == day]
    fitting = fitting or [entry for entry in same if day is None or _may_be_of(entry, day)]
    return fitting[-1] if fitting else None


def replaced_by(new: JournalEntry, entries: Iterable[JournalEntry]) -> list[JournalEntry]:
    """The game's earlier entries: its last review, and its words taken for a win by mistake."""
    alike = [entry for entry in entries if _words(entry) == _words(new)]
    earlier = find(alike, new["rows"], new["day"])
    mistaken = [
        one for one in alike if is_won(one) and not is_won(new) and one["day"] == new["day"]
    ]
    return mistaken + ([earlier] if earlier else [])


def lacking(kept: Journal, incoming: Journal) -> list[JournalEntry]:
    """The games that an import adds. One that only one side has dated is not added again."""
    unmatched: dict[str, list[JournalEntry]] = {}
    for key, entry in kept.items():
        if key not in incoming:
            unmatched.setdefault(entry["rows"], []).append(entry)
    new = []
    for key, entry in incoming.items():
        if key not in kept:
            same = unmatched.get(entry["rows"], [])
            twins = [e for e in same if _may_be_of(e, entry["day"]) or _may_be_of(entry, e["day"])]
            if twins:
                same.remove(twins[0])
            else:
                new.append(entry)
    return new


def _may_be_of(entry: JournalEntry, day: str) -> bool:
    """A game without a number has the day of its first review, and may be an earlier puzzle."""
    return entry["number"] is None and day <= entry["day"]


def _words(entry: JournalEntry) -> list[str]:
    return [guess for guess, _ in rows_of(entry)]


def rows_of(entry: JournalEntry) -> Position:
    halves = [row.split(":") for row in entry["rows"].split(",")]
    return tuple((guess, pattern) for guess, pattern in halves)


def is_won(entry: JournalEntry) -> bool:
    return is_all_green(entry["rows"].rpartition(":")[2])


def guesses(entry: JournalEntry) -> int:
    """A lost game counts as one guess more than its rows."""
    return entry["rows"].count(":") + (0 if is_won(entry) else 1)


def checked_day(text: str) -> str:
    if not is_day(text):
        raise InputError(f"{quoted(text)} is not a date: write it as in {times_days.FIRST_DAY}.")
    if text < times_days.FIRST_DAY:
        raise InputError(f"There is no puzzle for {text}: the first is of {times_days.FIRST_DAY}.")
    return text


def dating(given: str | None, known: JournalEntry | None, today: str) -> tuple[str, int | None]:
    """A game's day and number. It keeps those of its first review, and so its figures."""
    if given:
        return given, times_days.number_of(given)
    return (known["day"], known["number"]) if known else (today, None)


def entry_of(report: Reviewed, day: str, number: int | None, time: str) -> JournalEntry:
    """The entry of a finished game."""
    return {
        "day": day,
        "number": number,
        "answer": report["answer"],
        "rows": name_of(report["rows"]),
        "list": report["list"],
        "hard": report["hard"],
        "skill": report["skill"],
        "luck_score": report["luck_score"],
        "adviser": min(len(report["engine"]), MAX_ROWS + 1) if report["engine"] else None,
        "costs": report["costs"],
        "time": time,
    }


def in_order(entries: Iterable[JournalEntry]) -> list[JournalEntry]:
    """The entries, oldest first. Within a day, those without a time come before the others."""
    by_place = {(entry["day"], entry.get("time", ""), entry["rows"]): entry for entry in entries}
    return [by_place[place] for place in sorted(by_place)]


def import_summary(added: int) -> str:
    return f"{counted(added, 'review')} {'was' if added == 1 else 'were'} added to the journal."


def data_of(entries: Iterable[JournalEntry]) -> dict[str, object]:
    games = in_order(entries)
    return {"format": FORMAT, "version": _version_of(games), "games": games}


def _version_of(games: list[JournalEntry]) -> int:
    """The lowest version that holds these games, so that an older release reads all it can."""
    return 1 if len({entry["rows"] for entry in games}) == len(games) else 2


def encoded(entries: Iterable[JournalEntry]) -> str:
    """JSON with a game a line."""
    games = in_order(entries)
    head = '{"format":"' + FORMAT + '","version":' + str(_version_of(games))
    return head + ',"games":[\n' + ",\n".join(json.dumps(entry) for entry in games) + "\n]}\n"


def decoded(text: str, parse: Callable[[str], Any] = json.loads) -> Journal:
    """A journal, or that in an export. An InputError can follow "It cannot be read: "."""
    return checked(part_in(text, EXPORT_KEY, MAX_SIZE, parse))


def checked(data: Any) -> Journal:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("it holds no Wordpath journal")
    version, games = data.get("version"), data.get("games")
    if type(version) is int and version > VERSION:
        raise NewerSaveError("the journal comes from a newer version of Wordpath")
    if version not in (1, VERSION) or not isinstance(games, list):
        raise InputError("the journal's version or games are missing")
    for index, fields in enumerate(games):
        if not _is_entry(fields):
            raise InputError(f"game {index + 1} of the journal is damaged")
    return {key_of(entry): entry for entry in games}


def _is_entry(fields: Any) -> bool:
    try:
        answer, number, adviser = fields["answer"], fields["number"], fields["adviser"]
        return (
            are_rows(fields["rows"])
            and is_day(fields["day"])
            and ("time" not in fields or is_day(fields["time"].partition("T")[0]))
            and (answer is None or is_letters(answer))
            and (number is None or _is_count(number, 10_000_000))
            and (adviser is None or _is_count(adviser, 99))
            and fields["list"] in LISTS
            and type(fields["hard"]) is bool
            and _is_count(fields["skill"], 99)
            and _is_count(fields["luck_score"], 99)
            and all(0 <= cost < 99 for cost in fields["costs"].values())
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return False


def are_rows(text: str) -> bool:
    for row in text.split(","):
        guess, pattern = row.split(":")
        if not is_letters(guess) or len(guess) != len(pattern) or pattern.strip(COLOURS):
            return False
    return True


def _is_count(value: object, most: int) -> bool:
    return type(value) is int and 0 <= value <= most
