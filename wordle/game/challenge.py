"""Challenge codes. They hide a word from a passing look; they are not encryption.

A word is a number in base 26, scrambled by a multiplication modulo a prime. At most one value in
90,000 unscrambles to a word, so a damaged code is noticed without a separate checksum.
Version 1 holds five letters. Version 2 holds any other length, which it has as its next digit.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import ALPHABET, LENGTH, LENGTHS, quoted
from wordle.text import counted

_HEX = "0123456789abcdef"
# The number of digits, the prime and the factor.
_FIRST = 10, 2**40 - 87, 679_535_556_937
_SECOND = 14, 2**56 - 5, 44_534_042_262_981_107
_OFFSET = 314_159_265_358


def checked_length(text: str) -> int:
    """Of a word that a player means to set, which tells the list to look it up in."""
    if len(text) not in LENGTHS:
        letters = counted(len(text), "letter")
        raise InputError(f"{quoted(text)} has {letters}, but a word needs four to eight.")
    return len(text)


def code_of(word: str) -> str:
    is_classic = len(word) == LENGTH
    digits, prime, factor = _FIRST if is_classic else _SECOND
    number = 0 if is_classic else len(word)  # so that a mistyped length is noticed too
    for letter in word:
        number = number * 26 + ALPHABET.index(letter)
    scrambled = (number * factor + _OFFSET) % prime
    head = "1" if is_classic else f"2{len(word)}"
    return head + "".join(_HEX[scrambled >> 4 * place & 15] for place in range(digits))


def word_of(code: str) -> str:
    """The letters in a code. The caller checks that they are a word."""
    damaged = InputError("This challenge link is damaged or cut short: ask for it again.")
    code = code.lower()
    digits, prime, factor = _FIRST if code.startswith("1") else _SECOND
    if len(code) <= digits or not all(digit in _HEX for digit in code):
        raise damaged
    length = LENGTH if code.startswith("1") else _HEX.index(code[1])
    scrambled = sum(_HEX.index(code[place - digits]) << 4 * place for place in range(digits))
    number = (scrambled - _OFFSET) * pow(factor, prime - 2, prime) % prime
    word = "".join(ALPHABET[number // 26 ** (length - 1 - place) % 26] for place in range(length))
    if length not in LENGTHS or code_of(word) != code:
        raise damaged
    return word
