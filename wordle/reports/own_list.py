"""The page's own list, which it keeps as one text in its storage."""

import json
import re
from collections.abc import Iterable, Mapping
from math import inf
from typing import Any, NotRequired, TypedDict

from wordle.alphabets import ALPHABET, MOST_LETTERS
from wordle.engine.words.word_list import WordList, own_words
from wordle.errors import DataError
from wordle.jobs import Job
from wordle.rules import LENGTH, LENGTHS

FORMAT_VERSION = 3
_LONGEST_NAME, _LONGEST_WEIGHT = 80, 20
LONGEST_STORED = 2_000_000  # characters: more than two files of the most words, with weights
_WEIGHTS = re.compile(r"(?:[0-9]++(?:\.[0-9]++)?(?:e[-+][0-9]++)?(?: |\Z))++")
_WEIGHTS_OF_VERSION_2 = re.compile(r"(?:(?:1000|[1-9][0-9]{0,2})(?: |\Z))*+")


class StoredPart(TypedDict):
    name: str
    words: str
    weights: NotRequired[str]  # of the answers, in their order


class Stored(TypedDict):
    length: int
    alphabet: str | None  # its letters, if one was chosen
    answers: StoredPart
    guesses: NotRequired[StoredPart]


class Part(StoredPart):
    count: int


class Contents(TypedDict):
    length: int
    alphabet: str | None
    answers: Part
    guesses: Part | None


class File(TypedDict):
    name: str
    text: str


def contents(*, stored: str) -> Job[Contents]:
    yield None
    kept = decoded(stored)
    return {
        "length": kept["length"],
        "alphabet": kept["alphabet"],
        "answers": _counted(kept["answers"]),
        "guesses": _counted(kept["guesses"]) if "guesses" in kept else None,
    }


def as_file(*, stored: str) -> Job[File]:
    """A file that gives the same list when it is chosen again, with its alphabet and weights."""
    yield None
    kept = decoded(stored)
    weights, is_weighted = weights_of(kept["answers"]), "weights" in kept["answers"]
    if "guesses" in kept:
        records = [{"word": word, "weight": weight} for word, weight in weights.items()]
        lists = {"answers": records if is_weighted else list(weights), "guesses": _guesses(kept)}
        text = json.dumps(lists, indent=1, ensure_ascii=False)
        return {"name": "wordpath-list.json", "text": text + "\n"}
    if is_weighted:
        lines = "".join(f"{word},{weight}\n" for word, weight in weights.items())
        return {"name": "wordpath-list.csv", "text": "word,weight\n" + lines}
    return {"name": "wordpath-list.txt", "text": "\n".join(weights) + "\n"}


def word_list_of(stored: str) -> WordList:
    kept = decoded(stored)
    return own_words(weights_of(kept["answers"]), _guesses(kept), kept["alphabet"])


def part_of(
    name: str, words: Iterable[str], weights: Mapping[str, float] | None = None
) -> StoredPart:
    ordered = sorted(set(words))
    part: StoredPart = {"name": name[:_LONGEST_NAME], "words": " ".join(ordered)}
    if weights:
        part["weights"] = " ".join(f"{weights[word]:.12g}" for word in ordered)
    return part


def weights_of(part: StoredPart) -> dict[str, float]:
    words = part["words"].split()
    if "weights" not in part:
        return dict.fromkeys(words, 1)
    numbers = (int(text) if text.isdecimal() else float(text) for text in part["weights"].split())
    return dict(zip(words, numbers, strict=True))


def encoded(kept: Stored) -> str:
    """In the lowest version that holds it, so that a tab of an older release reads all it can."""
    fits_version_2 = _WEIGHTS_OF_VERSION_2.fullmatch(kept["answers"].get("weights", ""))
    version = 2 if fits_version_2 else FORMAT_VERSION
    return json.dumps({**kept, "version": version}, ensure_ascii=False)


def decoded(stored: str) -> Stored:
    """Version 1 has no length, alphabet or weights, and version 2 only whole weights to 1,000."""
    try:
        value = json.loads(stored) if len(stored) <= LONGEST_STORED else None
    except (ValueError, RecursionError):
        value = None
    fields = value if isinstance(value, dict) else {}
    version = fields.get("version")
    if isinstance(version, int) and version > FORMAT_VERSION:
        raise DataError("Your own word list was saved by a newer Wordpath. Reload the page.")
    length, alphabet = fields.get("length", LENGTH), fields.get("alphabet")
    parts = [fields.get("answers"), *([fields["guesses"]] if "guesses" in fields else [])]
    if not (
        version in (1, 2, FORMAT_VERSION)
        and type(length) is int
        and length in LENGTHS
        and (alphabet is None or _is_alphabet(alphabet))
        and all(_is_part(part, length, alphabet or ALPHABET) for part in parts)
    ):
        raise DataError("Your own word list is damaged in this browser. Choose its file again.")
    kept: Stored = {"length": length, "alphabet": alphabet, "answers": _known(fields["answers"])}
    if "guesses" in fields:
        kept["guesses"] = _known(fields["guesses"])
    return kept


def _counted(part: StoredPart) -> Part:
    return {**part, "count": part["words"].count(" ") + 1}


def _guesses(kept: Stored) -> list[str]:
    return kept["guesses"]["words"].split() if "guesses" in kept else []


def _known(fields: dict[str, Any]) -> StoredPart:
    part: StoredPart = {"name": fields["name"], "words": fields["words"]}
    if "weights" in fields:
        part["weights"] = fields["weights"]
    return part


def _is_alphabet(letters: object) -> bool:
    is_letters = isinstance(letters, str) and letters.isalpha() and letters == letters.lower()
    return is_letters and len(str(letters)) == len(set(str(letters))) <= MOST_LETTERS


def _is_part(part: object, length: int, alphabet: str) -> bool:
    if not isinstance(part, dict) or not isinstance(part.get("name"), str):
        return False
    words, word = part.get("words"), f"[{alphabet}]{{{length}}}"
    if not (isinstance(words, str) and re.fullmatch(f"{word}(?: {word})*+", words)):
        return False
    weights = part.get("weights", "1 " * len(words.split()))
    is_numbers = isinstance(weights, str) and bool(_WEIGHTS.fullmatch(weights))
    numbers = weights.split() if is_numbers else []
    in_range = all(len(text) <= _LONGEST_WEIGHT and 0 < float(text) < inf for text in numbers)
    return in_range and len(numbers) == len(words.split())
