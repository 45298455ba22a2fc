"""The best next guess in any position: from a built tree if there is one, else from a search."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import islice

from wordle.engine import trees
from wordle.engine.bits import rising
from wordle.engine.bounds import Bounds
from wordle.engine.familiarity import avoided
from wordle.engine.jobs import Job, finish, relayed
from wordle.engine.lists import WordList
from wordle.engine.problem import Problem, Strategy
from wordle.engine.solver import ADVICE, Effort, Solver, strategy_after
from wordle.rules import Row

RUNNERS_UP = 4
_GLANCE_SAMPLE = 60
_GLANCE_GUESSES = 40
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
        self._solver: Solver | None = None

    def from_tree(self) -> Strategy | None:
        """The rest of a built strategy, while the player follows one."""
        if self.rows:
            strategy = trees.on_built_tree(self.word_list, self.rows, self.problem)
            return strategy if strategy and strategy.guess not in avoided() else None
        opener = trees.OPENERS.get(self.word_list.name, "")
        strategy = trees.built_strategy(self.word_list, opener, self.problem.hard)
        # The tree proves what follows its opener, not that no other opener is better.
        return strategy and replace(strategy, proven=False)

    def at_a_glance(self) -> Option | None:
        """A fair guess at once, for a set so large that even a narrow search takes a while."""
        problem, vocabulary = self.problem, self.problem.vocabulary
        if len(problem.weights) <= _GLANCE_SAMPLE:
            return None
        weight = {vocabulary.number[word]: heavy for word, heavy in problem.weights.items()}
        words, bounds = tuple(weight), Bounds(vocabulary.table, weight)
        legal = vocabulary.table.holding(problem.required)
        _, tally = finish(bounds.of_all(_sample(words, _GLANCE_SAMPLE), legal))
        fair = (word for word in rising(tally, legal) if vocabulary.words[word] not in avoided())
        judges = _sample(words, 10 * _GLANCE_SAMPLE)
        best = min(islice(fair, _GLANCE_GUESSES), key=lambda guess: bounds.of_guess(judges, guess))
        return Option(vocabulary.words[best], problem.chance(vocabulary.words[best]))

    def search(self) -> Job[Strategy]:
        """The best strategy by live search. A slur gives way to any word that wins as surely."""
        solver = self._solver = Solver(self.problem, self.effort)
        yield from relayed(solver.search(), lambda n: None if n.get("guess") in avoided() else n)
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
        if not self.rows and self.word_list.name in trees.OPENERS:
            opened = yield from self.rate(trees.OPENERS[self.word_list.name])
            return replace(opened, proven=False)
        return (yield from self.search())

    def runners_up(self, best: Option) -> Job[list[Option]]:
        if len(self.problem.weights) > _RIVALS_UP_TO:
            return []
        if self._solver is None:
            self._solver = Solver(self.problem, ADVICE)
            yield from relayed(self._solver.search(), lambda _: None)
        rivals = yield from self._solver.rivals(RUNNERS_UP, other_than=best.guess)
        return [Option.of(rival) for rival in rivals]

    def rate(self, guess: str) -> Job[Strategy]:
        """The best strategy that begins with a guess of the player's choice."""
        if not self.rows and (
            built := trees.built_strategy(self.word_list, guess, self.problem.hard)
        ):
            return built
        return (yield from strategy_after(self.problem, guess, self.effort))


def _sample(words: tuple[int, ...], size: int) -> tuple[int, ...]:
    return words[:: -(-len(words) // size)]
