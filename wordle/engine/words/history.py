"""The Times' past answers, and the format of data/history.json."""

import json
import re
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date
from functools import cache

from wordle.engine.words.data_files import DATA, words_in
from wordle.errors import DataError
from wordle.rules import quoted

FORMAT, VERSION = "wordpath-history", 1
MAX_BYTES = 1_000_000
FIRST_DAY = date(2021, 6, 19)  # puzzle number 0
SHIPPED_FILE = DATA / "history.json"


@dataclass(frozen=True)
class History:
    """Words that have been answers. No day is missing up to `through`, an ISO date."""

    words: frozenset[str]
    through: str

    def extended(self, words: Iterable[str], through: str = "") -> "History":
        return History(self.words.union(words), max(self.through, through))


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
    fields = {"format": FORMAT, "version": VERSION, "through": history.through}
    return (json.dumps({**fields, "words": sorted(history.words)}, indent=0) + "\n").encode()


def decoded(content: bytes, name: str) -> History:
    """The history in a file's content. `name` is what an error calls the file."""

    def damaged(reason: str) -> DataError:
        return DataError(f"{name} is damaged: {reason}.")

    if len(content) > MAX_BYTES:
        raise damaged(f"it is larger than {MAX_BYTES:,} bytes")
    try:
        fields = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise damaged("it is not JSON") from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise DataError(f"{name} is not a Wordpath history.")
    version, through, words = (fields.get(key) for key in ("version", "through", "words"))
    if type(version) is not int or version < 1:
        raise damaged("it has no version")
    if version > VERSION:
        raise DataError(f"{name} comes from a newer Wordpath: upgrade to read it.")
    if not isinstance(through, str) or not _is_iso_date(through):
        raise damaged('"through" is not a date from 2021-06-19 on')
    if not isinstance(words, list) or not all(isinstance(word, str) for word in words):
        raise damaged('"words" is not a list of words')
    if unknown := set(words).difference(words_in("valid-guesses")):
        raise damaged(f"{quoted(min(unknown))} is not a valid guess")
    return History(frozenset(words), through)


def _is_iso_date(text: str) -> bool:
    try:
        return (
            bool(re.fullmatch(r"\d{4}-\d\d-\d\d", text)) and date.fromisoformat(text) >= FIRST_DAY
        )
    except ValueError:
        return False
