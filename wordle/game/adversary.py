"""The opponent that picks no word, and keeps all it can. Runs on CPython and MicroPython."""

from __future__ import annotations

from wordle.rules import COLOURS, GREEN, YELLOW, pattern_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def generosity(pattern: str) -> tuple[int, int, list[int]]:
    """Of the patterns that keep the most words, the adversary gives the lowest by this."""
    return pattern.count(GREEN), pattern.count(YELLOW), [COLOURS.index(mark) for mark in pattern]


def kept_after(guess: str, words: Sequence[str]) -> list[str]:
    """The words that the adversary keeps. They all give the guess the same colours."""
    buckets: dict[str, list[str]] = {}
    for word in words:
        buckets.setdefault(pattern_of(guess, word), []).append(word)
    return buckets[min(buckets, key=lambda pattern: (-len(buckets[pattern]), generosity(pattern)))]
