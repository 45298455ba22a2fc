"""Branch and bound for the fewest expected guesses. docs/internals/search.md tells the whole story.

A guess's excess (see node.py) is its bound from bounds.py plus the excess of each of its buckets.
"""

import sys
from collections import defaultdict
from functools import partial

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.losses import Losses, Risk, loss_of
from wordle.engine.search.node import LOSS, NO_CEILING, SURE_WIN, Node
from wordle.engine.search.subset_bounds import SubsetBounds
from wordle.engine.words.bits import Mask, Tally, below, first_member, lowest, rising
from wordle.engine.words.traits import EVERY_TRAIT, Traits, WordId
from wordle.jobs import Job

FULL_WIDTH = sys.maxsize

_FEW = 6  # up to this size, looking at the candidates is quicker than counting every guess
_FEW_GUESSES_A_WORD = 2  # with more to choose from, one is likely to part the set well
_PATIENCE = 4  # times the width, for a sure win
_FEW_ROWS = 4  # up to here, even the narrowest search can afford that
ANY_SURE_WIN_FROM, _ANY_LOSS_FROM = 20, 40  # widths
_QUICK_TO_WEIGH = 45  # words
_MAX_NODES = 150_000
_BARRED_PAIR = 1 << 16  # an excess that keeps the search away from having to play a barred word


