"""Challenges and their codes. A code hides a word from a passing look; it is not encryption.

Versions 1 and 2 hold a listed word without a clue. The word is a number in base 26, scrambled by a
multiplication modulo a prime. At most one value in 90,000 unscrambles to a word, so a damaged code
is noticed without a separate checksum. Version 1 holds five letters. Version 2 holds any other
length, which it has as its next digit.
Version 3 holds anything else as text: a checksum, and then the text scrambled with that checksum.
"""

from __future__ import annotations

import hashlib

from wordle.alphabets import ALPHABETS, capitals, folded, small
from wordle.errors import InputError
from wordle.rules import ALPHABET, LENGTH, LENGTHS, LONGEST_TYPED, quoted
from wordle.text import counted, one_line

LONGEST_CLUE = 100
_LIKELIEST = ["en", "es", "de", "sv", "ru"]  # of the languages that share their letters
_HEX = "0123456789abcdef"
# The number of digits, the prime and the factor.
_FIRST = 10, 2**40 - 87, 679_535_556_937
_SECOND = 14, 2**56 - 5, 44_534_042_262_981_107
_OFFSET = 314_159_265_358
_CHECK_BYTES, _LONGEST_CODE = 4, 1000
_DAMAGED = "This challenge link is damaged or cut short: ask for it again."
_last_read: tuple[str, Challenge] | None = None  # since the page asks again for each typed letter


class Challenge:
    """`language` is a key of ALPHABETS. `is_listed` tells whether the word is a valid guess."""

    def __init__(
        self, word: str, language: str = "en", clue: str = "", is_listed: bool = True
    ) -> None:
        self.word, self.language, self.clue, self.is_listed = word, language, clue, is_listed
        self.alphabet = ALPHABETS[language]

    @property
    def code(self) -> str:
        if self.is_listed and not self.clue:
            return code_of(self.word)
        text = " ".join([self.language, str(int(self.is_listed)), self.word, self.clue]).encode()
        check = hashlib.sha256(text).digest()[:_CHECK_BYTES]
        return "3" + (check + _scrambled(text, check)).hex()

    @property
    def rules(self) -> str:
        """What the friend must know about a word that is on no list."""
        if self.alphabet != ALPHABET:
            return "The word is on no list, so any letters are a guess."
        return "" if self.is_listed else "The word is on no list, but it is a valid guess."

    @property
    def note(self) -> str:
        """What the maker must know about a word that is on no list, as a misspelt one is."""
        if self.is_listed:
            return ""
        word = capitals(self.word, self.alphabet)
        return (
            f"{word} is on no list, so check its spelling. Your friend is told, and has no coach."
        )


def drafted(text: str, clue: str = "") -> Challenge:
    """A challenge as its maker typed it. `Words.settable` has yet to look its word up.

    The alphabet is the first that keeps the most of the word's accents.
    """
    text, clue = text.strip(), one_line(clue)
    if len(clue) > LONGEST_CLUE:
        raise InputError(
            f"The clue has {len(clue):,} characters, but the most is {LONGEST_CLUE}.", field="clue"
        )
    found = []
    for place, language in enumerate(_LIKELIEST + sorted(ALPHABETS)):
        alphabet = ALPHABETS[language]
        word = folded(text[:LONGEST_TYPED], alphabet)
        if all(letter in alphabet for letter in word):
            lost = sum(letter not in alphabet for letter in small(text[:LONGEST_TYPED], alphabet))
            found.append((lost, place, word, language))
    if not found:
        raise InputError(f"{quoted(text)} is not one word in an alphabet that Wordpath knows.")
    word, language = min(found)[2:]
    if len(word) not in LENGTHS:
        letters = counted(len(text if len(text) > LONGEST_TYPED else word), "letter")
        raise InputError(f"{quoted(text)} has {letters}, but a word needs four to eight.")
    return Challenge(word, language, clue, False)


def read(code: str) -> Challenge:
    """The challenge in a code of any version. `Words.checked_answer` has yet to pass its word."""
    global _last_read
    code = code.lower()
    if _last_read and _last_read[0] == code:
        return _last_read[1]
    if len(code) > _LONGEST_CODE or not all(digit in _HEX for digit in code):
        raise InputError(_DAMAGED)
    challenge = _in_text(code) if code.startswith("3") else _in_number(code)
    if not challenge or len(challenge.word) not in LENGTHS or challenge.code != code:
        raise InputError(_DAMAGED)
    _last_read = code, challenge
    return challenge


def code_of(word: str) -> str:
    """The code of a listed word without a clue."""
    is_classic = len(word) == LENGTH
    digits, prime, factor = _FIRST if is_classic else _SECOND
    number = 0 if is_classic else len(word)  # so that a mistyped length is noticed too
    for letter in word:
        number = number * 26 + ALPHABET.index(letter)
    scrambled = (number * factor + _OFFSET) % prime
    head = "1" if is_classic else f"2{len(word)}"
    return head + "".join(_HEX[scrambled >> 4 * place & 15] for place in range(digits))


def _in_number(code: str) -> Challenge | None:
    digits, prime, factor = _FIRST if code.startswith("1") else _SECOND
    if len(code) <= digits:
        return None
    length = LENGTH if code.startswith("1") else _HEX.index(code[1])
    scrambled = sum(_HEX.index(code[place - digits]) << 4 * place for place in range(digits))
    number = (scrambled - _OFFSET) * pow(factor, prime - 2, prime) % prime
    letters = [ALPHABET[number // 26 ** (length - 1 - place) % 26] for place in range(length)]
    return Challenge("".join(letters))


def _in_text(code: str) -> Challenge | None:
    """Anyone can write a code, so its text is checked as if it had been typed."""
    try:
        data = bytes.fromhex(code[1:])
        text = _scrambled(data[_CHECK_BYTES:], data[:_CHECK_BYTES]).decode()
        language, listed, word, clue = text.split(" ", 3)
        challenge = Challenge(word, language, one_line(clue)[:LONGEST_CLUE], listed == "1")
    except (ValueError, KeyError):
        return None
    is_spelled = all(letter in challenge.alphabet for letter in word)
    return challenge if is_spelled and (language == "en" or not challenge.is_listed) else None


def _scrambled(data: bytes, key: bytes) -> bytes:
    """Scrambling twice with one key gives the data back."""
    blocks = range(len(data) // 32 + 1)
    mask = b"".join(hashlib.sha256(key + bytes([block])).digest() for block in blocks)
    return bytes(byte ^ mask[index] for index, byte in enumerate(data))
