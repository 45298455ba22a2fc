"""Where each V comes from: built ahead, a search, or an estimate where that would be too slow."""

from dataclasses import replace

from wordle.engine.analysis import book, built_trees
from wordle.engine.analysis.built_rankings import built_cost, is_best_of_all
from wordle.engine.analysis.review.values import Value, value_after, value_of
from wordle.engine.search.branch_and_bound import FULL_WIDTH
from wordle.engine.search.effort import PROOF, Effort
from wordle.engine.search.greedy import quick_guess
from wordle.engine.search.problem import Problem
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, as_part
from wordle.rules import Position

CAREFUL = Effort((10, FULL_WIDTH), budget=150_000)
_QUICK = Effort((3,))
_SMALL = 16  # words, below which a careful search takes no time
_CROWD = 600  # words, from which a guess has too many large buckets to search each with care
_ESTIMATE_FROM = {CAREFUL: 150, _QUICK: 70}  # words in a bucket that did not come
_STAGE = "Searching"


class Evaluator:
    """Values in one setting. Each method takes the rows and the problem they leave."""

    def __init__(self, setting: Setting, prove: bool = False) -> None:
        self.setting, self.prove = setting, prove

    def par(self, start: Problem) -> Job[Value]:
        """V before any guess. Only a short list or a complete ranking has tried every opener."""
        if opener := built_trees.usual_opener(self.setting):
            parts = []
            for pattern, bucket in start.after(opener).items():
                parts.append((yield from self.of_position(((opener, pattern),), bucket)))
            par = value_after(start, opener, parts)
            if (ranked := built_cost(self.setting, opener)) and ranked["proven"]:
                par = replace(par, total=ranked["total"])  # the figure that Openers gives
            return replace(par, proven=par.proven and is_best_of_all(self.setting, opener))
        if len(start.weights) >= _CROWD:
            return (yield from self._estimate((), start, _QUICK))
        return (yield from self.of_position((), start))

    def of_position(self, rows: Position, problem: Problem) -> Job[Value]:
        """V of a position that came about."""
        if known := self._known(rows, problem):
            return known
        if len(problem.weights) >= _CROWD and not self.prove:
            return (yield from self._estimate(rows, problem, _QUICK))
        return (yield from value_of(problem, PROOF if self.prove else CAREFUL))

    def of_guess(
        self, rows: Position, problem: Problem, guess: str, settled: dict[str, Value]
    ) -> Job[Value]:
        """Q. `settled` has the V of any bucket that is already valued, by pattern."""
        effort = _QUICK if len(problem.weights) >= _CROWD else CAREFUL
        return (yield from self._of_guess(rows, problem, guess, settled, effort))

    def _of_guess(
        self,
        rows: Position,
        problem: Problem,
        guess: str,
        settled: dict[str, Value],
        effort: Effort,
    ) -> Job[Value]:
        done, parts = 0.0, []
        for pattern, bucket in problem.after(guess).items():
            share = len(bucket.weights) / len(problem.weights)
            job = self._of_bucket((*rows, (guess, pattern)), bucket, effort)
            parts.append(settled.get(pattern) or (yield from as_part(job, done, share, _STAGE)))
            done += share
        return value_after(problem, guess, parts)

    def _of_bucket(self, rows: Position, bucket: Problem, effort: Effort) -> Job[Value]:
        size = len(bucket.weights)
        if self.prove or size < _SMALL:
            return (yield from self.of_position(rows, bucket))
        if known := self._known(rows, bucket):
            return known
        is_large = size >= _ESTIMATE_FROM[effort]
        value = yield from (
            self._estimate(rows, bucket, effort) if is_large else value_of(bucket, effort)
        )
        is_early = not self.setting.hard and len(rows) <= 2
        if value.lost and not value.proven and is_early and size < _CROWD:
            # So early in normal mode, a risk is more often the narrow search's than the player's.
            return (yield from self.of_position(rows, bucket))
        return value

    def _estimate(self, rows: Position, problem: Problem, effort: Effort) -> Job[Value]:
        """The Q of one fair guess, which is a little above V at most."""
        guess = quick_guess(problem)
        if guess is None:
            return (yield from value_of(problem, effort))
        value = yield from self._of_guess(rows, problem, guess, {}, effort)
        return replace(value, proven=False)

    def _known(self, rows: Position, problem: Problem) -> Value | None:
        if strategy := book.strategy_at(self.setting, rows, problem, self.prove):
            return Value.of(strategy)
        tree = built_trees.strategy_at(self.setting, rows, problem)
        is_fit = tree and tree.win == 1 and (tree.proven or not self.prove)
        return Value.of(tree) if tree and is_fit else None
