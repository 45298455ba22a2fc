"""The best next guess in any position: from a built tree if there is one, else from a search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from wordle.engine.analysis import built_trees
from wordle.engine.search.greedy import greedy_strategy, quick_guess
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import ADVICE, PROOF, Effort, Solver, strategy_after
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.lists import WordList
from wordle.jobs import Job, relayed
from wordle.rules import Row

RUNNERS_UP = 4
_SKETCH_FROM = 2500  # words left
_RIVALS_UP_TO = 600  # words left; beyond that, each runner-up would cost as much as the advice


@dataclass(frozen=True)
class Option:
    """A guess and what it leads to. A figure is None until it is known."""

    guess: str
    chance: float  # of being the answer
    expected: float | None = None  # further guesses, this one included
    worst: int | None = None
    win: float | None = None  # the chance of winning in the rows left
    proven: bool = False

    @classmethod
    def of(cls, strategy: Strategy) -> "Option":
        chance = strategy.problem.chance(strategy.guess)
        figures = strategy.mean, strategy.worst, strategy.win
        return cls(strategy.guess, chance, *figures, strategy.proven)


class Adviser:
    """Advice for one open position, in steps, so that a caller can show each as it comes."""

    def __init__(
        self, word_list: WordList, rows: Sequence[Row], hard: bool, effort: Effort = ADVICE
    ) -> None:
        self.word_list, self.rows, self.effort = word_list, rows, effort
        self.problem = Problem.at(word_list, rows, hard)
        self._has_runners_up = len(self.problem.weights) <= _RIVALS_UP_TO
        self._solver: Solver | None = None

    def from_tree(self) -> Strategy | None:
        """The rest of a built strategy, while the player follows one."""
        if self.rows:
            strategy = built_trees.on_built_tree(self.word_list, self.rows, self.problem)
            return strategy if strategy and strategy.guess not in avoided() else None
        opener = built_trees.OPENERS.get(self.word_list.name, "")
        strategy = built_trees.built_strategy(self.word_list, opener, self.problem.hard)
        # The tree proves what follows its opener, not that no other opener is better.
        return strategy and replace(strategy, proven=False)

    @cached_property
    def glance(self) -> str | None:
        """A fair guess at once, to show while the search runs."""
        return quick_guess(self.problem)

    def search(self) -> Job[Strategy]:
        """The best strategy by live search. A slur gives way to any word that wins as surely."""
        is_vast = len(self.problem.weights) >= _SKETCH_FROM and self.effort is not PROOF
        if is_vast and self.glance:
            return (yield from greedy_strategy(self.problem, self.glance))
        job = Solver.after_search(self.problem, self.effort)
        job = relayed(job, lambda news: None if news.get("guess") in avoided() else news)
        solver = self._solver = yield from job
        if self._has_runners_up:
            yield from solver.reconsider()
        best = yield from solver.strategy()
        if best.guess in avoided() and len(self.problem.weights) > 1:
            for rival in (yield from solver.rivals(1, other_than=best.guess)):
                if rival.win >= best.win:
                    return replace(rival, proven=best.proven and rival.total == best.total)
        return best

    def best(self) -> Job[Strategy]:
        """The settled advice."""
        if strategy := self.from_tree():
            return strategy
        if not self.rows and self.word_list.name in built_trees.OPENERS:
            opened = yield from self.rate(built_trees.OPENERS[self.word_list.name])
            return replace(opened, proven=False)
        return (yield from self.search())

    def runners_up(self, best: Option) -> Job[list[Option]]:
        if not self._has_runners_up:
            return []
        if self._solver is None:
            job = Solver.after_search(self.problem, ADVICE)
            self._solver = yield from relayed(job, lambda _: None)
        rivals = yield from self._solver.rivals(RUNNERS_UP, other_than=best.guess)
        return [Option.of(rival) for rival in rivals]

    def rate(self, guess: str) -> Job[Strategy]:
        """The best strategy that begins with a guess of the player's choice."""
        if not self.rows and (
            built := built_trees.built_strategy(self.word_list, guess, self.problem.hard)
        ):
            return built
        return (yield from strategy_after(self.problem, guess, self.effort))
