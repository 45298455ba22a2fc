"""The pattern of every guess against every answer, in factored form.

A pattern is one byte: a base-3 digit for each tile. A letter's colours depend only on where that
letter stands in the guess and in the answer. So a guess's row is the sum of one *factor row* for
each of its distinct letters: ESSAY is `e....` + `.ss..` + `...a.` + `....y`. The digits never
overlap, so adding the rows as big integers carries nothing from one answer to the next.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from typing import TypeAlias

from wordle.engine.words import built_files
from wordle.engine.words.data_files import digest, words_in
from wordle.engine.words.lazy import Lazy
from wordle.rules import COLOURS, pattern_of

Factor: TypeAlias = str  # one letter in its places, such as ".ss.."

BLANK = "."
BUILT_FILE = built_files.BUILT / "matrix.xz"

_KEEP_ONLY = Lazy[str, bytes](
    lambda letter: bytes(byte if byte == ord(letter) else ord(BLANK) for byte in range(256))
)


@cache
def code_of(pattern: str) -> int:
    return sum(COLOURS.index(colour) * int(3**place) for place, colour in enumerate(pattern))


def factors_of(word: str) -> list[Factor]:
    letters = word.encode()
    return [letters.translate(_KEEP_ONLY[letter]).decode() for letter in dict.fromkeys(word)]


class Matrix:
    """Patterns for any guess against a fixed list of words. Missing factors are made on demand."""

    def __init__(self, words: Sequence[str], factor_rows: dict[Factor, bytes] | None = None):
        self.words = words
        self._column_of = {word: column for column, word in enumerate(words)}
        self._letters = "".join(words).encode()
        self._factor_rows = Lazy(self._make_factor_row)
        self._factor_rows.update(factor_rows or {})
        self._factors = Lazy(factors_of)

    def rows(self, guesses: Iterable[str], answers: Sequence[str]) -> Iterator[bytes]:
        """For each guess, the code of its pattern against each of the answers."""
        size = len(answers)
        # Two spare columns, since itemgetter gives a tuple only for two items or more.
        pick = itemgetter(*map(self._column_of.__getitem__, answers), 0, 0)
        term = Lazy[Factor, int](
            lambda factor: int.from_bytes(pick(self._factor_rows[factor])[:size], "big")
        ).__getitem__
        factors = self._factors
        return (sum(map(term, factors[guess])).to_bytes(size, "big") for guess in guesses)

    def _make_factor_row(self, factor: Factor) -> bytes:
        letter, length = factor.strip(BLANK)[0], len(factor)
        places = 0  # a byte for each word, with a bit for each place that holds the letter
        for place in range(length):
            flag = bytes(ord(letter)) + bytes([1 << place]) + bytes(255 - ord(letter))
            places |= int.from_bytes(self._letters[place::length].translate(flag), "big")
        answers = (
            "".join(letter if n >> i & 1 else "_" for i in range(length))
            for n in range(1 << length)
        )
        codes = bytes(code_of(pattern_of(factor, answer)) for answer in answers)
        return places.to_bytes(len(self.words), "big").translate(codes.ljust(256, b"\0"))


@cache
def built_matrix() -> Matrix:
    """The matrix over all valid guesses. Its file holds each factor, followed by its row."""
    words = words_in("valid-guesses")
    payload = built_files.read(BUILT_FILE, "matrix", digest(words))
    length = len(words[0])
    size = length + len(words)
    return Matrix(
        words,
        {
            payload[start : start + length].decode(): payload[start + length : start + size]
            for start in range(0, len(payload), size)
        },
    )
