"""Letter counts, coverage and breakdowns of any set of words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypedDict

from wordle.engine.words.familiarity import without_avoided
from wordle.engine.words.vocabulary import Vocabulary
from wordle.rules import GREY, pattern_of

_NEAREST_SHOWN = 8


def letter_counts(words: Iterable[str], alphabet: str) -> dict[str, int]:
    """How often each letter occurs, commonest first. ESSAY counts twice for S."""
    letters = "".join(words)
    counts = {letter: letters.count(letter) for letter in alphabet}
    return dict(sorted(counts.items(), key=lambda item: -item[1]))


def words_containing(words: Iterable[str]) -> Counter[str]:
    return Counter(letter for word in words for letter in set(word))


def counts_by_place(words: Sequence[str], alphabet: str) -> dict[str, list[int]]:
    letters, length = "".join(words), len(words[0])
    places = [letters[place::length] for place in range(length)]
    return {letter: [place.count(letter) for place in places] for letter in alphabet}


class LetterGroup(TypedDict):
    letters: str
    words: list[str]  # that use each of the letters
    with_repeats: list[str]  # that use no other letter, but one of these twice
    nearest: list[str]  # if no word uses all: some of those that use the most


def letter_groups(counts: dict[str, int], vocabulary: Vocabulary) -> list[LetterGroup]:
    """A word's worth of the commonest letters, then of the next, and so on, with their words."""
    occurring = "".join(letter for letter, count in counts.items() if count)
    guesses, length = without_avoided(vocabulary.words), vocabulary.length
    groups = []
    for start in range(0, len(occurring), length):
        letters = occurring[start : start + length]
        group = set(letters)
        used = [len(group.intersection(word)) for word in guesses]
        made = [word for word in guesses if not word.strip(letters)]
        whole = [word for word in made if len(set(word)) == length]
        most = max(used, default=0)
        nearest = [] if whole else [w for w, n in zip(guesses, used, strict=True) if n == most > 0]
        repeats = [word for word in made if word not in whole]
        groups.append(
            LetterGroup(
                letters=letters, words=whole, with_repeats=repeats, nearest=nearest[:_NEAREST_SHOWN]
            )
        )
    return groups


def uncovered(words: Iterable[str], guesses: Iterable[str]) -> list[str]:
    """The words that share no letter with any of the guesses."""
    return list(filter(set("".join(guesses)).isdisjoint, words))


def buckets(words: Iterable[str], guesses: Sequence[str]) -> dict[tuple[str, ...], list[str]]:
    """The words by the patterns that the guesses get, largest bucket first."""
    found: dict[tuple[str, ...], list[str]] = {}
    for word in words:
        found.setdefault(tuple([pattern_of(guess, word) for guess in guesses]), []).append(word)
    return dict(sorted(found.items(), key=lambda item: (-len(item[1]), item[0])))


def matched_letters(guess: str, pattern: str) -> str:
    """The guess's distinct letters that the answer holds, in the guess's order."""
    shown = {letter for letter, colour in zip(guess, pattern, strict=True) if colour != GREY}
    return "".join(letter for letter in dict.fromkeys(guess) if letter in shown)
