"""How well known a word is, and which words are better left unsaid."""

from collections.abc import Iterable
from functools import cache
from itertools import compress, filterfalse

from wordle.engine.words.data_files import words_in
from wordle.list_names import english_list
from wordle.rules import LENGTH, LENGTHS
from wordle.text import rot13

UNKNOWN_LEVEL = 100  # SCOWL's levels run from 10 (everyday) to 95 (obscure)
EVERYDAY_LEVEL = 50


@cache
def levels(length: int) -> dict[str, int]:
    """Of the English words of one length. At any but five, they are that list's valid guesses."""
    fields, step = (words_in("familiarity"), 2) if length == LENGTH else (_table(length), 3)
    return dict(zip(fields[::step], map(int, fields[1::step]), strict=True))


@cache
def inflected(length: int) -> frozenset[str]:
    """Regular plurals and past tenses, which the Times all but never sets."""
    if length == LENGTH:
        return frozenset(words_in("inflected"))
    return frozenset(compress(_table(length)[::3], map("i".__eq__, _table(length)[2::3])))


def _table(length: int) -> tuple[str, ...]:
    """A word, its level, and "i" if it is inflected or else "-"; and so on."""
    return words_in(f"{english_list(length)}-guesses") if length in LENGTHS else ()


@cache
def avoided() -> frozenset[str]:
    """Slurs and obscenities: accepted when typed, but not suggested while another word serves."""
    return frozenset(map(rot13, words_in("avoided.rot13") + words_in("avoided-other.rot13")))


@cache
def slurs() -> frozenset[str]:
    """The worst of the avoided words, which rank below all others.

    They are a list apart because the words' order and odds, and so every built file, rest on it.
    """
    return frozenset(map(rot13, words_in("slurs.rot13")))


def level_of(word: str) -> int:
    """Lower is more familiar. A slur comes after every other word."""
    return UNKNOWN_LEVEL + 1 if word in slurs() else levels(len(word)).get(word, UNKNOWN_LEVEL)


def is_everyday(word: str) -> bool:
    return level_of(word) <= EVERYDAY_LEVEL and word not in avoided()


def without_avoided(words: Iterable[str]) -> list[str]:
    return list(filterfalse(avoided().__contains__, words))


def avoided_among(words: Iterable[str]) -> list[str]:
    """The words that a list masks until they are asked for, in alphabetical order."""
    return sorted(avoided().intersection(words))


def most_familiar_first(words: Iterable[str]) -> list[str]:
    """The words are of one length."""
    ordered = sorted(words)
    known = levels(len(ordered[0])) if ordered else {}
    level = known | dict.fromkeys(slurs(), UNKNOWN_LEVEL + 1)
    return sorted(ordered, key=lambda word: level.get(word, UNKNOWN_LEVEL))


def rare_weight(word: str) -> int:
    """How likely an unlisted word is as the answer: inflections least, then by SCOWL level."""
    if word in inflected(len(word)) or word in avoided():
        return 1
    level = levels(len(word)).get(word, UNKNOWN_LEVEL)
    return 16 if level <= EVERYDAY_LEVEL else 8 if level <= 70 else 4 if level <= 80 else 2
