"""The nodes that a search has met: splitting them, and the bounds that take no search.

Everything here is proven, so it raises a node's bound. Only a search sets a floor.
"""

from collections import defaultdict
from typing import TypeAlias

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.node import LOSS, NO_CEILING, Node
from wordle.engine.search.policy import FULL_WIDTH, POLICY
from wordle.engine.search.subset_bounds import SubsetBounds
from wordle.engine.words.bits import Tally, first_member, lowest
from wordle.engine.words.traits import EVERY_TRAIT, Traits, WordId
from wordle.jobs import Job

Part: TypeAlias = tuple[tuple[WordId, ...], Traits]  # words, heaviest first, and what they require

_BARRED_PAIR = 1 << 16  # an excess that keeps the search away from having to play a barred word


class Nodes:
    def __init__(self, bounds: Bounds, hard: bool) -> None:
        self.bounds, self._table, self._weight = bounds, bounds.table, bounds.weight
        self.subsets = SubsetBounds(bounds)
        self.width = FULL_WIDTH  # a floor from a narrower search is dropped when its node is met
        self._traits = self._table.traits.by_id
        self._binding = EVERY_TRAIT if hard else 0  # the shown traits that later guesses must hold
        self._known: dict[tuple[tuple[WordId, ...], int, Traits], Node] = {}

    def node(self, words: tuple[WordId, ...], rows: int, required: Traits) -> Node:
        # A guess worth making rules out a word, so n words never need more than n rows.
        key = words, min(rows, len(words)), required
        node = self._known.get(key)
        if node is None:
            if len(self._known) >= POLICY.most_nodes:
                self._forget()
            node = self._known[key] = Node(*key)
            self._try_candidates(node)
        if node.floor_width < self.width:
            node.floor, node.floor_width = node.bound, self.width
        return node

    def split(self, node: Node, guess: WordId, above: int = 0) -> list[Part]:
        """The words, and the traits then required, of each bucket that is above a size."""
        traits, tested = self._traits, self._traits[guess]
        by_shared = defaultdict(list)
        for word in node.words:
            by_shared[traits[word] & tested].append(word)
        self.bounds.work += 10 * len(node.words) + 100
        return [
            (tuple(words), node.required | shared & self._binding)
            for shared, words in by_shared.items()
            if len(words) > above
        ]

    def buckets(self, node: Node, guess: WordId, above: int = 2) -> list[Node]:
        """The guess's buckets that may have an excess, smallest first."""
        rows, barred = node.rows_after, self.bounds.barred
        # With two rows left, two words are ideal: play the heavier, unless it is barred.
        above = min(rows, above)
        if above == 2 and barred and not barred.isdisjoint(node.words):
            parts = [p for p in self.split(node, guess, above=1) if p[0][2:] or p[0][0] in barred]
        else:
            parts = self.split(node, guess, above)
        parts.sort(key=lambda part: len(part[0]))
        return [self.node(words, rows, required) for words, required in parts]

    def count(self, node: Node) -> Job[Tally]:
        """Every guess's bound. The lowest of them bounds the node."""
        legal = self._table.holding(node.required)
        duplicates, tally = yield from self.bounds.of_all(node.words, legal)
        if node.counted:
            return tally
        node.counted = True
        node.crowding, safest = lowest(duplicates, legal)
        self.subsets.remember(node)
        few_guesses = POLICY.by_depth_to_guesses_a_word * len(node.words)
        if node.crowding and legal.bit_count() <= few_guesses:
            node.raise_bound(self.bounds.by_depth(node.words, legal, node.rows))
        if node.rows == 2:  # exactly the duplicates are lost
            bound, best = lowest(tally, safest)
            node.raise_bound(bound + LOSS * node.crowding)
            node.safest = safest
            if not node.crowding:
                node.best, node.guess = bound, self._table.guesses[first_member(best)]
        else:
            node.raise_bound(node.least_loss + lowest(tally, legal)[0])
        return tally

    def last_tries(self, node: Node) -> list[WordId]:
        """The words that are likeliest to win in the last row: a barred one only if it must be."""
        weight = self._weight
        heaviest = [word for word in node.words if weight[word] == weight[node.words[0]]]
        return [word for word in heaviest if word not in self.bounds.barred] or heaviest

    def _try_candidates(self, node: Node) -> None:
        """Bound a new node, and often settle it, without looking at any other guess."""
        words, weight = node.words, self._weight
        if node.rows == 1:
            node.bound = LOSS * sum(weight[word] for word in words[1:])
            if words[0] in self.bounds.barred:
                node.guess = self.last_tries(node)[0]
                node.counted = True  # the table's bounds do not hold for a guess that it lacks
            if len(words) <= 2:
                node.best = node.bound
        elif self._is_barred_pair(node):
            node.bound = node.best = _BARRED_PAIR
            node.counted = True
        elif len(words) <= POLICY.candidates_first_to:
            bound, guess, duplicates = self.bounds.best_candidate(words)
            # Any other word falls short of the heaviest candidate by that one's whole weight.
            node.bound = min(bound, weight[words[0]])
            has_ideal_pairs = node.rows > 2 and self.bounds.barred.isdisjoint(words)
            if bound == node.bound and duplicates <= has_ideal_pairs:
                node.best, node.guess = bound, guess

    def _is_barred_pair(self, node: Node) -> bool:
        """Whether it has two barred words that only one of themselves can tell apart."""
        is_pair = len(node.words) == 2 and self.bounds.barred.issuperset(node.words)
        return is_pair and not self._table.can_part(node.words, node.required)

    def _forget(self) -> None:
        """Make room. The larger solved nodes stay, since they hold the best strategy so far."""
        kept = [n for n in self._known.values() if n.counted and n.best < NO_CEILING]
        kept.sort(key=lambda node: len(node.words), reverse=True)
        self._known = {(n.words, n.rows, n.required): n for n in kept[: POLICY.most_nodes // 2]}