class Search:
    """Tries up to `width` guesses at each node. What it learns is kept when the width changes."""

    def __init__(self, bounds: Bounds, hard: bool) -> None:
        self.bounds, self.table, self.weight = bounds, bounds.table, bounds.weight
        self.width = FULL_WIDTH
        self.cut_short = False  # whether the width has hidden a guess that might have been better
        self.doubts_sure_win = False  # the root may have none, and it takes too long to tell
        self.root: Node | None = None
        self.progress = 0.0  # through the root's guesses
        self._subsets = SubsetBounds(self.bounds)
        self._losses = Losses(self.bounds, self.buckets)
        self._traits = self.table.traits.by_id
        self._binding = EVERY_TRAIT if hard else 0  # the shown traits that later guesses must hold
        self._nodes: dict[tuple[tuple[WordId, ...], int, Traits], Node] = {}

    def node(self, words: tuple[WordId, ...], rows: int, required: Traits) -> Node:
        # A guess worth making rules out a word, so n words never need more than n rows.
        key = words, min(rows, len(words)), required
        node = self._nodes.get(key)
        if node is None:
            if len(self._nodes) >= _MAX_NODES:
                self._forget()
            node = self._nodes[key] = Node(*key)
            self._try_candidates(node)
        if node.width < self.width:
            node.floor, node.width = node.bound, self.width
        return node

    def solve(self, node: Node, ceiling: int) -> Job[int]:
        """The node's excess if that is below the ceiling, else a lower bound that is not."""
        if min(ceiling, node.best) > max(SURE_WIN, node.floor) and node.rows > 2:
            yield from self._seek_sure_win(node, min(ceiling, node.best))
        ceiling = min(ceiling, node.best)
        if node.floor >= ceiling:
            return node.floor
        if node.rows <= 2:
            return (yield from self._solve_last_rows(node, ceiling))
        alive = self._losses.avoiding(node, _loss_reaching(ceiling))
        if not alive:
            node.raise_bound(LOSS * _loss_reaching(ceiling))
            return node.floor
        tally = yield from self.count(node)
        ceiling = min(ceiling, node.best)
        alive = below(tally, ceiling - node.least_loss, alive)
        tried = 0
        while alive and node.floor < ceiling:
            if tried >= self._patience(ceiling):
                self.cut_short = True
                break
            if node is self.root:
                self.progress = max(self.progress, tried / (tried + alive.bit_count()))
            bound, level = lowest(tally, alive)
            bit = first_member(level)
            alive ^= 1 << bit
            guess = self.table.guesses[bit]
            if self._weighs_losses(node, ceiling):
                too_much = _loss_reaching(ceiling)
                traps = yield from self._losses.traps_after(node, guess, too_much)
                if loss_of(traps) >= too_much:
                    alive ^= alive & self._losses.refuted_by(traps, too_much)
                    continue
            tried += 1
            buckets = self.buckets(node, guess)
            excess = yield from self._add_buckets(node, bound, buckets, ceiling)
            if excess < ceiling:
                ceiling = node.best = excess
                node.guess = guess
                alive = below(tally, ceiling - node.least_loss, alive)
            alive = yield from self._survivors(alive, tally, buckets, ceiling)
        # No excess lies between SURE_WIN and LOSS, so a floor in that gap is as good as LOSS.
        node.floor = LOSS if SURE_WIN < ceiling < LOSS else ceiling
        return node.floor

    def bound_by_risk(self, node: Node) -> Job[Risk]:
        """Settle whether a sure win exists, at any width. The node must have two rows or more."""
        risk = yield from self._losses.risk_of(node, 1)
        node.raise_bound(LOSS * risk.least)
        return risk

    def _seek_sure_win(self, node: Node, ceiling: int) -> Job[None]:
        """That is far quicker to find, or to rule out, than the least loss."""
        if self._weighs_losses(node, ceiling):
            risk = yield from self.bound_by_risk(node)
            if (within_reach := LOSS * (risk.most + 1)) < ceiling:
                yield from self.solve(node, within_reach)
        elif ceiling > LOSS and (self.width > 1 or node.rows <= _FEW_ROWS):
            yield from self.solve(node, LOSS)

    def _solve_last_rows(self, node: Node, ceiling: int) -> Job[int]:
        """Here each guess's loss is known at once, so only those that lose least are tried."""
        words = node.words
        if node.rows == 1:
            safest = iter(sorted(self._last_tries(words), key=partial(self.bounds.of_guess, words)))
        else:
            tally = yield from self.count(node)
            ceiling = min(ceiling, node.best)
            safest = map(self.table.guesses.__getitem__, rising(tally, node.safest))
        for tried, guess in enumerate(safest if node.floor < ceiling else ()):
            if node.least_loss + self.bounds.of_guess(words, guess) >= ceiling:
                break
            if tried >= self.width:
                self.cut_short = True
                break
            excess = yield from self.excess_of(node, guess, ceiling)
            if excess < ceiling:
                ceiling = node.best = excess
                node.guess = guess
        node.floor = max(node.floor, ceiling)
        return node.floor

    def _last_tries(self, words: tuple[WordId, ...]) -> list[WordId]:
        """The words that are likeliest to win in the last row: a barred one only if it must be."""
        heaviest = [word for word in words if self.weight[word] == self.weight[words[0]]]
        return [word for word in heaviest if word not in self.bounds.barred] or heaviest

    def _patience(self, ceiling: int) -> int:
        """How many guesses to try: more while none of them is sure to win."""
        return self.width * (_PATIENCE if SURE_WIN < ceiling <= LOSS else 1)

    def _weighs_losses(self, node: Node, ceiling: int) -> bool:
        """Whether to find each guess's loss first, exactly. One that loses too much is no try."""
        if ceiling <= SURE_WIN or self.width == 1:
            return False
        if ceiling <= LOSS and self.width >= ANY_SURE_WIN_FROM and not self.doubts_sure_win:
            return True
        return self.width >= _ANY_LOSS_FROM or len(node.words) <= _QUICK_TO_WEIGH

    def excess_of(self, node: Node, guess: WordId, ceiling: int) -> Job[int]:
        """Like `solve`, with the first guess given. It need not be in the table."""
        bound = self.bounds.of_guess(node.words, guess)
        if node.rows == 1:
            bound += LOSS * sum(self.weight[word] for word in node.words if word != guess)
        return (yield from self._add_buckets(node, bound, self.buckets(node, guess), ceiling))

    def split(
        self, node: Node, guess: WordId, above: int = 0
    ) -> list[tuple[tuple[WordId, ...], Traits]]:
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
        legal = self.table.holding(node.required)
        duplicates, tally = yield from self.bounds.of_all(node.words, legal)
        if node.counted:
            return tally
        node.counted = True
        node.crowding, safest = lowest(duplicates, legal)
        self._subsets.remember(node)
        if node.crowding and legal.bit_count() <= _FEW_GUESSES_A_WORD * len(node.words):
            node.raise_bound(self.bounds.by_depth(node.words, legal, node.rows))
        if node.rows == 2:  # exactly the duplicates are lost
            bound, best = lowest(tally, safest)
            node.raise_bound(bound + LOSS * node.crowding)
            node.safest = safest
            if not node.crowding:
                node.best, node.guess = bound, self.table.guesses[first_member(best)]
        else:
            node.raise_bound(node.least_loss + lowest(tally, legal)[0])
        return tally

    def _try_candidates(self, node: Node) -> None:
        """Bound a new node, and often settle it, without looking at any other guess."""
        words, weight = node.words, self.weight
        if node.rows == 1:
            node.bound = LOSS * sum(weight[word] for word in words[1:])
            if words[0] in self.bounds.barred:
                node.guess = self._last_tries(words)[0]
                node.counted = True  # the table's bounds do not hold for a guess that it lacks
            if len(words) <= 2:
                node.best = node.bound
        elif self._is_barred_pair(node):
            node.bound = node.best = _BARRED_PAIR
            node.counted = True
        elif len(words) <= _FEW:
            bound, guess, duplicates = self.bounds.best_candidate(words)
            # Any other word falls short of the heaviest candidate by that one's whole weight.
            node.bound = min(bound, weight[words[0]])
            has_ideal_pairs = node.rows > 2 and self.bounds.barred.isdisjoint(words)
            if bound == node.bound and duplicates <= has_ideal_pairs:
                node.best, node.guess = bound, guess

    def _is_barred_pair(self, node: Node) -> bool:
        """Whether it has two barred words that only one of themselves can tell apart."""
        is_pair = len(node.words) == 2 and self.bounds.barred.issuperset(node.words)
        return is_pair and not self.table.can_part(node.words, node.required)

    def _add_buckets(self, node: Node, excess: int, buckets: list[Node], ceiling: int) -> Job[int]:
        """Add each bucket's excess to a guess's bound: cheap bounds first, to stop early."""
        if buckets and len(buckets[0].words) == len(node.words):
            return NO_CEILING  # the guess tells nothing
        for bucket in buckets:
            if bucket in self._losses.risks:
                bucket.raise_bound(LOSS * self._losses.risks[bucket].least)
            excess += bucket.floor
        uncounted = [b for b in reversed(buckets) if not b.counted and b.floor < b.best]
        for bucket in uncounted:
            if excess >= ceiling:
                return excess
            excess -= bucket.floor
            self._subsets.recall(bucket)
            excess += bucket.floor
        for bucket in uncounted:
            if excess >= ceiling:
                return excess
            excess -= bucket.floor
            yield from self.count(bucket)
            excess += bucket.floor
        for bucket in buckets:
            if excess >= ceiling:
                return excess
            if bucket.floor < bucket.best:
                excess -= bucket.floor
                excess += yield from self.solve(bucket, ceiling - excess)
        return excess

    def _survivors(self, alive: Mask, tally: Tally, buckets: list[Node], ceiling: int) -> Job[Mask]:
        """The guesses that one guess's buckets do not refute."""
        for bucket in buckets if ceiling <= LOSS else ():
            if bucket.floor >= LOSS and (trap := (yield from self._losses.plain_trap(bucket))):
                return alive ^ (alive & self._losses.refuted_by([trap], 1))
        return self._subsets.survivors(alive, tally, buckets, ceiling)

    def _forget(self) -> None:
        """Make room. The larger solved nodes stay, since they hold the best strategy so far."""
        kept = [n for n in self._nodes.values() if n.counted and n.best < NO_CEILING]
        kept.sort(key=lambda node: len(node.words), reverse=True)
        self._nodes = {(n.words, n.rows, n.required): n for n in kept[: _MAX_NODES // 2]}


def _loss_reaching(ceiling: int) -> int:
    """The least weight whose loss alone reaches a ceiling."""
    return -(-ceiling // LOSS)
