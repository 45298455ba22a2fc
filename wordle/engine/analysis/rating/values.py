"""V and Q, the expected further guesses of a position and of a guess, and what lies between."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from wordle.engine.search.problem import Problem, Strategy

_GRADES = ((0.05, "Excellent"), (0.15, "Good"), (0.4, "Fair"))


@dataclass(frozen=True, slots=True)
class Value:
    """The safest play found, and of those the quickest. A lost game counts as if it went on."""

    guess: str
    weight: int  # of the words that may be the answer
    total: int  # guesses summed over those words, each as often as its weight
    proven: bool
    lost: int  # the weight of the words that it loses
    worst: int  # the most guesses that any word takes

    @classmethod
    def of(cls, strategy: Strategy) -> "Value":
        weight, lost = strategy.problem.total_weight, strategy.lost_weight
        return cls(strategy.guess, weight, strategy.total, strategy.proven, lost, strategy.worst)

    @property
    def mean(self) -> float:
        return self.total / self.weight

    @property
    def risk(self) -> float:
        return self.lost / self.weight

    @property
    def win(self) -> float:
        return (self.weight - self.lost) / self.weight

    @property
    def rank(self) -> tuple[int, int]:
        """Of two values for one position, the better has the lower rank."""
        return self.lost, self.total

    def bettered_by(self, other: "Value") -> "Value":
        """This value, after another way to play the position. A tie goes to the other."""
        if self.rank < other.rank:
            return self
        return replace(other, proven=self.proven and self.rank == other.rank)


def value_after(problem: Problem, guess: str, buckets: Iterable[Value]) -> Value:
    """Q, from the V of each bucket in `problem.after(guess)`."""
    parts, weight = list(buckets), problem.total_weight
    total = weight + sum(part.total for part in parts)
    lost = sum(part.lost for part in parts)
    worst = 1 + max((part.worst for part in parts), default=0)
    return Value(guess, weight, total, all(part.proven for part in parts), lost, worst)


@dataclass(frozen=True)
class Choice:
    """A guess, held against the best one for its position."""

    before: Value  # V
    played: Value  # Q

    @staticmethod
    def of(problem: Problem, best: Value, played: Value) -> "Choice":
        """A guess that beats what the search found becomes the best."""
        before = best.bettered_by(played)
        if before.guess == played.guess:  # the same guess, searched twice
            played = replace(before, proven=before.proven or played.proven)
        elif problem.rows_left == 1 and played.lost == before.lost:
            played = before = replace(before, guess=played.guess)  # no row is left to be quicker in
        return Choice(before, played)

    def knowing(self, other: Value) -> "Choice":
        """The same choice, where another guess may have beaten a search that was cut short."""
        is_better = other.rank < self.before.rank
        return Choice(self.before.bettered_by(other) if is_better else self.before, self.played)

    @property
    def loss(self) -> float:
        return (self.played.total - self.before.total) / self.before.weight

    @property
    def shown_loss(self) -> float:
        """The loss between the rounded means, so that shown figures add up as exact ones do."""
        return round(round(self.played.mean, 2) - round(self.before.mean, 2), 2)

    @property
    def added_risk(self) -> float:
        return self.played.risk - self.before.risk

    @property
    def cost(self) -> float:
        """The loss, but a guess costs at least what it adds to the chance of losing."""
        return max(self.loss, self.added_risk)

    @property
    def loss_proven(self) -> bool:
        return self.before.proven and self.played.proven

    @property
    def gave_up_sure_win(self) -> bool:
        return self.played.lost > 0 and self.before.lost == 0

    @property
    def grade(self) -> str:
        if self.gave_up_sure_win and self.played.proven:
            return "Risky"
        if not self.cost:
            return "Best"
        return grade_of_cost(self.cost)


def grade_of_cost(cost: float) -> str:
    """A word for a guess that takes this many more guesses than the best."""
    return next((name for limit, name in _GRADES if cost < limit), "Costly")
