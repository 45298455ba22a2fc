"""Choose the rows' words: those that look most like the tiles, and all fit one answer.

Costs are small whole numbers, lowest for the likeliest. A number for every word of the list is
kept as one byte of a big integer, so a whole list is added or compared in one step.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from math import log

from wordle.reading.pictures.colours import UNSEEN
from wordle.reading.pictures.letters import Letter
from wordle.rules import ALPHABET, GREEN, GREY, LENGTH, Row, pattern_of

_DOUBT = 6  # a rival that costs less than this much more makes a row doubtful
_UNLISTED = 12  # for the plain spelling of the tiles, if it is no word
_MISFIT = 21  # for a row that no reading fits to the answer
_MOST_READINGS = 120
_EVERYDAY = (2500, 6000)  # a word costs 1 more past each of these places in the list
MOST_ROWS = 255 // _MISFIT


@dataclass(frozen=True)
class _Reading:
    word: str
    cost: int
    answers: int  # a byte for each word of the list: 1 if, as the answer, it fits


class _List:
    """The words, as sets and numbers with a byte for each word."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        joined = "".join(words).encode("ascii", "replace")
        self.places = [joined[place::LENGTH] for place in range(LENGTH)]
        self.everything = int.from_bytes(b"\1" * len(words))
        self._having: dict[tuple[int, str], int] = {}

    def spread(self, numbers: int) -> bytes:
        return numbers.to_bytes(len(self.words))

    def below(self, numbers: int, limit: int) -> int:
        table = (b"\1" * max(limit, 0)).ljust(256, b"\0")[:256]
        return int.from_bytes(self.spread(numbers).translate(table))

    def having(self, place: int, letter: str) -> int:
        if (place, letter) not in self._having:
            table = (bytes(ord(letter)) + b"\1").ljust(256, b"\0")
            self._having[place, letter] = int.from_bytes(self.places[place].translate(table))
        return self._having[place, letter]

    def fitting(self, word: str, pattern: str) -> int:
        answers = self.everything
        for place, (letter, colour) in enumerate(zip(word, pattern, strict=True)):
            if colour != UNSEEN:
                there = self.having(place, letter)
                answers &= there if colour == GREEN else there ^ self.everything
        for letter in set(word):
            colours = [colour for own, colour in zip(word, pattern, strict=True) if own == letter]
            copies = sum(self.having(place, letter) for place in range(LENGTH))
            possible = len(colours) - colours.count(GREY)
            if shown := possible - colours.count(UNSEEN):
                answers &= self._at_least(copies, shown)
            if GREY in colours:
                answers &= self._at_least(copies, possible + 1) ^ self.everything
        return answers

    def _at_least(self, copies: int, least: int) -> int:
        """A byte that is topped up by 8 - least reaches 8 just if it held that many."""
        return (copies + (8 - least) * self.everything) >> 3 & self.everything


def choose_words(
    letters: list[list[Letter]], patterns: list[str], words: Sequence[str]
) -> Generator[None, None, list[tuple[Row, bool]]]:
    """Each row with its unseen colours filled in, and whether it is doubtful."""
    # The winning word is the answer, even if no list has it.
    listed = _List([*words, spelling_of(letters[-1])])
    may_be_unlisted = set(patterns[-1]) <= {GREEN, UNSEEN}
    readings, costs = [], []
    for row, pattern in zip(letters, patterns, strict=True):
        readings.append(_readings(row, pattern, listed, may_be_unlisted))
        costs.append(_cost_by_answer(readings[-1], listed))
        yield None
    totals = listed.spread(sum(costs))
    least = min(totals)
    answer = totals.index(least)
    likely_answers = listed.below(sum(costs), least + _DOUBT)
    chosen = []
    for row, pattern, own, cost in zip(letters, patterns, readings, costs, strict=True):
        fitting = (r for r in own if listed.spread(r.answers)[answer])
        best = next(fitting, own[0])
        others = sum(costs) - cost
        is_sure = (
            not likely_answers & ~listed.below(cost, _DOUBT)
            and UNSEEN not in pattern
            and all(letter.is_clear for letter in row)
            and best.word in words
            and not any(
                rival.answers & listed.below(others, least + _DOUBT - rival.cost)
                for rival in own
                if rival is not best
            )
        )
        given = pattern_of(best.word, listed.words[answer])
        colours = "".join(g if p == UNSEEN else p for p, g in zip(pattern, given, strict=True))
        chosen.append(((best.word, colours), not is_sure))
    return chosen


def spelling_of(row: list[Letter]) -> str:
    return "".join(ALPHABET[letter.likeness.index(max(letter.likeness))] for letter in row)


def _letter_costs(letter: Letter) -> bytes:
    """By character code. A poor match says little against the other letters; a close one, much."""
    best = 1.03 - max(letter.likeness)
    weight = 10 if letter.is_clear else 5
    costs = (min(round(weight * log((1.03 - score) / best)), 40) for score in letter.likeness)
    return (b"\x28" * ord("a") + bytes(costs)).ljust(256, b"\x28")


def _readings(
    row: list[Letter], pattern: str, listed: _List, may_be_unlisted: bool
) -> list[_Reading]:
    """What the row may say, likeliest first, with costs counted from the likeliest."""
    count = len(listed.words) - 1
    total = sum(int.from_bytes(b"\1" * max(count + 1 - start, 0)) for start in _EVERYDAY)
    for place, letter in zip(listed.places, row, strict=True):
        total += int.from_bytes(place.translate(_letter_costs(letter)))
    costs = listed.spread(total)[:count]
    found = {spelling_of(row): _UNLISTED}
    least = min(min(costs, default=_UNLISTED), _UNLISTED)
    # Clear letters are not bent far to fit: it may be the game's colours that are wrong.
    reach = _UNLISTED if all(letter.is_clear for letter in row) else _MISFIT
    for cost in range(least, least + reach):
        at = -1
        while len(found) < _MOST_READINGS and (at := costs.find(cost, at + 1)) >= 0:
            word = listed.words[at]
            found[word] = min(cost, found.get(word, cost))
    answers = listed.everything if may_be_unlisted else listed.everything - 1  # less the last
    return [
        _Reading(word, cost - least, listed.fitting(word, pattern) & answers)
        for word, cost in sorted(found.items(), key=lambda item: item[1])
    ]


def _cost_by_answer(readings: list[_Reading], listed: _List) -> int:
    """For each answer, the cost of the likeliest reading that fits it."""
    costs, left = 0, listed.everything
    for reading in readings:
        if fresh := reading.answers & left:
            costs += fresh * reading.cost
            left ^= fresh
    return costs + left * _MISFIT
