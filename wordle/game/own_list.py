"""The stored form of the player's own word list, which the page and the engine both read."""

from __future__ import annotations

import json

from wordle.alphabets import ALPHABET, MOST_LETTERS
from wordle.errors import DataError
from wordle.rules import LENGTH, LENGTHS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Mapping
    from typing import Any, NotRequired, TypedDict

    class StoredWords(TypedDict):
        name: str  # of the file that they came from
        words: str  # in alphabetical order, with a space between them
        weights: NotRequired[str]  # of the answers, in their order

    class StoredList(TypedDict):
        length: int
        alphabet: str | None  # its letters, if one was chosen
        answers: StoredWords
        guesses: NotRequired[StoredWords]


FORMAT_VERSION = 3
# A download says this of itself, so that choosing it again needs no question about its alphabet.
FILE_FORMAT, FILE_VERSION = "wordpath-list", 1
LONGEST_STORED = 2_000_000  # characters: more than two files of the most words, with weights
_LONGEST_NAME, _LONGEST_WEIGHT, _MOST_IN_VERSION_2 = 80, 20, 1000
_FIRST_OTHER_LETTER = "\xaa"


def part_of(
    name: str, words: Iterable[str], weights: Mapping[str, float] | None = None
) -> StoredWords:
    ordered = sorted(set(words))
    part: StoredWords = {"name": name[:_LONGEST_NAME], "words": " ".join(ordered)}
    if weights:
        part["weights"] = " ".join(f"{weights[word]:.12g}" for word in ordered)
    return part


def weights_of(part: StoredWords) -> dict[str, float]:
    words = part["words"].split()
    if "weights" not in part:
        return dict.fromkeys(words, 1)
    numbers = [int(text) if text.isdigit() else float(text) for text in part["weights"].split()]
    return {word: numbers[index] for index, word in enumerate(words)}


def guesses_of(kept: StoredList) -> list[str]:
    """The valid guesses that the list has besides its answers."""
    return kept["guesses"]["words"].split() if "guesses" in kept else []


def encoded(kept: StoredList) -> str:
    """The list in the lowest version that holds it, so that an older release reads all it can."""
    weights = kept["answers"].get("weights", "").split()
    fits_version_2 = all(text.isdigit() and int(text) <= _MOST_IN_VERSION_2 for text in weights)
    version = 2 if fits_version_2 else FORMAT_VERSION
    return json.dumps(dict(kept, version=version), ensure_ascii=False)


def decoded(stored: str) -> StoredList:
    """Version 1 has no length, alphabet or weights, and version 2 only whole weights to 1,000."""
    try:
        value = json.loads(stored) if len(stored) <= LONGEST_STORED else None
    except (ValueError, RuntimeError):  # the second is too deep a nesting
        value = None
    fields = value if isinstance(value, dict) else {}
    version = fields.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise DataError("Your own word list was saved by a newer Wordpath. Reload the page.")
    length, alphabet = fields.get("length", LENGTH), fields.get("alphabet")
    parts = [fields.get("answers")] + ([fields["guesses"]] if "guesses" in fields else [])
    if not (
        version in (1, 2, FORMAT_VERSION)
        and type(length) is int
        and length in LENGTHS
        and (alphabet is None or is_alphabet(alphabet))
        and all(_is_part(part, length, alphabet or ALPHABET) for part in parts)
    ):
        raise DataError("Your own word list is damaged in this browser. Choose its file again.")
    kept: StoredList = {"length": length, "alphabet": alphabet, "answers": _known(parts[0])}
    if "guesses" in fields:
        kept["guesses"] = _known(parts[1])
    return kept


def could_be_letters(text: str) -> bool:
    """Whether someone's own list could have these small letters."""
    return all(sign in ALPHABET or sign >= _FIRST_OTHER_LETTER for sign in text)


def is_alphabet(letters: object) -> bool:
    if not (isinstance(letters, str) and 0 < len(set(letters)) == len(letters) <= MOST_LETTERS):
        return False
    return could_be_letters(letters)


def _known(fields: Any) -> StoredWords:
    part: StoredWords = {"name": fields["name"], "words": fields["words"]}
    if "weights" in fields:
        part["weights"] = fields["weights"]
    return part


def _is_part(part: object, length: int, alphabet: str) -> bool:
    if not (isinstance(part, dict) and isinstance(part.get("name"), str)):
        return False
    text, weights = part.get("words"), part.get("weights")
    # Whole-string methods, since a loop over every letter would slow the page's start.
    if not (isinstance(text, str) and set(text) <= set(alphabet + " ")):
        return False
    words = text.split(" ")
    if set(map(len, words)) != {length}:
        return False
    return weights is None or (isinstance(weights, str) and _are_weights(weights, len(words)))


def _are_weights(text: str, count: int) -> bool:
    numbers = text.split()
    if len(numbers) != count or not set(text) <= set("0123456789.e+- "):
        return False
    try:
        return all(len(n) <= _LONGEST_WEIGHT and 0 < float(n) < float("inf") for n in set(numbers))
    except ValueError:
        return False
