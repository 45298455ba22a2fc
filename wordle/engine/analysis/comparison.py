"""Someone's way of playing, held against the best play after the same opener."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from wordle.engine.search.effort import Effort
from wordle.engine.search.problem import Problem, Strategy, joined
from wordle.engine.search.solver import best_strategies
from wordle.jobs import Job, Progress, RunAll
from wordle.rules import Position

# The guess after some rows, given the words left. None hands the rest of the game to best play.
Player: TypeAlias = Callable[[Position, Problem], str | None]


class Slip(NamedTuple):
    """What one guess costs, if best play follows it. The slips add up to the whole difference."""

    lost: int  # the weight of the games that it loses needlessly
    cost: int  # in weighted guesses
    rows: Position
    guess: str
    better: Strategy


class Comparison(NamedTuple):
    own: Strategy
    best: Strategy
    slips: list[Slip]  # costliest first


class _Turn(NamedTuple):
    rows: Position
    problem: Problem
    guess: str | None
    later: list[Position]


def compare(start: Problem, player: Player, effort: Effort, run_all: RunAll) -> Job[Comparison]:
    """The player must choose the opener. It is asked once for each position."""
    turns = yield from _turns(start.with_every_word(), player)
    problems = [turn.problem for turn in turns[1:]]
    searched = yield from best_strategies(problems, effort, run_all, "Searching for best play")
    best = {turn.rows: found for turn, found in zip(turns[1:], searched, strict=True)}
    own: dict[Position, Strategy] = {}
    slips = []
    for rows, problem, guess, later in reversed(turns):
        if guess is None:
            own[rows] = best[rows]
            continue
        own[rows] = joined(problem, guess, [own.pop(after) for after in later])
        played = joined(problem, guess, [best.pop(after) for after in later])
        better = best.setdefault(rows, played)
        lost, cost = played.lost_weight - better.lost_weight, played.total - better.total
        if (lost, cost) > (0, 0):
            slips.append(Slip(lost, cost, rows, guess, better))
        elif (lost, cost) < (0, 0):  # the search was cut short, and the player knew better
            best[rows] = Strategy(problem, played.paths, proven=False)
    slips.sort(key=lambda slip: (-slip.lost, -slip.cost, slip.rows))
    return Comparison(own[()], best[()], slips)


def _turns(start: Problem, player: Player) -> Job[list[_Turn]]:
    """Every position that the player reaches, each before those that follow from it."""
    turns, solved = [], 0
    waiting: list[tuple[Position, Problem]] = [((), start)]
    while waiting:
        rows, problem = waiting.pop()
        later = {}
        if guess := player(rows, problem):
            later = {(*rows, (guess, key)): left for key, left in problem.after(guess).items()}
        turns.append(_Turn(rows, problem, guess, list(later)))
        waiting += later.items()
        solved += guess in problem.weights
        yield Progress(solved / len(start.weights), "Playing every answer")
    return turns
