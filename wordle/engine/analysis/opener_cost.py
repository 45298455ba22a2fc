"""What an opener costs, and how that adds up from its buckets."""

from collections.abc import Sequence
from typing import NamedTuple, TypedDict

from wordle.engine.search.problem import Problem, Strategy


class Cost(TypedDict):
    total: int
    expected: float
    worst: int
    win: float
    proven: bool  # that no play after this opener is better


class OpenerCost(Cost):
    word: str


class Ranking(TypedDict):
    openers: list[OpenerCost]
    screened: int
    searched: int
    complete: bool  # that no other opener belongs in the list


class Outcome(NamedTuple):
    """What a strategy achieves. Of two outcomes, the lesser is the better."""

    lost: int  # the weight of the words that are not solved in time
    total: int
    unproven: bool
    worst: int

    @classmethod
    def of(cls, strategy: Strategy) -> "Outcome":
        return cls(strategy.lost_weight, strategy.total, not strategy.proven, strategy.worst)

    @classmethod
    def joined(cls, unsolved: Sequence[int], parts: Sequence["Outcome"]) -> "Outcome":
        """Some fixed guesses, each played for an unsolved weight, and then one of the parts."""
        return cls(
            sum(part.lost for part in parts),
            sum(part.total for part in parts) + sum(unsolved),
            any(part.unproven for part in parts),
            max((part.worst for part in parts), default=0) + sum(map(bool, unsolved)),
        )


def cost_from(opener: str, outcome: Outcome, start: Problem) -> OpenerCost:
    return OpenerCost(
        word=opener,
        total=outcome.total,
        expected=outcome.total / start.total_weight,
        worst=outcome.worst,
        win=1 - outcome.lost / start.total_weight,
        proven=not outcome.unproven,
    )


def cost_of_strategy(strategy: Strategy) -> OpenerCost:
    return cost_from(strategy.guess, Outcome.of(strategy), strategy.problem)
