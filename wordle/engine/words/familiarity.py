"""How well known a word is, and which words are better left unsaid."""

from collections.abc import Iterable
from functools import cache

from wordle.engine.words.data_files import words_in
from wordle.text import rot13

UNKNOWN_LEVEL = 100  # SCOWL's levels run from 10 (everyday) to 95 (obscure)
EVERYDAY_LEVEL = 50


@cache
def levels() -> dict[str, int]:
    fields = words_in("familiarity")
    return dict(zip(fields[::2], map(int, fields[1::2]), strict=True))


@cache
def inflected() -> frozenset[str]:
    """Regular plurals and past tenses, which the Times all but never sets."""
    return frozenset(words_in("inflected"))


@cache
def avoided() -> frozenset[str]:
    """Slurs: accepted when typed, but not suggested while another word serves."""
    return frozenset(map(rot13, words_in("avoided.rot13")))


def level_of(word: str) -> int:
    """Lower is more familiar. A slur comes after every other word."""
    return UNKNOWN_LEVEL + 1 if word in avoided() else levels().get(word, UNKNOWN_LEVEL)


def is_everyday(word: str) -> bool:
    return level_of(word) <= EVERYDAY_LEVEL


def without_slurs(words: Iterable[str]) -> list[str]:
    slurs = avoided()
    return [word for word in words if word not in slurs]


def most_familiar_first(words: Iterable[str]) -> list[str]:
    level = levels() | dict.fromkeys(avoided(), UNKNOWN_LEVEL + 1)
    return sorted(sorted(words), key=lambda word: level.get(word, UNKNOWN_LEVEL))


def rare_weight(word: str) -> int:
    """How likely an unlisted word is as the answer: inflections least, then by SCOWL level."""
    if word in inflected() or word in avoided():
        return 1
    level = levels().get(word, UNKNOWN_LEVEL)
    return 16 if level <= EVERYDAY_LEVEL else 8 if level <= 70 else 4 if level <= 80 else 2
