"""Challenge codes. They hide a word from a passing look; they are not encryption.

A word is a number in base 26, scrambled by a multiplication modulo a prime. About one value in
90,000 unscrambles to five letters, so a damaged code is noticed without a separate checksum.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import ALPHABET, LENGTH

_VERSION = "1"
_HEX, _DIGITS = "0123456789abcdef", 10
_PRIME = 2**40 - 87
_FACTOR, _OFFSET = 679_535_556_937, 314_159_265_358
_INVERSE = pow(_FACTOR, _PRIME - 2, _PRIME)


def code_of(word: str) -> str:
    number = 0
    for letter in word:
        number = number * 26 + ALPHABET.index(letter)
    scrambled = (number * _FACTOR + _OFFSET) % _PRIME
    return _VERSION + "".join(_HEX[scrambled >> 4 * place & 15] for place in range(_DIGITS))


def word_of(code: str) -> str:
    """The five letters in a code. The caller checks that they are a word."""
    damaged = InputError("This challenge link is damaged or cut short: ask for it again.")
    code = code.lower()
    if len(code) != 1 + _DIGITS or not all(digit in _HEX for digit in code):
        raise damaged
    scrambled = sum(_HEX.index(code[1 + place]) << 4 * place for place in range(_DIGITS))
    number = (scrambled - _OFFSET) * _INVERSE % _PRIME
    word = "".join(ALPHABET[number // 26 ** (LENGTH - 1 - place) % 26] for place in range(LENGTH))
    if code_of(word) != code:
        raise damaged
    return word
