"""The colours that a guess can get in a position."""

from collections.abc import Mapping, Sequence
from typing import TypedDict

from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.jobs import Job
from wordle.reading.rows import checked_rows
from wordle.rules import Row, pattern_of
from wordle.text import masked

_WORDS_NAMED = 4


class Outcome(TypedDict):
    pattern: str
    chance: float
    words: int  # how many would be left
    likeliest: list[str]  # the first few of them, with any slur or obscenity masked


def of_guess(setting: Setting, *, rows: Sequence[Row], word: str) -> Job[list[Outcome]]:
    """Every pattern that the word can get after the rows, likeliest first."""
    yield None
    weights = setting.word_list.weights_after(checked_rows(rows, setting))
    return outcomes_among(weights, setting.vocabulary.checked_word(word))


def outcomes_among(weights: Mapping[str, int], guess: str) -> list[Outcome]:
    """`weights` has the words that are left, likeliest first."""
    buckets: dict[str, list[str]] = {}
    for word in weights:
        buckets.setdefault(pattern_of(guess, word), []).append(word)
    total, hidden = sum(weights.values()), set(avoided_among(weights)) - {guess}
    found = [
        Outcome(
            pattern=pattern,
            chance=sum(weights[word] for word in words) / total,
            words=len(words),
            likeliest=[masked(word, hidden) for word in words[:_WORDS_NAMED]],
        )
        for pattern, words in buckets.items()
    ]
    return sorted(found, key=lambda outcome: -outcome["chance"])
