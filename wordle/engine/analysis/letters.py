"""Letter counts, coverage and breakdowns of any set of words."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from wordle.engine.words.familiarity import avoided
from wordle.rules import ALPHABET, GREY, LENGTH, pattern_of

_NEAREST_SHOWN = 8


def letter_counts(words: Iterable[str]) -> dict[str, int]:
    """How often each letter occurs, commonest first. ESSAY counts twice for S."""
    letters = "".join(words)
    counts = {letter: letters.count(letter) for letter in ALPHABET}
    return dict(sorted(counts.items(), key=lambda item: -item[1]))


def words_containing(words: Iterable[str]) -> Counter[str]:
    return Counter(letter for word in words for letter in set(word))


def counts_by_place(words: Iterable[str]) -> dict[str, list[int]]:
    letters = "".join(words)
    places = [letters[place::LENGTH] for place in range(LENGTH)]
    return {letter: [place.count(letter) for place in places] for letter in ALPHABET}


@dataclass(frozen=True)
class LetterGroup:
    letters: str
    words: list[str]  # that use each of five letters
    with_repeats: list[str]  # that use no other letter, but one of these twice
    nearest: list[str]  # if no word uses all: some of those that use the most


def letter_groups(counts: dict[str, int], guesses: Sequence[str]) -> list[LetterGroup]:
    """The commonest five letters, the next five and so on, with the words that they make."""
    occurring = "".join(letter for letter, count in counts.items() if count)
    polite = [guess for guess in guesses if guess not in avoided()]
    groups = []
    for start in range(0, len(occurring), LENGTH):
        letters = occurring[start : start + LENGTH]
        group = set(letters)
        used = [len(group.intersection(word)) for word in polite]
        made = [word for word in polite if not word.strip(letters)]
        whole = [word for word in made if len(set(word)) == LENGTH]
        most = max(used, default=0)
        nearest = [] if whole else [w for w, n in zip(polite, used, strict=True) if n == most > 0]
        repeats = [word for word in made if word not in whole]
        groups.append(LetterGroup(letters, whole, repeats, nearest[:_NEAREST_SHOWN]))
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
