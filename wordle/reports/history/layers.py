"""Additions to a history, as layers that can be taken off again."""

import json
import re
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from wordle.engine.words.history import History
from wordle.engine.words.history_file import MAX_BYTES, decoded, encoded, shipped
from wordle.errors import DataError
from wordle.jobs import Job
from wordle.reports.history.answers import is_valid_answer
from wordle.times_days import FIRST_DAY, day_of, number_of

NOTHING = History(frozenset(), FIRST_DAY)
MAX_RECORD_BYTES = 3 * MAX_BYTES
_RECORD = {"format": "wordpath-history-undo", "version": 1}


class Layered(NamedTuple):
    history: History
    damaged: list[str]  # the names of the entries that were passed over


def layered(entries: Mapping[str, str], served: bytes | None = None) -> Layered:
    """The page's history: the site's, the user's from `wordle serve`, then its stored entries.

    An entry is "import-N" with a history file's text, or "day-YYYY-MM-DD" with a word.
    """
    history = shipped().overlaid(decoded(served, "Your history")) if served else shipped()
    recorded, damaged = {}, []
    for name, text in sorted(entries.items()):
        kind, _, day = name.partition("-")
        if kind == "day" and _is_puzzle_day(day) and is_valid_answer(text):
            recorded[day] = text
            continue
        try:
            history = history.overlaid(replace(decoded(text.encode(), name), odds=None))
        except DataError:
            damaged.append(name)
    return Layered(history.overlaid(NOTHING.with_days(recorded)), damaged)


def damaged_entries(entries: Mapping[str, str]) -> Job[list[str]]:
    yield None
    return layered(entries).damaged


def taken_back(history: History, before: History, after: History) -> History:
    """The history without what came between `before` and `after`. Later additions stay."""
    if history == after:
        return before
    added_days = set(after.dated).difference(before.dated)
    undated = history.undated - (after.undated - before.undated)
    kept = dict(entry for entry in history.dated if entry not in added_days)
    return replace(before, undated=undated).with_days(kept)


def undo_record(before: History, after: History) -> bytes:
    """What `taken_back` needs to undo an import, as a file's content."""
    sides = {"before": json.loads(encoded(before)), "after": json.loads(encoded(after))}
    return json.dumps({**_RECORD, **sides}).encode()


def undo_record_in(content: bytes, name: str) -> tuple[History, History]:
    try:
        fields = json.loads(content)
        if any(fields[key] != value for key, value in _RECORD.items()):
            raise DataError(f"{name} is not a record of an import that this Wordpath can read.")
        before, after = (json.dumps(fields[side]).encode() for side in ("before", "after"))
    except (ValueError, TypeError, KeyError, RecursionError) as error:
        raise DataError(f"{name} is damaged, so the last import cannot be undone.") from error
    return decoded(before, name), decoded(after, name)


def _is_puzzle_day(day: str) -> bool:
    is_shaped = re.fullmatch(r"2\d{3}-\d\d-\d\d", day)
    return bool(is_shaped) and day >= FIRST_DAY and day_of(number_of(day)) == day
