"""The words that may be guessed."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property, partial
from itertools import filterfalse

from wordle.alphabets import capitals, folded, small
from wordle.engine.words.bits import Mask
from wordle.engine.words.familiarity import EVERYDAY_LEVEL, avoided, level_of, most_familiar_first
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.matrix import Matrix
from wordle.engine.words.traits import WordId, WordTraits, yellow_after_grey
from wordle.rules import ALPHABET, LONGEST_TYPED, Row, checked_word


class Vocabulary:
    """Words of one length and alphabet, most familiar first. A word's id is its place here."""

    def __init__(
        self,
        words: Iterable[str],
        alphabet: str = ALPHABET,
        load_matrix: Callable[[], Matrix] | None = None,
        folds: bool = False,  # whether a typed É is an E even in A to Z, as it is in French
    ) -> None:
        self.words = most_familiar_first(set(words))
        self.id_of = {word: place for place, word in enumerate(self.words)}
        self.length, self.alphabet = len(self.words[0]), alphabet
        self.traits = WordTraits(self.words, self.length, alphabet)
        self.folds = folds
        self._load_matrix = load_matrix or cache(partial(Matrix, self.length, alphabet))
        self._last_fitting: tuple[int, list[str]] = 0, []

    def __contains__(self, word: object) -> bool:
        return word in self.id_of

    @property
    def matrix(self) -> Matrix:
        """Asked for anew each time, since in a browser the built matrix arrives late."""
        return self._load_matrix()

    @cached_property
    def table(self) -> GuessTable:
        return GuessTable(self.traits, range(len(self.words)))

    @cached_property
    def avoided_ids(self) -> frozenset[WordId]:
        return frozenset(self.id_of[word] for word in avoided() if word in self.id_of)

    @cached_property
    def avoided_mask(self) -> Mask:
        """The avoided words in `table`."""
        return sum(1 << word for word in self.avoided_ids)

    @cached_property
    def clean_table(self) -> GuessTable:
        """The words that are not avoided, or all words if there is no other."""
        clean = list(filterfalse(self.avoided_ids.__contains__, range(len(self.words))))
        return GuessTable(self.traits, clean) if clean and self.avoided_ids else self.table

    @cached_property
    def everyday_ids(self) -> range:
        return range(bisect_right(self.words, EVERYDAY_LEVEL, key=level_of))

    def checked_word(self, text: str) -> str:
        """The text in lower case, if it is spelled as these words are. It need not be one."""
        return checked_word(self.folded(text.strip()), self.length, self.alphabet)

    def folded(self, text: str) -> str:
        """The text in these letters, if accents are to be taken off. Otherwise, as it is."""
        return folded(text, self.alphabet) if self.folds and len(text) <= LONGEST_TYPED else text

    def small(self, text: str) -> str:
        return small(self.folded(text), self.alphabet)

    def capitals(self, text: str) -> str:
        return capitals(text, self.alphabet)

    def with_words(self, words: Iterable[str]) -> "Vocabulary":
        """Other words, spelled as these are."""
        return Vocabulary(words, self.alphabet, folds=self.folds)

    def fitting(self, rows: Sequence[Row]) -> list[str]:
        """Every word that would have given these rows, most familiar first."""
        table, mask = self.table, self.table.everything
        for row in rows:
            if yellow_after_grey(row) is not None:
                return []
            shown = self.traits.shown_by(row)
            mask &= table.holding(shown) & table.lacking(self.traits.of(row[0]) & ~shown)
        if mask != self._last_fitting[0]:  # one piece of advice asks this five times
            self._last_fitting = mask, table.words_in(mask)
        return list(self._last_fitting[1])
