"""A bot beside best play, as `wordle verify --compare` and `wordle.evaluate` show it."""

from collections.abc import Callable
from typing import TypedDict

from wordle.engine.analysis.comparison import Player, Slip, compare
from wordle.engine.search.effort import PROOF, THOROUGH
from wordle.engine.search.problem import Problem
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.jobs import Job, RunAll, in_turn
from wordle.reading.tree_format import MAX_GUESSES
from wordle.reports.ratings import playable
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


def evaluate(
    setting: Setting,
    *,
    bot: Callable[[Position], str],
    prove: bool = False,
    run_all: RunAll = in_turn,
) -> Job[Compared]:
    """A bot plays on past the last row, unless it goes in circles: then best play takes over."""

    def player(rows: Position, _: Problem) -> str | None:
        if len(rows) >= MAX_GUESSES:
            return None
        guess = _checked_guess(setting, rows, bot(rows))
        is_stuck = len(rows) >= setting.max_rows and guess in dict(rows)
        return None if is_stuck else guess

    return compared(Problem.at(setting), player, prove, run_all)


def _checked_guess(setting: Setting, rows: Position, guess: object) -> str:
    try:
        if not isinstance(guess, str):
            raise InputError(f"it must give a word as a str, not {type(guess).__name__}.")
        return playable(setting, rows, valid_word(guess, setting.word_list))
    except InputError as error:
        where = f"after {' '.join(map(':'.join, rows))}" if rows else "as its opener"
        raise InputError(f"The bot's guess {where}: {error.message}", field="bot") from None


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
