"""Traps: sets of words, such as rhymes, of which some must be lost in some number of rows.

A strategy for a set also solves each subset. So a set that holds a trap loses at least as much,
and each word of the trap that it lacks saves that word's weight at most. The same few traps spoil
thousands of positions.
"""

from collections import defaultdict
from functools import cached_property

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.node import Node
from wordle.engine.search.policy import POLICY
from wordle.engine.search.set_index import SetIndex
from wordle.engine.words.bits import Mask, Tally, first_member, members, surplus
from wordle.engine.words.traits import Traits, WordId


class Trap:
    """Words that lose at least this weight, if every guess must hold the required traits."""

    def __init__(
        self, bounds: Bounds, words: tuple[WordId, ...], required: Traits, loss: int
    ) -> None:
        self._bounds = bounds
        self.words, self.required, self.loss = words, required, loss

    @property
    def room(self) -> int:
        """The most weight that can be won."""
        return sum(map(self._bounds.weight.__getitem__, self.words)) - self.loss

    @cached_property
    def caught(self) -> Mask:
        """The guesses that lead into the whole trap."""
        table = self._bounds.table
        return table.keeping_together(self.words, table.holding(self.required))

    def charges(self) -> Tally:
        """What each guess loses by the part of the trap that it keeps with the last word."""
        bounds, table = self._bounds, self._bounds.table
        kept = bounds.by_weight(self.words, table.keeping_with_last(self.words))
        return surplus(kept, self.room, table.holding(self.required))


class Traps:
    """The known traps for one number of rows. Here a mask has a bit for each trap."""

    def __init__(self, bounds: Bounds) -> None:
        self._bounds = bounds
        self._clear()

    def add(self, trap: Trap) -> None:
        if len(self._traps) == POLICY.most_traps:
            self._clear()
        for trait in members(trap.required):
            self._needing[1 << trait] |= 1 << len(self._traps)
        self._traps.append(trap)
        count, room = len(trap.words), trap.room
        self._by_count.add(trap.words, count, room=count - 1)
        self._by_weight.add(trap.words, room + trap.loss, room)

    def within(self, node: Node) -> list[Trap]:
        """Those that the node holds whole."""
        if not self._traps:
            return []
        index = self._by_count
        whole = index.overfilled(index.fill({1: index.holding(node.words)}))
        self._bounds.work += 10 * len(node.words) + 3 * whole.bit_count()
        return list(map(self._traps.__getitem__, members(whole)))

    def worst_part(self, node: Node) -> Trap | None:
        """The part of a trap that shows the greatest loss for the node."""
        if not self._traps:
            return None
        bounds, index = self._bounds, self._by_weight
        bounds.work += 10 * len(node.words)
        fill = index.fill(bounds.by_weight(node.words, index.holding(node.words)))
        fitting = index.overfilled(fill)
        for trait, traps in self._needing.items():
            if not fitting:
                return None
            if not trait & node.required:
                fitting ^= fitting & traps
        loss, worst = index.most_overfilled(fill, fitting)
        if loss <= 0:
            return None
        trap = self._traps[first_member(worst)]
        words = tuple(filter(set(node.words).__contains__, trap.words))
        return trap if words == trap.words else Trap(bounds, words, trap.required, loss)

    def _clear(self) -> None:
        self._traps: list[Trap] = []
        self._needing = defaultdict[Traits, Mask](int)
        self._by_count, self._by_weight = SetIndex(), SetIndex()
