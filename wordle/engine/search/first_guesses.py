"""Judge thousands of first guesses: bound all their buckets at once, then search what is left."""

from collections.abc import Sequence

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.node import LOSS, Node
from wordle.engine.search.nodes import Nodes, Part
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Problem
from wordle.engine.search.set_bounds import bounds_of_sets
from wordle.engine.search.solver import search_of
from wordle.jobs import Job, RunAll


class FirstGuesses:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._id_of = problem, problem.vocabulary.id_of
        bounds = Bounds(problem.vocabulary, problem.table, problem.weights_by_id())
        self._bounds, self._nodes = bounds, Nodes(bounds, problem.hard)
        self._root = Node(tuple(bounds.weight), problem.rows_left, problem.required)

    def bucket_bounds(self, guesses: Sequence[str], run_all: RunAll) -> Job[list[list[int]]]:
        """For each guess, a bound on the excess of each of its large buckets."""
        parts_of, places = [], dict[Part, int]()
        for guess in guesses:
            parts_of.append([places.setdefault(p, len(places)) for p in self._large_parts(guess)])
            yield None
        table, weight = self._bounds.table, self._bounds.weight
        found = yield from bounds_of_sets(list(places), table, weight, run_all)
        if self._root.rows_after == 2:  # the duplicates are lost, and are all but the shortfall
            for place, (words, _) in enumerate(places):
                found[place] += LOSS * max(0, found[place] - weight[words[0]])
        return [[found[place] for place in parts] for parts in parts_of]

    def bound(self, guess: str, bucket_bounds: Sequence[int]) -> int:
        own = self._bounds.of_guess(self._root.words, self._id_of[guess])
        return own + sum(bucket_bounds)

    def excess(self, guess: str, bucket_bounds: Sequence[int], ceiling: int) -> Job[int]:
        """The guess's excess if that is below the ceiling, else a lower bound that is not.

        The small buckets raise the bound most for their time, so the largest are seldom searched.
        """
        nodes, root = self._nodes, self._root
        for (words, required), bound in zip(self._large_parts(guess), bucket_bounds, strict=True):
            nodes.node(words, root.rows_after, required).raise_bound(bound)
        buckets = nodes.buckets(root, self._id_of[guess])
        excess = self.bound(guess, [bucket.bound for bucket in buckets])
        for bucket in buckets:
            if excess >= ceiling:
                break
            excess -= bucket.bound
            excess += yield from self._solve(bucket, ceiling - excess)
        return excess

    def _large_parts(self, guess: str) -> list[Part]:
        return self._nodes.split(self._root, self._id_of[guess], above=POLICY.bound_alone_to)

    def _solve(self, bucket: Node, ceiling: int) -> Job[int]:
        """In a search of its own, whose result is kept for other guesses with this bucket."""
        if bucket.bound < min(ceiling, bucket.best):
            weight = {word: self._bounds.weight[word] for word in bucket.words}
            search = yield from search_of(self._problem, weight, bucket.required)
            node = search.nodes.node(bucket.words, bucket.rows, bucket.required)
            node.raise_bound(bucket.bound)
            yield from search.solve(node, ceiling)
            bucket.raise_bound(search.proven_bound(node))
            bucket.best = min(bucket.best, node.best)
            search.table.forget_pairs()
        return bucket.bound
