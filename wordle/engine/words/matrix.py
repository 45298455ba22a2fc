"""The pattern of every guess against every answer, in factored form.

A pattern's code has a base-3 digit for each tile: one byte up to five letters, and two beyond.
A letter's colours depend only on where that
letter stands in the guess and in the answer. So a guess's row is the sum of one *factor row* for
each of its distinct letters: ESSAY is `e....` + `.ss..` + `...a.` + `....y`. The digits never
overlap, so adding the rows as big integers carries nothing from one answer to the next.
"""

from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from operator import itemgetter
from sys import byteorder, platform
from typing import TypeAlias
from zlib import adler32

from wordle.engine.words import built_files
from wordle.engine.words.data_files import digest, words_in
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.traits import letter_bytes
from wordle.errors import DataError
from wordle.rules import ALPHABET, COLOURS, LENGTH, pattern_of

Factor: TypeAlias = str  # one letter in its places, such as ".ss.."
Codes: TypeAlias = bytes | memoryview  # a code for each answer

BLANK = "."
BUILT_FILE = built_files.BUILT / "matrix.xz"
_EVERY_BYTE = bytes(range(256))


@cache
def code_of(pattern: str) -> int:
    return sum(COLOURS.index(colour) * int(3**place) for place, colour in enumerate(pattern))


def factors_of(word: str) -> list[Factor]:
    blanks = [BLANK] * len(word)
    factors: dict[str, list[str]] = {}
    for place, letter in enumerate(word):
        if letter not in factors:
            factors[letter] = blanks.copy()
        factors[letter][place] = letter
    return list(map("".join, factors.values()))


class Matrix:
    """Patterns for any guesses against any answers, of one length and alphabet."""

    def __init__(self, length: int, alphabet: str) -> None:
        self.length, self.alphabet = length, alphabet
        self.code_size = 1 if 3**length <= len(_EVERY_BYTE) else 2  # in bytes
        self._factors = Lazy(factors_of)

    def rows(self, guesses: Iterable[str], answers: Sequence[str]) -> Iterator[Codes]:
        """For each guess, the code of its pattern against each of the answers."""
        size, factors = self.code_size * len(answers), self._factors
        term = Lazy(self._terms_against(answers)).__getitem__
        rows = (sum(map(term, factors[guess])).to_bytes(size, byteorder) for guess in guesses)
        return rows if self.code_size == 1 else (memoryview(row).cast("H") for row in rows)

    def duplicate_weights(
        self, guesses: Iterable[str], answers: Sequence[str], weights: Sequence[int]
    ) -> Iterator[int]:
        """For each guess, the weight of the answers that share a pattern with an earlier one.

        The answers come heaviest first.
        """
        total, lightest_first = sum(weights), weights[::-1]
        rows = self.rows(guesses, answers[::-1])
        if weights[0] == weights[-1]:
            return (total - weights[0] * count for count in self._count_distinct(rows))
        if self.code_size == 1:
            return _weigh_duplicate_bytes(rows, lightest_first)
        return (total - sum(dict(zip(row, lightest_first, strict=True)).values()) for row in rows)

    def _count_distinct(self, rows: Iterable[Codes]) -> Iterator[int]:
        if self.code_size > 1:
            return map(len, map(set, rows))
        unseen = _EVERY_BYTE.translate
        return (len(_EVERY_BYTE) - len(unseen(None, row)) for row in rows)

    def _terms_against(self, answers: Sequence[str]) -> Callable[[Factor], int]:
        """Gives a factor's row as an integer."""
        letters, size = letter_bytes(answers, self.alphabet), self.code_size

        @cache
        def places_of(letter: str) -> bytes:
            """A byte for each answer, with a bit for each place that holds the letter."""
            index, places = self.alphabet.index(letter), 0
            for place in range(self.length):
                flag = bytes(index) + bytes([1 << place]) + bytes(255 - index)
                places |= int.from_bytes(letters[place :: self.length].translate(flag), "big")
            return places.to_bytes(len(answers), "big")

        def term(factor: Factor) -> int:
            letter = factor.strip(BLANK)[0]
            codes = _codes_by_places(factor.replace(letter, "x"))
            row = bytearray(size * len(answers))
            for byte in range(size):
                row[byte::size] = places_of(letter).translate(codes[byte::size].ljust(256, b"\0"))
            return int.from_bytes(row, byteorder)

        return term


class _BuiltMatrix(Matrix):
    """With factor rows that were computed ahead, against every word that may be asked about."""

    def __init__(self, words: Sequence[str], factor_rows: dict[Factor, bytes]) -> None:
        super().__init__(len(words[0]), ALPHABET)
        self._column_of = {word: column for column, word in enumerate(words)}
        self._factor_rows = factor_rows

    def _terms_against(self, answers: Sequence[str]) -> Callable[[Factor], int]:
        # Two spare columns, since itemgetter gives a tuple only for two items or more.
        pick, size = itemgetter(*map(self._column_of.__getitem__, answers), 0, 0), len(answers)
        computed = super()._terms_against(answers)

        def term(factor: Factor) -> int:
            row = self._factor_rows.get(factor)
            return int.from_bytes(pick(row)[:size], byteorder) if row else computed(factor)

        return term


def _weigh_duplicate_bytes(rows: Iterable[Codes], lightest_first: Sequence[int]) -> Iterator[int]:
    """A translation table keeps the last value given for each byte: its heaviest answer's weight.

    So that the others get 0, every byte is first given that. Large weights go a byte at a time.
    """
    total = sum(lightest_first)
    digits = [
        (shift, bytes(len(_EVERY_BYTE)) + bytes(weight >> shift & 255 for weight in lightest_first))
        for shift in range(0, lightest_first[-1].bit_length(), 8)
    ]
    for row in rows:
        duplicates = total
        for shift, values in digits:
            # The low half of this checksum is the sum of the bytes, and far quicker than `sum`.
            duplicates -= (adler32(bytes.maketrans(_EVERY_BYTE + row, values), 0) & 0xFFFF) << shift
        yield duplicates


@cache
def _codes_by_places(factor: Factor) -> bytes:
    """The code that a factor of the letter x gets, for each set of places at which x may stand."""
    places = range(len(factor))
    answers = ("".join("_x"[n >> i & 1] for i in places) for n in range(1 << len(factor)))
    codes = [code_of(pattern_of(factor, answer)) for answer in answers]
    return array("B" if 3 ** len(factor) <= len(_EVERY_BYTE) else "H", codes).tobytes()


def built_matrix() -> Matrix:
    """The matrix over all valid guesses. A browser computes its rows until the file has come."""
    is_on_its_way = platform == "emscripten" and not BUILT_FILE.exists()
    return _COMPUTED if is_on_its_way else _read_matrix()


def install_matrix(content: bytes) -> None:
    """Put a downloaded matrix to use. A damaged one raises DataError, and is not kept."""
    BUILT_FILE.write_bytes(content)
    try:
        _read_matrix()
    except DataError:
        BUILT_FILE.unlink()
        raise


_COMPUTED = Matrix(LENGTH, ALPHABET)


@cache
def _read_matrix() -> Matrix:
    """The file holds each factor, followed by its row."""
    words = words_in("valid-guesses")
    payload = built_files.read(BUILT_FILE, "matrix", digest(words))
    length = len(words[0])
    size = length + len(words)
    return _BuiltMatrix(
        words,
        {
            payload[start : start + length].decode(): payload[start + length : start + size]
            for start in range(0, len(payload), size)
        },
    )
