"""Words as sets of traits, which turns colours into set algebra.

Each letter gives a word two traits: one such as "E in the 5th place", and one such as "an E" or
"a second E". The colours of a row tell exactly which of the guess's traits the answer shares. So:

- two answers get the same colours just when `guess & one == guess & other`;
- hard mode demands that later guesses hold every trait that was shared.

A set of traits is an integer, with a bit for each trait.
"""

from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TypeAlias

from wordle.engine.words.lazy import Lazy
from wordle.rules import GREEN, GREY, YELLOW, Row, copies_shown

Traits: TypeAlias = int
WordId: TypeAlias = int  # a word's place in its vocabulary

EVERY_TRAIT: Traits = -1


class WordTraits:
    """The traits of a vocabulary's words, and of any other of their length and alphabet.

    With 26 letters, bit 26 * place + letter is a letter in a place, and bit
    first_copy_bit + 26 * n + letter is its copy n + 1.
    """

    def __init__(self, words: Sequence[str], length: int, alphabet: str) -> None:
        self.words, self.length, self.alphabet = words, length, alphabet
        letters = self._letters = len(alphabet)
        self.first_copy_bit = letters * length
        self.of_places: Traits = (1 << self.first_copy_bit) - 1
        self.of_copies: Traits = self.of_places << self.first_copy_bit
        self._in_place = [
            {letter: 1 << letters * place + i for i, letter in enumerate(alphabet)}
            for place in range(length)
        ]
        self._first_copy = {c: 1 << self.first_copy_bit + i for i, c in enumerate(alphabet)}
        # For a look-up that tries few words, and need not wait for `by_id`.
        self.on_demand = Lazy[WordId, Traits](lambda word: self.of(words[word]))

    @cached_property
    def by_id(self) -> list[Traits]:
        return list(map(self.of, self.words))

    def of(self, word: str) -> Traits:
        traits, first_copy = 0, self._first_copy
        for letter, in_place in zip(word, self._in_place, strict=True):
            copy = first_copy[letter]
            while traits & copy:
                copy <<= self._letters
            traits |= copy | in_place[letter]
        return traits

    def shown_by(self, row: Row) -> Traits:
        """The traits that a row shows the answer to share with the guess."""
        traits = 0
        for letter, colour, in_place in zip(*row, self._in_place, strict=True):
            if colour == GREEN:
                traits |= in_place[letter]
            for copy in range(copies_shown(row, letter)):
                traits |= self._first_copy[letter] << self._letters * copy
        return traits


def letter_bytes(words: Iterable[str], alphabet: str) -> bytes:
    """The words end to end, with each letter as its place in the alphabet."""
    places = {ord(letter): place for place, letter in enumerate(alphabet)}
    return "".join(words).translate(places).encode("latin-1")


def yellow_after_grey(row: Row) -> int | None:
    """The place of a yellow that an earlier grey copy should have taken. Traits cannot show it."""
    greys = set()
    for place, (letter, colour) in enumerate(zip(*row, strict=True)):
        if colour == GREY:
            greys.add(letter)
        elif colour == YELLOW and letter in greys:
            return place
    return None
