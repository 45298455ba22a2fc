"""The length and the letters of a list's words, known without the engine. No DOM in here."""

from __future__ import annotations

import json

from wordle import alphabets, rules
from wordle.alphabets import ALPHABET
from wordle.list_names import OWN, length_of
from wordle.rules import LENGTH, LENGTHS, LONGEST_TYPED

_FIRST_OTHER_LETTER = "\xaa"


class Spelling:
    """`alphabet` is None unless one was chosen, and only then are accents taken off."""

    def __init__(self, length: int = LENGTH, alphabet: str | None = None) -> None:
        self.length, self.alphabet, self._folds = length, alphabet or ALPHABET, bool(alphabet)
        self.is_classic = length == LENGTH and not self.alphabet.strip(ALPHABET)
        self.has_odd_capitals = "ß" in self.alphabet or alphabets.DOTLESS_I in self.alphabet

    def is_like(self, other: Spelling) -> bool:
        return (self.length, self.alphabet) == (other.length, other.alphabet)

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


in_use = Spelling()  # that of the list in the picker that is showing
_own_text = ""
_own: Spelling | None = None


def of(list_name: str) -> Spelling:
    global _own
    if list_name != OWN:
        return Spelling(length_of(list_name))
    _own = _own or in_text(_own_text)
    return _own


def use(list_name: str) -> Spelling:
    global in_use
    in_use = of(list_name)
    return in_use


def follow_own_list(stored: str) -> None:
    global _own_text, _own
    _own_text, _own = stored, None


def capitals(text: str) -> str:
    return alphabets.capitals(text, in_use.alphabet)


def small(text: str) -> str:
    return alphabets.small(text, in_use.alphabet)


def face(word: str) -> str:
    """For where the style sheet makes the capitals, which would spoil ß and the Turkish i."""
    return capitals(word) if in_use.has_odd_capitals else word


def could_be_letters(text: str) -> bool:
    """Whether someone's own list could have these small letters."""
    return all(sign in ALPHABET or sign >= _FIRST_OTHER_LETTER for sign in text)


def in_text(stored: str) -> Spelling:
    """Of a stored own list. A damaged one counts as classic: the engine says what is wrong."""
    try:
        fields = json.loads(stored)
        length, alphabet = fields.get("length", LENGTH), fields.get("alphabet") or ""
    except (ValueError, AttributeError, RuntimeError):
        return Spelling()
    is_sound = type(length) is int and length in LENGTHS and isinstance(alphabet, str)
    return Spelling(length, alphabet) if is_sound and could_be_letters(alphabet) else Spelling()
