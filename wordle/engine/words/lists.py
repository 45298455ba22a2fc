"""Word lists: which words may be guessed, which may be the answer, and how likely each is."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, cached_property, lru_cache

from wordle.engine.words import familiarity, history
from wordle.engine.words.data_files import digest, words_in
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.history import History
from wordle.engine.words.matrix import Matrix, built_matrix
from wordle.engine.words.traits import traits_of, traits_shown, yellow_after_grey
from wordle.errors import InputError
from wordle.rules import Row, quoted

NAMES = ("today", "likely", "original", "dictionary")
DEFAULT = "today"
OWN = "own"

# The weights of `today`: see docs/real-puzzle.md.
UNUSED_ORIGINAL, UNUSED_LIKELY, UNLIKELY = 16, 4, 1


class Vocabulary:
    """The valid guesses of a list, most familiar first. A word's number is its place here."""

    def __init__(self, words: Iterable[str], matrix: Callable[[], Matrix] | None = None) -> None:
        self.words = familiarity.most_familiar_first(set(words))
        self.number = {word: number for number, word in enumerate(self.words)}
        self._load_matrix = matrix or (lambda: Matrix(self.words))

    @cached_property
    def matrix(self) -> Matrix:
        return self._load_matrix()

    @cached_property
    def traits(self) -> list[int]:
        return list(map(traits_of, self.words))

    @cached_property
    def table(self) -> GuessTable:
        return GuessTable(self, range(len(self.words)))

    def fitting(self, rows: Sequence[Row]) -> list[str]:
        """Every valid word that would have given these rows, most familiar first."""
        return self.table.words_in(self.fitting_mask(rows))

    def fitting_mask(self, rows: Sequence[Row]) -> int:
        table = self.table
        mask = table.everything
        for row in rows:
            if yellow_after_grey(row) is not None:
                return 0
            shown = traits_shown(row)
            mask &= table.holding(shown) & table.lacking(traits_of(row[0]) & ~shown)
        return mask


class WordList:
    """Possible answers with their whole-number weights, and the guesses that are accepted."""

    def __init__(self, name: str, weights: Mapping[str, int], vocabulary: Vocabulary) -> None:
        self.name = name
        self.weights = weights
        self.vocabulary = vocabulary
        self.answers = self.likeliest_first(weights)

    def accepts(self, word: str) -> bool:
        return word in self.vocabulary.number

    def likeliest_first(self, answers: Iterable[str]) -> list[str]:
        by_familiarity = sorted(answers, key=self.vocabulary.number.__getitem__)
        return sorted(by_familiarity, key=self.weights.__getitem__, reverse=True)

    def candidates(self, rows: Sequence[Row]) -> list[str]:
        """The listed answers that fit the rows, likeliest first."""
        if not rows:
            return list(self.answers)
        return self.likeliest_first(w for w in self.vocabulary.fitting(rows) if w in self.weights)

    def rare(self, rows: Sequence[Row]) -> list[str]:
        """The valid words that fit the rows but are no listed answer, likeliest first."""
        words = [word for word in self.vocabulary.fitting(rows) if word not in self.weights]
        return sorted(words, key=familiarity.rare_weight, reverse=True)

    def with_answer(self, word: str) -> "WordList":
        """This list, with the word as one more answer of the lowest weight if it is not one yet."""
        if word in self.weights:
            return self
        known = self.accepts(word)
        vocabulary = self.vocabulary if known else Vocabulary([*self.vocabulary.words, word])
        return WordList(self.name, {**self.weights, word: min(self.weights.values())}, vocabulary)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything does that a stored strategy depends on."""
        return digest([*self.vocabulary.words, *(f"{w}={self.weights[w]}" for w in self.answers)])


def equally_likely(name: str, answers: Iterable[str], guesses: Iterable[str] = ()) -> WordList:
    """A list of equal weights. Every answer is an accepted guess."""
    weights = dict.fromkeys(answers, 1)
    return WordList(name, weights, Vocabulary([*weights, *guesses]))


@cache
def named(name: str) -> WordList:
    """One of the lists that Wordpath ships."""
    if name == "today":
        return today(history.shipped())
    if name == "likely":
        return WordList(name, dict.fromkeys(words_in("likely-answers"), 1), _valid_guesses())
    if name == "original":
        vocabulary = Vocabulary(words_in("original-guesses"), built_matrix)
        return WordList(name, dict.fromkeys(words_in("original-answers"), 1), vocabulary)
    if name == "dictionary":
        return equally_likely(name, words_in("dictionary"))
    raise InputError(f"There is no list {quoted(name)}. Choose from {', '.join(NAMES)}.")


@lru_cache(maxsize=2)
def today(past: History) -> WordList:
    """The real puzzle's answers. Past ones are unlikely but never ruled out, since they recur."""
    vocabulary = _valid_guesses()
    original, likely = set(words_in("original-answers")), set(words_in("likely-answers"))
    weights = dict.fromkeys(original | likely | (past.words & vocabulary.number.keys()), UNLIKELY)
    for word in likely - past.words - familiarity.inflected():
        weights[word] = UNUSED_ORIGINAL if word in original else UNUSED_LIKELY
    return WordList("today", weights, vocabulary)


@cache
def _valid_guesses() -> Vocabulary:
    return Vocabulary(words_in("valid-guesses"), built_matrix)


def is_shipped(word_list: WordList) -> bool:
    """Whether this is a shipped list, unchanged, so that what was built ahead applies to it."""
    return word_list.name in NAMES and word_list.fingerprint == named(word_list.name).fingerprint
