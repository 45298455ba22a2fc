"""Which words may be the answer, and how likely each is."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property

from wordle.engine.words.data_files import digest
from wordle.engine.words.familiarity import rare_weight
from wordle.engine.words.history import History
from wordle.engine.words.vocabulary import Vocabulary
from wordle.list_names import OWN
from wordle.rules import ALPHABET, Row

MAX_WEIGHT = 1000


class WordList:
    """Possible answers with their whole-number weights, and the guesses that are accepted."""

    def __init__(
        self,
        name: str,
        weights: Mapping[str, int],
        vocabulary: Vocabulary,
        history: History | None = None,  # that the weights follow
        rounding: str = "",  # a note, if the weights are not just those that were given
        given: Mapping[str, float] | None = None,  # the true weights, if these are rounded
    ) -> None:
        self.name, self.weights, self.vocabulary, self.history = name, weights, vocabulary, history
        self.rounding, self.given = rounding, given
        self.answers = self.likeliest_first(weights)

    def likeliest_first(self, answers: Iterable[str]) -> list[str]:
        by_familiarity = sorted(answers, key=self.vocabulary.id_of.__getitem__)
        return sorted(by_familiarity, key=self.weights.__getitem__, reverse=True)

    def candidates(self, rows: Sequence[Row]) -> list[str]:
        """The listed answers that fit the rows, likeliest first."""
        if not rows:
            return list(self.answers)
        return self.likeliest_first(w for w in self.vocabulary.fitting(rows) if w in self.weights)

    def rare(self, rows: Sequence[Row]) -> list[str]:
        """The valid words that fit the rows but are no listed answer, likeliest first."""
        words = [word for word in self.vocabulary.fitting(rows) if word not in self.weights]
        return sorted(words, key=rare_weight, reverse=True)

    def used_among(self, words: Iterable[str]) -> list[str]:
        """Those that have been the Times' answer."""
        return [word for word in words if self.history and word in self.history.words]

    def weights_after(self, rows: Sequence[Row]) -> dict[str, int]:
        """The words left, likeliest first. With no listed answer left, any valid word may be it."""
        if listed := self.candidates(rows):
            return self.relative_weights(listed)
        return {word: rare_weight(word) for word in self.rare(rows)}

    def relative_weights(self, answers: Iterable[str]) -> dict[str, int]:
        """Some answers' weights, rounded only relative to each other. They stay likeliest first."""
        if not self.given:
            return {word: self.weights[word] for word in answers}
        by_familiarity = sorted(answers, key=self.vocabulary.id_of.__getitem__)
        weights = rounded({word: self.given[word] for word in by_familiarity})
        return dict(sorted(weights.items(), key=lambda item: -item[1]))

    def with_answer(self, word: str) -> "WordList":
        """This list, with the word as one more answer of the lowest weight if it is not one yet."""
        if word in self.weights:
            return self
        vocabulary = self.vocabulary
        if word not in vocabulary:
            vocabulary = vocabulary.with_words([*vocabulary.words, word])
        weights = {**self.weights, word: min(self.weights.values())}
        given = self.given and {**self.given, word: min(self.given.values())}
        return WordList(self.name, weights, vocabulary, self.history, self.rounding, given)

    @cached_property
    def fingerprint(self) -> str:
        """Changes whenever anything does that a stored strategy depends on."""
        return digest([*self.vocabulary.words, *(f"{w}={self.weights[w]}" for w in self.answers)])

    @cached_property
    def advice_fingerprint(self) -> str:
        """Changes with the fingerprint, and also with the words that advice avoids."""
        return digest([self.fingerprint, *sorted(self.vocabulary.avoided_ids)])


def rounded(weights: Mapping[str, float]) -> dict[str, int]:
    """Weights that the search can take. Whole numbers up to MAX_WEIGHT stay as they are."""
    largest = max(weights.values())
    if largest <= MAX_WEIGHT and all(weight == int(weight) for weight in weights.values()):
        return {word: int(weight) for word, weight in weights.items()}
    return {word: max(1, int(each / largest * MAX_WEIGHT + 0.5)) for word, each in weights.items()}


def equally_likely(name: str, answers: Iterable[str], guesses: Iterable[str] = ()) -> WordList:
    """A list of equal weights. Every answer is an accepted guess."""
    weights = dict.fromkeys(answers, 1)
    return WordList(name, weights, Vocabulary([*weights, *guesses]))


def own_words(
    weights: Mapping[str, float], guesses: Iterable[str], alphabet: str | None, rounding: str = ""
) -> WordList:
    """A user's list, of checked words. With an alphabet, other accents come off what is typed."""
    vocabulary = Vocabulary([*weights, *guesses], alphabet or ALPHABET, folds=bool(alphabet))
    whole = rounded(weights)
    given = None if whole == weights else dict(weights)
    return WordList(OWN, whole, vocabulary, rounding=rounding, given=given)
