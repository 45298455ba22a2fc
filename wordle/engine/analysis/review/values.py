"""V and Q: the expected further guesses of a position, and of a guess played in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordle.engine.search.effort import Effort
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import best_strategy
from wordle.jobs import Job


@dataclass(frozen=True)
class Value:
    """The best play that was found. Where it cannot promise a win, it counts as if play went on."""

    guess: str
    weight: int  # of the words that may be the answer
    total: int  # guesses summed over those words, each as often as its weight
    proven: bool
    safest: str  # the guess that loses least, which is `guess` where a win is sure
    lost: int  # the weight of the words that it still loses

    @classmethod
    def of(cls, strategy: Strategy) -> "Value":
        weight, guess = strategy.problem.total_weight, strategy.guess
        return cls(guess, weight, strategy.total, strategy.proven, guess, strategy.lost_weight)

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def risk(self) -> float:
        return self.lost / self.weight

    def bettered_by(self, other: "Value") -> "Value":
        """This value, after another way to play the position. A tie goes to the other."""
        if (self.lost == 0) != (other.lost == 0):
            return replace(other, proven=False) if self.lost else self
        quickest = min(other, self, key=lambda value: value.total)
        safest = min(other, self, key=lambda value: value.lost)
        proven = self.proven and (quickest.total, safest.lost) == (self.total, self.lost)
        return replace(quickest, proven=proven, safest=safest.safest, lost=safest.lost)


def value_of(problem: Problem, effort: Effort, rows_played: int) -> Job[Value]:
    """V, by search.

    Where no win is sure it is the quickest play's, whatever that risks. But up to the opener's
    buckets it is the safest play's, so that an opener costs what a comparison of openers says.
    """
    safest = Value.of((yield from best_strategy(problem, effort)))
    if not safest.lost or problem.rows_left <= 0 or rows_played <= 1:
        return safest
    quickest = yield from best_strategy(problem.unlimited(), effort)
    both = safest.bettered_by(Value.of(replace(quickest, problem=problem)))
    return replace(both, proven=safest.proven and quickest.proven)


def value_after(problem: Problem, guess: str, buckets: Iterable[Value]) -> Value:
    """Q, from the V of each bucket in `problem.after(guess)`."""
    parts, weight = list(buckets), problem.total_weight
    total = weight + sum(part.total for part in parts)
    lost = sum(part.lost for part in parts)
    return Value(guess, weight, total, all(part.proven for part in parts), guess, lost)
