"""Take the avoided words out of a built strategy, searching again as little of it as will do."""

from dataclasses import replace

from wordle.engine.search.effort import Effort
from wordle.engine.search.problem import Problem, Strategy, joined
from wordle.engine.search.solver import Solver
from wordle.engine.words.familiarity import avoided
from wordle.jobs import Job


def searched(problem: Problem, effort: Effort) -> Job[Strategy]:
    """The best strategy that the effort finds, once no runner-up is better."""
    solver = yield from Solver.after_search(problem, effort)
    yield from solver.reconsider()
    return (yield from solver.strategy())


def mended(strategy: Strategy, effort: Effort) -> Job[Strategy]:
    """A guess is searched again only if it is avoided, or if mending what follows had a cost."""
    if strategy.is_clean:
        return strategy
    if strategy.guess in avoided():
        found = yield from searched(strategy.problem, effort)
        return found if found.lost_weight <= strategy.lost_weight else strategy
    parts = []
    for part in strategy.parts().values():
        parts.append((yield from mended(part, effort)))
    kept = joined(strategy.problem, strategy.guess, parts)
    if kept.is_clean and kept.cost == strategy.cost:
        return replace(kept, proven=strategy.proven)
    found = yield from searched(strategy.problem, effort)
    choices = found, replace(kept, proven=False)
    return min(choices, key=lambda each: (each.lost_weight, not each.is_clean, each.total))
