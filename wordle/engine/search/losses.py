"""The least weight that a position must lose, however slowly the rest is won.

This is a branch and bound like the main one. It is far quicker, since it stops at the first guess
that loses no more than it must, and since each refutation leaves a trap that serves elsewhere.
It has no width, so all that it finds is proven, and raises the nodes' bounds.

Every step rests on one fact, the *subset rule*: a strategy for a set also plays each subset of it,
in the same rows, and stays legal if hard mode demands less. So a set loses at least as much as any
subset does under fewer demands.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache, reduce
from operator import or_

from wordle.engine.search.node import LOSS, NO_CEILING, Node
from wordle.engine.search.nodes import Nodes
from wordle.engine.search.policy import POLICY
from wordle.engine.search.traps import Trap, Traps
from wordle.engine.words.bits import Mask, Tally, add_up, below, first_member, lowest, members
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.traits import Traits, WordId
from wordle.jobs import Job

_Words = tuple[WordId, ...]
_Refutation = tuple[Mask, Sequence[Trap]]  # guesses that lose too much, and the traps that show it


@dataclass(slots=True)
class Risk:
    """What is known of a node's least loss: no less than its trap's, and no more than `most`."""

    trap: Trap | None
    most: int

    @property
    def least(self) -> int:
        return self.trap.loss if self.trap else 0


class Losses:
    """For nodes with two rows or more. Losses and ceilings are plain weights here."""

    def __init__(self, nodes: Nodes) -> None:
        bounds = nodes.bounds
        self._nodes, self._bounds, self._table = nodes, bounds, bounds.table
        self._traps = Lazy[int, Traps](lambda _: Traps(bounds))  # by the rows
        self._risks = Lazy(self._first_risk)
        # The same part of a trap is cut out again and again, so these go by its value.
        self._charges = lru_cache(POLICY.most_charges)(self._find_charges)

    def risk_of(self, node: Node, ceiling: int) -> Job[Risk]:
        """The node's risk, whose least loss is then exact or else reaches the ceiling."""
        risk = self._risks[node]
        yield from self._settle(node, risk, ceiling)
        return risk

    def traps_after(self, node: Node, guess: WordId, ceiling: int) -> Job[list[Trap]]:
        """Traps in the guess's buckets, whose losses add up to its own, or reach the ceiling."""
        # A bucket with no more words than rows loses nothing: guess its words in turn.
        buckets = self._nodes.buckets(node, guess, node.rows - 1)
        risks = [self._risks[bucket] for bucket in buckets]
        # The buckets share no word and are played apart, so their losses add up.
        loss = sum(risk.least for risk in risks)
        for bucket, risk in zip(buckets, risks, strict=True):
            if loss >= ceiling:
                break
            loss -= risk.least
            yield from self._settle(bucket, risk, ceiling - loss)
            loss += risk.least
        return [risk.trap for risk in risks if risk.trap]

    def avoiding(self, node: Node, ceiling: int) -> Mask:
        """The legal guesses that lead into no known trap that loses as much as the ceiling."""
        # A guess that catches a trap leaves it whole in one bucket, with a row less and at least
        # its demands. By the subset rule, that bucket loses as much as the trap.
        within = self._traps[node.rows - 1].within(node)
        legal = self._table.holding(node.required)
        return legal ^ legal & reduce(or_, [t.caught for t in within if t.loss >= ceiling], 0)

    def refuted_by(self, traps: Sequence[Trap], ceiling: int) -> Mask:
        """The guesses that lose as much as the ceiling by some traps that share no word.

        A guess pays for each trap what the part that it keeps together must lose. Two parts may
        land in one bucket, but no word is in both, so their losses still add up.
        """
        charges = defaultdict(list)
        for trap in traps:
            self._bounds.work += 10 * len(trap.words)
            for digit, guesses in enumerate(self._charges(trap.words, trap.required, trap.loss)):
                if guesses:
                    charges[1 << digit].append(guesses)
        everything = self._table.everything
        return everything ^ below(add_up(charges), ceiling, everything)

    def _find_charges(self, words: _Words, required: Traits, loss: int) -> Tally:
        return Trap(self._bounds, words, required, loss).charges()

    def _first_risk(self, node: Node) -> Risk:
        if len(self._risks) >= POLICY.most_risks:
            self._risks.clear()
        if len(node.words) <= node.rows:  # there is a row for each
            return Risk(None, 0)
        # By the subset rule, the node loses whatever its part of a known trap loses.
        risk = Risk(self._traps[node.rows].worst_part(node), NO_CEILING)
        node.raise_bound(LOSS * risk.least)
        return risk

    def _settle(self, node: Node, risk: Risk, ceiling: int) -> Job[None]:
        """Find the node's least loss, or else a trap in it that loses as much as the ceiling."""
        ceiling = min(ceiling, risk.most)  # only a guess that beats the best known is of interest
        if risk.least >= ceiling:
            return
        table, legal = self._table, self._table.holding(node.required)
        if node.rows == 2:
            yield from self._settle_two_rows(node, risk, ceiling)
            return
        # Throughout, each legal guess is alive, or tells nothing, or has a refutation which shows
        # that it loses as much as the ceiling. A ceiling only falls, so a refutation stays good.
        within, tally = self._traps[node.rows - 1].within(node), None
        alive, refutations = _sprung(within, legal, ceiling)
        # A guess that tells nothing leaves the same words with a row less, so it is never best.
        alive ^= table.keeping_together(node.words, alive)
        while alive:
            # Any order is right. A guess with few duplicates is the likeliest to be safe.
            tally = tally or (yield from self._bounds.of_all(node.words, legal))[1]
            guess = table.guesses[first_member(lowest(tally, alive)[1])]
            traps = yield from self.traps_after(node, guess, ceiling)
            if (loss := loss_of(traps)) < ceiling:
                ceiling = risk.most = loss
                if loss == risk.least:  # the node's trap shows that no guess loses less
                    return
                # Under the lower ceiling, smaller traps refute guesses too.
                alive, more = _sprung(within, alive, ceiling)
                refutations += more
            # The traps now lose as much as the ceiling, so they refute this guess and its like.
            refuted = self.refuted_by(traps, ceiling)
            refutations.append((refuted, traps))
            alive ^= alive & refuted
        # No guess is left that could lose less than the ceiling.
        risk.trap = self._core(node, refutations, ceiling)

    def _settle_two_rows(self, node: Node, risk: Risk, ceiling: int) -> Job[None]:
        """The last row wins the heaviest word of a bucket, so exactly the duplicates are lost."""
        legal = self._table.holding(node.required)
        duplicates = yield from self._bounds.duplicates(node.words, legal)
        risk.most, _ = lowest(duplicates, legal)
        if risk.most and ceiling == 1 and len(node.words) <= POLICY.by_pairs_to:
            # The question is only whether anything is lost, and a smaller trap fits more sets.
            risk.trap = self._learn(node, *self._inseparable(node.words, legal), 1)
        elif risk.most:
            escapes = below(duplicates, risk.most, self._table.everything)
            risk.trap = self._learn(node, node.words, escapes, risk.most)

    def _inseparable(self, words: _Words, legal: Mask) -> tuple[_Words, Mask]:
        """Few of the words that no legal guess tells all apart, and the other guesses that do.

        A word is dropped only if no legal guess parts the rest either, so one is still lost.
        """
        for word in reversed(words):
            rest = tuple(other for other in words if other != word)
            if not self._parting(rest) & legal:
                words = rest
        return words, self._parting(words)

    def _parting(self, words: _Words) -> Mask:
        self._bounds.work += len(words) ** 2 + 20
        return self._table.everything ^ reduce(or_, self._table.duplicating(words), 0)

    def _core(self, node: Node, refutations: list[_Refutation], loss: int) -> Trap:
        """The words that took part in refuting every guess are a trap by themselves.

        Each refutation uses only its traps' words, so it holds in any set that has them all. The
        guesses that none refutes *escape*: all are illegal here, or tell nothing about the core.
        """
        escapes, legal = self._table.everything, self._table.holding(node.required)
        core: set[WordId] = set()
        for refuted, traps in reversed(refutations):  # later ones often make earlier ones needless
            if escapes & legal & refuted:
                escapes ^= escapes & refuted
                core.update(*(trap.words for trap in traps))
        words = tuple(filter(core.__contains__, node.words))
        escapes ^= self._table.keeping_together(words, escapes)
        return self._learn(node, words, escapes, loss)

    def _learn(self, node: Node, words: _Words, escapes: Mask, loss: int) -> Trap:
        """Keep a trap: every guess but those that escape loses this much on the words.

        The fewer demands a trap has, the more nodes it fits. So it drops each demand of hard mode
        without which the guesses that escape are still illegal.
        """
        required = node.required
        for trait in members(required):
            if not self._table.holding(required ^ 1 << trait) & escapes:
                required ^= 1 << trait
        lightest = self._bounds.weight[words[-1]]  # to lose anything is to lose a whole word
        trap = Trap(self._bounds, words, required, max(loss, lightest))
        self._traps[node.rows].add(trap)
        node.raise_bound(LOSS * trap.loss)
        return trap


def loss_of(traps: Sequence[Trap]) -> int:
    return sum(trap.loss for trap in traps)


def _sprung(traps: Sequence[Trap], alive: Mask, ceiling: int) -> tuple[Mask, list[_Refutation]]:
    """The guesses that no single trap refutes, and the refutations of the others."""
    refutations: list[_Refutation] = []
    for trap in traps:
        if trap.loss >= ceiling and (caught := alive & trap.caught):
            alive ^= caught
            refutations.append((trap.caught, [trap]))
            if not alive:
                break
    return alive, refutations
