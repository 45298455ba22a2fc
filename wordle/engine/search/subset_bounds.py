"""What the sets that were searched prove about the sets that were not.

Guesses that are alike leave buckets that are alike, so most of them need no search of their own.
"""

from collections import defaultdict

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.node import Node
from wordle.engine.search.policy import POLICY
from wordle.engine.search.set_index import SetIndex
from wordle.engine.words.bits import Mask, Tally, add_up, below, surplus
from wordle.engine.words.traits import Traits


class SubsetBounds:
    def __init__(self, bounds: Bounds) -> None:
        self._bounds, self._table, self._weight = bounds, bounds.table, bounds.weight
        self._indexes: dict[Traits, SetIndex] = {}
        self._remembered = 0

    def survivors(self, alive: Mask, tally: Tally, buckets: list[Node], ceiling: int) -> Mask:
        """The guesses that one guess's buckets do not refute.

        A strategy for a set also solves each subset. So a guess pays for each of these buckets that
        it keeps together, or nearly so, if it binds later guesses at least as tightly. The buckets
        share no word, so their surcharges add up.
        """
        surcharges = defaultdict(list)
        for bucket in buckets:
            for amount, guesses in self._kept_mostly(bucket, alive):
                if guesses:
                    surcharges[min(amount, ceiling)].append(guesses)
        return below(add_up(surcharges, tally), ceiling, alive) if surcharges else alive

    def _kept_mostly(self, bucket: Node, alive: Mask) -> list[tuple[int, Mask]]:
        """Parting a word from a bucket lowers its crowding by that word's weight at most."""
        if not self._is_crowded(bucket):
            return []
        as_tight = alive & self._table.holding(bucket.required)
        if not as_tight:
            return []
        self._bounds.work += 10 * len(bucket.words)
        kept = self._bounds.by_weight(bucket.words, self._table.keeping_with_last(bucket.words))
        digits = surplus(kept, self._room(bucket), as_tight)
        return [(bucket.cost_of_a_duplicate << n, guesses) for n, guesses in enumerate(digits)]

    def remember(self, node: Node) -> None:
        """Keep a set that was counted."""
        if len(node.words) < POLICY.recall_from or not self._is_crowded(node):
            return
        self._remembered += 1
        if self._remembered % POLICY.most_remembered == 0:
            self._indexes.clear()
        index = self._indexes.get(node.required)
        if index is None or index.size == POLICY.most_in_an_index:
            index = self._indexes[node.required] = SetIndex()
        room = self._room(node)
        index.add(node.words, room + node.crowding, room)

    def recall(self, node: Node) -> None:
        """Bound a new set, as `_kept_mostly` does, by the words it shares with a counted one."""
        index = self._indexes.get(node.required)
        if index is None or len(node.words) < POLICY.recall_from:
            return
        self._bounds.work += 10 * len(node.words)
        fill = index.fill(self._bounds.by_weight(node.words, index.holding(node.words)))
        crowding, _ = index.most_overfilled(fill)
        if crowding > node.crowding:
            node.crowding = crowding
            node.raise_bound(crowding * node.cost_of_a_duplicate)

    def _is_crowded(self, node: Node) -> bool:
        return node.crowding >= POLICY.crowded_from_duplicates * self._weight[node.words[-1]]

    def _room(self, node: Node) -> int:
        """The most weight that any guess leaves out of the duplicates."""
        return sum(map(self._weight.__getitem__, node.words)) - node.crowding
