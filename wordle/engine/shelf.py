"""Counted sets, kept so that a new set can be compared with all of them at once."""

from collections import defaultdict
from collections.abc import Iterable, Mapping

from wordle.engine.bits import Mask, Tally, add_up, highest
from wordle.engine.table import Word


class Shelf:
    """Here a mask has a bit for each set, not for each guess."""

    def __init__(self, most_weight: int) -> None:
        self.size = 0
        self.holding = defaultdict[Word, Mask](int)
        # A tally holds no negative number, so each set's is 2 ** len(tally) - room.
        self._minus_room: Tally = [0] * most_weight.bit_length()

    def add(self, words: Iterable[Word], room: int) -> None:
        bit = 1 << self.size
        self.size += 1
        for word in words:
            self.holding[word] |= bit
        for place in range(len(self._minus_room)):
            if -room >> place & 1:
                self._minus_room[place] |= bit

    def most_over_room(self, masks_by_weight: Mapping[int, list[Mask]]) -> int:
        """The most by which some words, given by their masks, overfill any one set's room."""
        return highest(add_up(masks_by_weight, self._minus_room)) - (1 << len(self._minus_room))
