"""The page's own list, which it keeps as one text in its storage."""

import json
import re
from collections.abc import Iterable
from typing import TypedDict

from wordle.engine.words.word_list import WordList, equally_likely
from wordle.errors import DataError
from wordle.jobs import Job
from wordle.list_names import OWN

FORMAT_VERSION = 1
_PARTS = ("answers", "guesses")
_LONGEST_NAME = 80
LONGEST_STORED = 500_000  # characters: twice what two files of the most words come to


class StoredPart(TypedDict):
    name: str
    words: str


class Part(StoredPart):
    count: int


class Contents(TypedDict):
    answers: Part
    guesses: Part | None


class File(TypedDict):
    name: str
    text: str


def contents(*, stored: str) -> Job[Contents]:
    yield None
    parts = {
        kind: Part(**part, count=part["words"].count(" ") + 1)
        for kind, part in decoded(stored).items()
    }
    return {"answers": parts["answers"], "guesses": parts.get("guesses")}


def as_file(*, stored: str) -> Job[File]:
    """A file that gives the same list when it is chosen again."""
    yield None
    words = _words_in(stored)
    if "guesses" in words:
        return {"name": "wordpath-list.json", "text": json.dumps(words, indent=1) + "\n"}
    return {"name": "wordpath-list.txt", "text": "\n".join(words["answers"]) + "\n"}


def word_list_of(stored: str) -> WordList:
    words = _words_in(stored)
    return equally_likely(OWN, words["answers"], words.get("guesses", ()))


def part_of(name: str, words: Iterable[str]) -> StoredPart:
    return {"name": name[:_LONGEST_NAME], "words": " ".join(sorted(set(words)))}


def encoded(parts: dict[str, StoredPart]) -> str:
    return json.dumps({**parts, "version": FORMAT_VERSION})


def decoded(stored: str) -> dict[str, StoredPart]:
    try:
        value = json.loads(stored) if len(stored) <= LONGEST_STORED else None
    except (ValueError, RecursionError):
        value = None
    kept = value if isinstance(value, dict) else {}
    version = kept.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise DataError("Your own word list was saved by a newer Wordpath. Reload the page.")
    parts = {kind: kept[kind] for kind in _PARTS if kind in kept}
    if (
        version != FORMAT_VERSION
        or "answers" not in parts
        or not all(map(_is_part, parts.values()))
    ):
        raise DataError("Your own word list is damaged in this browser. Choose its file again.")
    return {kind: {"name": part["name"], "words": part["words"]} for kind, part in parts.items()}


def _words_in(stored: str) -> dict[str, list[str]]:
    return {kind: part["words"].split() for kind, part in decoded(stored).items()}


def _is_part(part: object) -> bool:
    if not isinstance(part, dict) or not isinstance(part.get("name"), str):
        return False
    words = part.get("words")
    return isinstance(words, str) and bool(re.fullmatch("[a-z]{5}( [a-z]{5})*", words))
