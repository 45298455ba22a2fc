"""A game at a glance: its skill and luck from 0 to 99, and the habit behind each cost."""

from collections.abc import Sequence
from typing import Literal

from wordle.engine.analysis.review.turns import Turn, Verdict

Habit = Literal["opener", "ruled_out", "unlikely", "gamble", "split"]

TOP, EVEN = 99, 50
_SKILL_A_GUESS, _LUCK_A_GUESS = 35, 30


def skill(verdicts: Sequence[Verdict]) -> int:
    return _on_scale(TOP - _SKILL_A_GUESS * sum(verdict.cost for verdict in verdicts))


def luck_score(verdicts: Sequence[Verdict]) -> int:
    return _on_scale(EVEN + _LUCK_A_GUESS * sum(verdict.luck for verdict in verdicts))


def habit(turn: Turn, verdict: Verdict) -> Habit | None:
    """What kind of choice had a cost. None if it had none."""
    if not verdict.cost:
        return None
    if not turn.earlier:
        return "opener"
    if turn.ignored_clue:
        return "ruled_out"
    weights, best = turn.problem.weights, verdict.before.guess
    if turn.guess not in weights or 2 * weights[turn.guess] <= weights.get(best, 0):
        return "unlikely"
    return "split" if best in weights else "gamble"


def costs_by_habit(turns: Sequence[Turn], verdicts: Sequence[Verdict]) -> dict[str, float]:
    costs: dict[str, float] = {}
    for turn, verdict in zip(turns, verdicts, strict=True):
        if kind := habit(turn, verdict):
            costs[kind] = round(costs.get(kind, 0) + verdict.cost, 3)
    return costs


def _on_scale(points: float) -> int:
    return max(0, min(TOP, round(points)))
