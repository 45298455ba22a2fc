"""Sets of words, kept so that a new set can be compared with all of them at once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from wordle.engine.words.bits import Mask, Tally, add_up, highest
from wordle.engine.words.traits import WordId


class SetIndex:
    """Each set has some *room*, which the words that it shares with a new set may overfill.

    Here a mask has a bit for each set, not for each guess.
    """

    def __init__(self) -> None:
        self.size = 0
        self._holding = defaultdict[WordId, Mask](int)
        # A tally has no negative numbers, so this one holds 2 ** len(tally) - room - 1.
        self._start: Tally = []

    def add(self, words: Iterable[WordId], weight: int, room: int) -> None:
        """The weight is that of all its words."""
        bit, start = 1 << self.size, self._start
        self.size += 1
        start += [bit - 1] * (weight.bit_length() - len(start))  # each digit costs time in a sum
        for word in words:
            self._holding[word] |= bit
        for place in range(len(start)):
            if ~room >> place & 1:
                start[place] |= bit

    def holding(self, words: Iterable[WordId]) -> list[Mask]:
        """For each word, the sets that have it."""
        return list(map(self._holding.__getitem__, words))

    def fill(self, masks_by_weight: Mapping[int, list[Mask]]) -> Tally:
        """How full some words make each set. The words are given by their masks."""
        return add_up(masks_by_weight, [*self._start, 0])

    def overfilled(self, fill: Tally) -> Mask:
        return fill[len(self._start)]

    def most_overfilled(self, fill: Tally, among: Mask = -1) -> tuple[int, Mask]:
        """The most weight by which one of some sets is overfilled, and the sets that tie."""
        most, sets = highest(fill, among)
        return most + 1 - (1 << len(self._start)), sets
