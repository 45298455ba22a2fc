"""Judge thousands of first guesses: bound all their buckets at once, then search what is left."""

from collections.abc import Sequence

from wordle.engine.search.bounds import Bounds
from wordle.engine.search.branch_and_bound import Search
from wordle.engine.search.node import LOSS, Node
from wordle.engine.search.problem import Problem
from wordle.engine.search.set_bounds import Part, bounds_of_sets
from wordle.engine.search.solver import search_of
from wordle.jobs import Job, RunAll

_SMALL = 12  # words; the bound of such a bucket is seldom above 1, and quick to find alone


class FirstGuesses:
    def __init__(self, problem: Problem) -> None:
        self._problem, self._id_of = problem, problem.vocabulary.id_of
        bounds = Bounds(problem.vocabulary, problem.table, problem.weights_by_id())
        self._search = Search(bounds, problem.hard)
        self._root = Node(tuple(bounds.weight), problem.rows_left, problem.required)

    def bucket_bounds(self, guesses: Sequence[str], run_all: RunAll) -> Job[list[list[int]]]:
        """For each guess, a bound on the excess of each of its large buckets."""
        parts_of, places = [], dict[Part, int]()
        for guess in guesses:
            parts_of.append([places.setdefault(p, len(places)) for p in self._large_parts(guess)])
            yield None
        search = self._search
        found = yield from bounds_of_sets(list(places), search.table, search.weight, run_all)
        if self._root.rows_after == 2:  # the duplicates are lost, and are all but the shortfall
            for place, (words, _) in enumerate(places):
                found[place] += LOSS * max(0, found[place] - search.weight[words[0]])
        return [[found[place] for place in parts] for parts in parts_of]

    def bound(self, guess: str, bucket_bounds: Sequence[int]) -> int:
        own = self._search.bounds.of_guess(self._root.words, self._id_of[guess])
        return own + sum(bucket_bounds)

    def excess(self, guess: str, bucket_bounds: Sequence[int], ceiling: int) -> Job[int]:
        """The guess's excess if that is below the ceiling, else a lower bound that is not.

        The small buckets raise the bound most for their time, so the largest are seldom searched.
        """
        search, root = self._search, self._root
        for (words, required), bound in zip(self._large_parts(guess), bucket_bounds, strict=True):
            search.node(words, root.rows_after, required).raise_bound(bound)
        buckets = search.buckets(root, self._id_of[guess])
        excess = self.bound(guess, [bucket.floor for bucket in buckets])
        for bucket in buckets:
            if excess >= ceiling:
                break
            excess -= bucket.floor
            excess += yield from self._solve(bucket, ceiling - excess)
        return excess

    def _large_parts(self, guess: str) -> list[Part]:
        return self._search.split(self._root, self._id_of[guess], above=_SMALL)

    def _solve(self, bucket: Node, ceiling: int) -> Job[int]:
        """In a search of its own, whose result is kept for other guesses with this bucket."""
        if bucket.floor < min(ceiling, bucket.best):
            weight = {word: self._search.weight[word] for word in bucket.words}
            search = yield from search_of(self._problem, weight, bucket.required)
            node = search.node(bucket.words, bucket.rows, bucket.required)
            node.raise_bound(bucket.bound)
            bucket.raise_bound((yield from search.solve(node, ceiling)))
            bucket.best = min(bucket.best, node.best)
            search.table.forget_pairs()
        return bucket.floor
