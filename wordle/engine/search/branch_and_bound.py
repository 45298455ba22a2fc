"""The exact search: branch and bound for the fewest expected guesses.

A guess's excess (see node.py) is its bound from bounds.py plus the excess of each of its buckets.
A node's excess is the least of any guess. docs/internals/search.md works through an example.

This class is complete by itself, and tries every guess that it cannot refute. steered.py makes it
quicker where a game can be lost, and narrower where time is short.
"""

from functools import partial

from wordle.engine.search.node import LOSS, NO_CEILING, Node
from wordle.engine.search.nodes import Nodes
from wordle.engine.words.bits import Mask, below, first_member, lowest, rising
from wordle.engine.words.traits import WordId
from wordle.jobs import Job


class Search:
    def __init__(self, nodes: Nodes) -> None:
        self.nodes, self.bounds = nodes, nodes.bounds
        self.table, self.weight = nodes.bounds.table, nodes.bounds.weight

    def solve(self, node: Node, ceiling: int) -> Job[int]:
        """The node's excess if that is below the ceiling, else a floor that is not below it.

        In the first case `node.guess` reaches that excess. The node remembers either result.
        """
        if node.floor < min(ceiling, node.best):
            if node.rows <= 2:
                yield from self._try_safest(node, ceiling)
            else:
                yield from self._branch(node, ceiling, self.table.holding(node.required))
        return node.floor

    def excess_of(self, node: Node, guess: WordId, ceiling: int) -> Job[int]:
        """Like `solve`, with the first guess given. The guess need not be in the table."""
        bound = self.bounds.of_guess(node.words, guess)
        if node.rows == 1:
            bound += LOSS * sum(self.weight[word] for word in node.words if word != guess)
        return (yield from self._add_buckets(node, bound, self.nodes.buckets(node, guess), ceiling))

    def _passed_over(
        self, node: Node, guess: WordId, alive: Mask, tried: int, ceiling: int
    ) -> Job[Mask]:
        """The hook that says which guesses to try, asked before each try.

        It returns 0 to have this guess tried, or else the guesses to drop along with it.
        """
        yield from ()
        return 0

    def _branch(self, node: Node, ceiling: int, alive: Mask) -> Job[None]:
        """Try the guesses that are alive, lowest bound first, until none can beat the best."""
        tally = yield from self.nodes.count(node)
        ceiling = min(ceiling, node.best)
        # The tally leaves out lost words, of which every guess loses at least the node's least.
        alive = below(tally, ceiling - node.least_loss, alive)
        tried = 0
        while alive and node.floor < ceiling:
            bound, level = lowest(tally, alive)
            bit = first_member(level)
            guess = self.table.guesses[bit]
            alive ^= 1 << bit
            if dropped := (yield from self._passed_over(node, guess, alive, tried, ceiling)):
                alive ^= alive & dropped
                continue
            tried += 1
            buckets = self.nodes.buckets(node, guess)
            excess = yield from self._add_buckets(node, bound, buckets, ceiling)
            if excess < ceiling:
                ceiling = node.best = excess
                node.guess = guess
                alive = below(tally, ceiling - node.least_loss, alive)
            # Guesses that are alike leave buckets that are alike, and are refuted with this one.
            alive = self.nodes.subsets.survivors(alive, tally, buckets, ceiling)
        node.set_floor(ceiling)

    def _add_buckets(self, node: Node, excess: int, buckets: list[Node], ceiling: int) -> Job[int]:
        """Add each bucket's excess to a guess's bound, and stop once the sum reaches the ceiling.

        Most guesses are refuted, so each bucket's floor is raised by the cheapest means first.
        """
        if buckets and len(buckets[0].words) == len(node.words):
            return NO_CEILING  # the guess tells nothing
        excess += sum(bucket.floor for bucket in buckets)
        # Largest first, since the first bounds of large buckets add the most.
        uncounted = [b for b in reversed(buckets) if not b.counted and b.floor < b.best]
        for bucket in uncounted:
            if excess >= ceiling:
                return excess
            excess -= bucket.floor
            self.nodes.subsets.recall(bucket)
            excess += bucket.floor
        for bucket in uncounted:
            if excess >= ceiling:
                return excess
            excess -= bucket.floor
            yield from self.nodes.count(bucket)
            excess += bucket.floor
        # Smallest first, which leaves the lowest ceiling for the longest search.
        for bucket in buckets:
            if excess >= ceiling:
                return excess
            if bucket.floor < bucket.best:
                excess -= bucket.floor
                excess += yield from self.solve(bucket, ceiling - excess)
        return excess

    def _try_safest(self, node: Node, ceiling: int) -> Job[None]:
        """Try only the guesses that lose least, which in the last two rows are known at once."""
        bound_of = partial(self.bounds.of_guess, node.words)
        if node.rows == 1:
            safest = iter(sorted(self.nodes.last_tries(node), key=bound_of))
        else:
            tally = yield from self.nodes.count(node)
            safest = map(self.table.guesses.__getitem__, rising(tally, node.safest))
        ceiling = min(ceiling, node.best)
        for tried, guess in enumerate(safest if node.floor < ceiling else ()):
            if node.least_loss + bound_of(guess) >= ceiling:
                break
            if (yield from self._passed_over(node, guess, node.safest, tried, ceiling)):
                break
            excess = yield from self.excess_of(node, guess, ceiling)
            if excess < ceiling:
                ceiling = node.best = excess
                node.guess = guess
        node.set_floor(ceiling)
