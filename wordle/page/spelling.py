"""The length and the letters of a list's words, known without the engine."""

from __future__ import annotations

from wordle import alphabets, rules
from wordle.alphabets import ALPHABET
from wordle.rules import LENGTH, LONGEST_TYPED


class Spelling:
    """`alphabet` is None unless one was chosen, and only then are accents taken off."""

    def __init__(self, length: int = LENGTH, alphabet: str | None = None) -> None:
        self.length, self.alphabet, self._folds = length, alphabet or ALPHABET, bool(alphabet)
        self.is_classic = length == LENGTH and not self.alphabet.strip(ALPHABET)
        self.has_odd_capitals = "ß" in self.alphabet or alphabets.DOTLESS_I in self.alphabet

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Spelling) and self.__dict__ == other.__dict__

    def capitals(self, text: str) -> str:
        return alphabets.capitals(text, self.alphabet)

    def small(self, text: str) -> str:
        return alphabets.small(text, self.alphabet)

    def face(self, word: str) -> str:
        """The word for an element whose style makes capitals, which would spoil ß and Turkish i."""
        return self.capitals(word) if self.has_odd_capitals else word

    def has_letters(self, text: str) -> bool:
        return all(letter in self.alphabet for letter in text)

    def spells(self, word: str) -> bool:
        return len(word) == self.length and self.has_letters(word)

    def typed(self, text: str) -> str:
        """The text in this list's small letters, as far as it can be."""
        fold = alphabets.folded if self._folds else alphabets.small
        return fold(text[:LONGEST_TYPED], self.alphabet)

    def checked_word(self, text: str) -> str:
        word = self.typed(text) if self._folds else text
        return rules.checked_word(word, self.length, self.alphabet)
