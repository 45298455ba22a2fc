"""V and Q: the expected further guesses of a position, and of a guess played in it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordle.engine.search.effort import Effort
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import best_strategy
from wordle.jobs import Job


@dataclass(frozen=True)
class Value:
    """The safest play found, and of those the quickest. A lost game counts as if it went on."""

    guess: str
    weight: int  # of the words that may be the answer
    total: int  # guesses summed over those words, each as often as its weight
    proven: bool
    lost: int  # the weight of the words that it loses

    @classmethod
    def of(cls, strategy: Strategy) -> "Value":
        weight, guess = strategy.problem.total_weight, strategy.guess
        return cls(guess, weight, strategy.total, strategy.proven, strategy.lost_weight)

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def risk(self) -> float:
        return self.lost / self.weight

    def bettered_by(self, other: "Value") -> "Value":
        """This value, after another way to play the position. A tie goes to the other."""
        own, others = (self.lost, self.total), (other.lost, other.total)
        return self if own < others else replace(other, proven=self.proven and own == others)


def value_of(problem: Problem, effort: Effort) -> Job[Value]:
    """V, by search. It is the value of what Solve advises."""
    return Value.of((yield from best_strategy(problem, effort)))


def value_after(problem: Problem, guess: str, buckets: Iterable[Value]) -> Value:
    """Q, from the V of each bucket in `problem.after(guess)`."""
    parts, weight = list(buckets), problem.total_weight
    total = weight + sum(part.total for part in parts)
    lost = sum(part.lost for part in parts)
    return Value(guess, weight, total, all(part.proven for part in parts), lost)
