"""Traps: small sets of words, such as rhymes, that cannot all be won in some number of rows.

A guess that keeps a trap together cannot promise a win. The same few traps spoil thousands of
positions, so each is cut down to its core, and kept with the mask of the guesses that avoid it.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from operator import and_, or_
from typing import NamedTuple

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.node import Node
from wordle.engine.search.set_index import SetIndex
from wordle.engine.words.bits import Mask, members
from wordle.engine.words.traits import Traits, WordId

_MAX_WORDS = 63
_MAX_TRAPS = 6_000  # for each number of rows


class Trap(NamedTuple):
    words: Sequence[WordId]
    avoiding: Mask
    least_loss: int  # one of its words is lost, at best the lightest


class Traps:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._table = bounds, bounds.table
        self._traps = defaultdict[int, list[Trap]](list)  # by the rows that do not suffice
        self._indexes: dict[int, SetIndex] = {}

    def avoiding(self, node: Node, guesses: Mask, bearable: int = 0) -> Mask:
        """Those of some guesses that lead into no known trap that loses more than is bearable."""
        if bearable >= self._bounds.weight[node.words[0]]:
            return guesses
        deadly = (trap.avoiding for trap in self._within(node) if trap.least_loss > bearable)
        return reduce(and_, deadly, guesses)

    def learn(self, lost: Node) -> Trap | None:
        """Keep the trap in a node that has no sure win, if the known traps show where it lies."""
        core = self._inseparable_core(lost) if lost.rows == 2 else self._core_of_traps(lost)
        if core is None or len(core[0]) > _MAX_WORDS:
            return None
        words, failing = core
        table = self._table
        binding = table.holding(self._fewest_traits(lost.required, failing))
        least_loss = min(map(self._bounds.weight.__getitem__, words))
        trap = Trap(words, table.everything ^ table.keeping_together(words, binding), least_loss)
        if len(self._traps[lost.rows]) % _MAX_TRAPS == 0:
            self._traps[lost.rows], self._indexes[lost.rows] = [], SetIndex(_MAX_WORDS)
        self._traps[lost.rows].append(trap)
        self._indexes[lost.rows].add(words, room=len(words) - 1)
        return trap

    def _within(self, node: Node) -> list[Trap]:
        """The traps for one row less that the node holds whole."""
        index = self._indexes.get(node.rows - 1)
        if index is None:
            return []
        whole = index.overfilled({1: index.holding(node.words)})
        self._bounds.work += 10 * len(node.words) + 3 * whole.bit_count()
        return list(map(self._traps[node.rows - 1].__getitem__, members(whole)))

    def _inseparable_core(self, node: Node) -> tuple[Sequence[WordId], Mask]:
        """Few words that no legal guess tells all apart, and every guess that fails to."""
        legal = self._table.holding(node.required)
        words, failing = node.words, self._confusing_any(node.words)
        for word in reversed(node.words):
            rest = tuple(other for other in words if other != word)
            if (still_failing := self._confusing_any(rest)) & legal == legal:
                words, failing = rest, still_failing
        return words, failing

    def _confusing_any(self, words: Sequence[WordId]) -> Mask:
        self._bounds.work += len(words) ** 2 + 20
        return reduce(or_, self._table.duplicating(words))

    def _core_of_traps(self, node: Node) -> tuple[Sequence[WordId], Mask] | None:
        """The words of a few traps that catch every legal guess, and all that they catch."""
        within = needed = self._within(node)
        for _ in range(2):  # going back over them drops those that later ones made needless
            free, taken = self._table.holding(node.required), []
            for trap in needed:
                if free & trap.avoiding != free:
                    free &= trap.avoiding
                    taken.append(trap)
            if free:
                return None
            needed = taken[::-1]
        core = {word for trap in needed for word in trap.words}
        free = reduce(and_, (trap.avoiding for trap in within if core.issuperset(trap.words)))
        return sorted(core), self._table.everything ^ free

    def _fewest_traits(self, required: Traits, failing: Mask) -> Traits:
        """Some of what hard mode requires, which is enough to leave only guesses that fail."""
        escapes = self._table.everything ^ failing
        for trait in members(required):
            if not self._table.holding(required ^ 1 << trait) & escapes:
                required ^= 1 << trait
        return required
