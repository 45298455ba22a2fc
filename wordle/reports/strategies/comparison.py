"""A whole strategy beside best play, as `wordle verify --compare` and `wordle.evaluate` show it."""

from typing import TypedDict

from wordle.engine.analysis.comparison import Player, Slip, compare
from wordle.engine.search.effort import PROOF, THOROUGH
from wordle.engine.search.problem import Problem
from wordle.engine.words.familiarity import avoided_among
from wordle.jobs import Job, RunAll
from wordle.rules import Position

COSTLIEST = 5


class Decision(TypedDict):
    rows: Position
    left: int  # words
    guess: str
    better: str
    cost: int  # guesses over all its answers, each counted as often as its weight
    extra: float  # what that adds to `expected`
    risk: float  # and to the chance of losing


class Compared(TypedDict):
    """Totals count each answer once, and a lost game as if play went on."""

    opener: str
    answers: int
    total: int
    mean: float
    expected: float  # by the weights
    worst: int
    distribution: dict[int, int]
    losses: int
    lost: list[str]
    avoided: list[str]  # the slurs and obscenities among the lost words and the better guesses
    optimum: int  # the total of the best play after the same opener
    optimum_expected: float
    optimum_distribution: dict[int, int]
    optimum_losses: int
    proven: bool
    costliest: list[Decision]


def compared(start: Problem, player: Player, prove: bool, run_all: RunAll) -> Job[Compared]:
    own, best, slips = yield from compare(start, player, PROOF if prove else THOROUGH, run_all)
    total = sum(map(len, own.paths.values()))
    return {
        "opener": own.guess,
        "answers": len(own.paths),
        "total": total,
        "mean": total / len(own.paths),
        "expected": own.mean,
        "worst": own.worst,
        "distribution": own.distribution,
        "losses": len(own.lost),
        "lost": own.lost,
        "avoided": avoided_among([*own.lost, *(slip.better.guess for slip in slips[:COSTLIEST])]),
        "optimum": sum(map(len, best.paths.values())),
        "optimum_expected": best.mean,
        "optimum_distribution": best.distribution,
        "optimum_losses": len(best.lost),
        "proven": best.proven,
        "costliest": [_decision(slip, start.total_weight) for slip in slips[:COSTLIEST]],
    }


def _decision(slip: Slip, total_weight: int) -> Decision:
    return {
        "rows": slip.rows,
        "left": len(slip.better.paths),
        "guess": slip.guess,
        "better": slip.better.guess,
        "cost": slip.cost,
        "extra": slip.cost / total_weight,
        "risk": slip.lost / total_weight,
    }
