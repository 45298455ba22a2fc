"""A user's words and weights, once they are out of their file: the limits, and the rounding."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from math import isfinite

from wordle.alphabets import ALPHABET, folded
from wordle.engine.words.word_list import MAX_WEIGHT, WordList, own_words, rounded
from wordle.errors import InputError
from wordle.reading.files import languages
from wordle.rules import LENGTH, LENGTHS, LONGEST_TYPED, checked_word, quoted
from wordle.text import counted, spelled

ROUNDING = (
    f"The weights of the words left are scaled so that the largest is {MAX_WEIGHT:,}, and rounded "
    'to whole numbers of at least 1. "Proven" is for the rounded weights.'
)


def most_words(length: int) -> int:
    return 20_000 if length <= LENGTH else 40_000


def check_count(words: int, length: int, holder: str = "file") -> None:
    if words > (most := most_words(length)):
        raise InputError(f"The {holder} holds more than {most:,} {spelled(length)}-letter words.")


def check_length(length: int) -> None:
    if length not in LENGTHS:
        span = f"{LENGTHS[0]} to {LENGTHS[-1]}"
        raise InputError(f"A word has {span} letters, not {length}.", field="length")


def whole_weights(weights: Mapping[str, float]) -> tuple[dict[str, int], str]:
    """Weights that the search can take, and a note if they are not the given ones."""
    if not isfinite(max(weights.values())):
        raise InputError("The weights are too large to add up.")
    whole = rounded(weights)
    return whole, "" if whole == weights else ROUNDING


def checked_list(
    answers: Iterable[str],
    guesses: Iterable[str],
    weights: Mapping[str, float] | Iterable[float] | None,
    alphabet: str | None,
) -> WordList:
    """The list of a program's own words. Nothing is skipped: a fault is refused."""
    given, further = list(answers), list(guesses)
    if not given:
        raise InputError("A word list needs at least one answer.")
    for text in (*given, *further):
        if not isinstance(text, str) or len(text) > LONGEST_TYPED:
            raise InputError(f"{quoted(str(text))} is no word.")
    letters = None if alphabet is None else languages.alphabet_named(alphabet)
    if letters == languages.AUTO:
        letters = languages.letters_in([*given, *further])
    length = len(folded(given[0], letters or ALPHABET))
    check_length(length)

    def checked(text: str) -> str:
        return checked_word(folded(text, letters) if letters else text, length, letters or ALPHABET)

    words, valid = list(map(checked, given)), set(map(checked, further))
    check_count(max(len(set(words)), len(valid)), length, "list")
    if weights is None:
        return own_words(dict.fromkeys(words, 1), valid, letters)
    summed: dict[str, float] = defaultdict(float)
    for word, weight in zip(words, _beside(given, weights), strict=True):
        summed[word] += weight
    _, note = whole_weights(summed)
    return own_words(summed, valid, letters, note)


def _beside(answers: list[str], weights: Mapping[str, float] | Iterable[float]) -> list[float]:
    found = list(map(weights.get, answers) if isinstance(weights, Mapping) else weights)
    if len(found) != len(answers):
        raise InputError(
            f"There are {counted(len(answers), 'answer')}, but {counted(len(found), 'weight')}."
        )
    numbers = []
    for word, weight in zip(answers, found, strict=True):
        if weight is None:
            raise InputError(f"{quoted(word)} has no weight.")
        if not (hasattr(weight, "__float__") and 0 < weight < 1e300):
            raise InputError(f"The weight of {quoted(word)} must be a number above zero.")
        numbers.append(float(weight))
    if isinstance(weights, Mapping):  # a word that is given twice still has its one weight
        unused = dict(zip(answers, numbers, strict=True))
        return [unused.pop(word, 0) for word in answers]
    return numbers
