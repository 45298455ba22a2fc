"""The format `wordpath-history`: see docs/reference/formats.md."""

import json
import re
from datetime import date
from functools import cache
from typing import Any

from wordle.engine.words.data_files import DATA, words_in
from wordle.engine.words.history import FIRST_DAY, ByClass, History, Odds
from wordle.errors import DataError, InputError
from wordle.rules import checked_word, quoted

FORMAT, VERSION = "wordpath-history", 2
MAX_BYTES = 1_000_000
MAX_WEIGHT = 128
SHIPPED_FILE = DATA / "history.json"


@cache
def shipped() -> History:
    """The history that came with this copy of Wordpath."""
    try:
        return decoded(SHIPPED_FILE.read_bytes(), "data/history.json")
    except OSError as error:
        raise DataError(
            "data/history.json cannot be read: restore it, or reinstall Wordpath."
        ) from error


def encoded(history: History) -> bytes:
    """The file's content: a word a line, so that an update is a small diff."""
    odds, dates = history.odds, dict(history.dated)
    fields = {
        "format": FORMAT,
        "version": VERSION,
        "through": history.through,
        "undated_through": history.undated_through or None,
        "odds": odds
        and {
            "stale_days": odds.stale_days,
            "shares": odds.shares._asdict(),
            "weights": odds.weights._asdict(),
        },
        "dates": dates,
        "also_undated": sorted(history.undated.intersection(dates.values())),
        "words": sorted(history.words),
        **({"withheld": sorted(history.withheld)} if history.withheld else {}),
    }
    return (json.dumps(fields, indent=0) + "\n").encode()


def decoded(content: bytes, name: str) -> History:
    """The history in a file's content. `name` is what an error calls the file."""

    def check(is_sound: bool, fault: str) -> None:
        if not is_sound:
            raise DataError(f"{name} is damaged: {fault}.")

    check(len(content) <= MAX_BYTES, f"it is larger than {MAX_BYTES:,} bytes")
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise DataError(f"{name} is damaged: it is not JSON.") from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise DataError(f"{name} is not a Wordpath history.")
    version = fields.get("version", 0)
    check(type(version) is int and version >= 1, "it has no version")
    if version > VERSION:
        raise DataError(f"{name} comes from a newer Wordpath: upgrade to read it.")
    # Version 1 has only `through` and `words`.
    through, words = fields.get("through", ""), fields.get("words", "")
    undated_through = fields.get("undated_through", through) or ""
    dates, also_undated = fields.get("dates", {}), fields.get("also_undated", [])
    check(_is_day(through), f'"through" is not a date from {FIRST_DAY} on')
    check(undated_through == "" or _is_day(undated_through), '"undated_through" is not a date')
    check(_are_texts(words) and _are_texts(also_undated), '"words" is not a list of words')
    check(
        isinstance(dates, dict) and all(map(_is_day, dates)) and _are_texts(list(dates.values())),
        '"dates" does not map days to words',
    )
    withheld = fields.get("withheld", [])
    check(_are_texts(withheld), '"withheld" is not a list of days')
    unknown = {*words, *also_undated, *dates.values()}.difference(words_in("valid-guesses"))
    check(not unknown, f"{quoted(min(unknown, default=''))} is not a valid guess")
    odds = _odds_in(fields.get("odds"))
    check(bool(odds) or fields.get("odds") is None, '"odds" are not whole')
    undated = frozenset(words).difference(dates.values()).union(also_undated)
    dated = tuple(sorted(dates.items()))
    return History(undated, through, undated_through, dated, odds, frozenset(withheld))


def _odds_in(fields: Any) -> Odds | None:
    try:
        odds = Odds(fields["stale_days"], ByClass(**fields["shares"]), ByClass(**fields["weights"]))
    except (TypeError, KeyError):
        return None
    is_sound = (
        type(odds.stale_days) is int
        and all(type(share) is float and 0 <= share <= 1 for share in odds.shares)
        and all(type(weight) is int and 0 < weight <= MAX_WEIGHT for weight in odds.weights)
    )
    return odds if is_sound else None


def _are_texts(value: object) -> bool:
    return isinstance(value, list) and all(isinstance(word, str) for word in value)


def _is_day(text: object) -> bool:
    if not isinstance(text, str) or not re.fullmatch(r"2\d{3}-\d\d-\d\d", text):
        return False
    try:
        return date.fromisoformat(text) >= FIRST_DAY
    except ValueError:
        return False


def checked_answer(text: str) -> str:
    """The text in lower case, if it is spelled as the Times' answers are."""
    try:
        return checked_word(text)
    except InputError as error:
        limit = " The Times' history has only five letters from A to Z." * text.isalpha()
        raise InputError(error.message + limit) from None
