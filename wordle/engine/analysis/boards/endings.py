"""The best play for a few small boards, by a search of every way that the game can go.

Each answer takes a guess whatever is played, so only the *misses* count: the guesses that solve no
board. A cost is the number of misses, summed over all combinations of answers by their weight. A
lost game adds more than all misses together, and goes on as if there were more rows.
"""

from collections.abc import Collection, Iterator, Sequence
from functools import reduce
from itertools import product
from math import prod
from operator import or_
from typing import NamedTuple

from wordle.engine.analysis.boards.problem import Board, Boards, JointProblem
from wordle.engine.analysis.boards.shortlist import Shortlist
from wordle.engine.search.node import UNLIMITED
from wordle.engine.words.traits import WordId
from wordle.jobs import Job, finish

_WORK_PER_PAUSE = 300
_WORK_PER_TEST_WORD = 10


class Ending(NamedTuple):
    guess: WordId
    misses: float  # on average
    win: float
    proven: bool


class _OutOfWorkError(Exception):
    pass


class _Choice:
    """The best guess so far."""

    def __init__(self) -> None:
        self.cost, self.guess = 0, -1

    def is_beaten_by(self, cost: int) -> bool:
        return self.guess < 0 or cost < self.cost


class Endings:
    """One search. Its work is the number of outcomes that it looks at."""

    def __init__(self, problem: JointProblem, shortlist: Shortlist, budget: float) -> None:
        self.problem, self.shortlist, self.budget = problem, shortlist, budget
        self.work = self._next_pause = 0
        self._traits = problem.vocabulary.traits.by_id
        self._whole = prod(map(problem.weight_of, problem.boards))
        self._loss = UNLIMITED * self._whole
        self._costs: dict[tuple[Boards, int], int] = {}

    def best(
        self, promising: Sequence[WordId], barred: Collection[WordId] = ()
    ) -> Job[Ending | None]:
        """Tries the promising guesses, then all others. None if the budget does not pay for one."""
        boards, rows = self.problem.boards, self.problem.rows_left
        choice, proven = _Choice(), True
        is_lost = rows < len(set(boards))
        try:
            yield from self._choose(
                choice, boards, UNLIMITED if is_lost else rows, promising, barred
            )
        except _OutOfWorkError:
            proven = False
        if choice.guess < 0:
            return None
        lost, misses = divmod(choice.cost, self._loss)
        win = 0.0 if is_lost else (self._whole - lost) / self._whole
        return Ending(choice.guess, misses / self._whole, win, proven)

    def _cost(self, boards: Boards, rows: int) -> int:
        if (cost := self._costs.get((boards, rows))) is None:
            cost = self._costs[boards, rows] = self._search(boards, rows)
        return cost

    def _search(self, boards: Boards, rows: int) -> int:
        if rows < len(set(boards)):
            whole = prod(map(self.problem.weight_of, boards))
            return self._loss * whole + self._cost(boards, UNLIMITED)
        # A board's last word must be played some time, and tells the most if it is played now.
        known = {board[0] for board in boards if len(board) == 1}
        if not known:
            finish(self._choose(choice := _Choice(), boards, rows))
            return choice.cost
        others = tuple(board for board in boards if len(board) > 1)
        weight = prod(self.problem.weight[board[0]] for board in boards if len(board) == 1)
        return weight * sum(self._costs_after(known, others, rows))

    def _choose(
        self,
        choice: _Choice,
        boards: Boards,
        rows: int,
        promising: Sequence[WordId] = (),
        barred: Collection[WordId] = (),
    ) -> Job[None]:
        misses, whole = self.problem.misses(boards), prod(map(self.problem.weight_of, boards))
        # With no row to spare, a miss loses.
        price = self._loss if rows == len(set(boards)) else 0
        tried = set(barred)
        for guess in self._guesses(choice, boards, promising, misses, whole * (1 + price)):
            cost = misses.get(guess, whole)
            if guess in tried or not choice.is_beaten_by(cost * (1 + price)):
                continue
            tried.add(guess)
            for more in self._costs_after({guess}, boards, rows):
                cost += more
                if not choice.is_beaten_by(cost):
                    break
                if self.work >= self._next_pause:
                    self._next_pause = self.work + _WORK_PER_PAUSE
                    yield None
            else:
                if choice.is_beaten_by(cost):
                    choice.cost, choice.guess = cost, guess

    def _guesses(
        self,
        choice: _Choice,
        boards: Boards,
        promising: Sequence[WordId],
        misses: dict[WordId, int],
        floor_of_test_words: int,
    ) -> Iterator[WordId]:
        """Every guess that could be the best, for as long as one could beat the choice."""
        yield from promising
        if any(len(board) == 1 for board in boards):
            return
        yield from sorted(misses, key=misses.__getitem__)
        if choice.is_beaten_by(floor_of_test_words):
            for guess in self.shortlist.test_words(boards, finish(self.shortlist.tally(boards))):
                self._spend(_WORK_PER_TEST_WORD)
                tested = self._traits[guess]
                if any(len(self.problem.buckets(board, tested)) > 1 for board in boards):
                    yield guess
                if not choice.is_beaten_by(floor_of_test_words):
                    return

    def _costs_after(self, guesses: set[WordId], boards: Boards, rows: int) -> Iterator[int]:
        """What each outcome of some guesses adds, their own misses apart."""
        tested = reduce(or_, map(self._traits.__getitem__, guesses))
        rows = rows if rows == UNLIMITED else rows - len(guesses)
        parted = [self.problem.buckets(board, tested) for board in boards]
        self._spend(1)
        if rows >= len(boards) and sum(map(len, parted)) == sum(map(len, boards)):
            return
        for outcome in product(*parted):
            self._spend(1)
            weight = 1
            left: list[Board] = []
            for bucket in outcome:
                if bucket[0] in guesses:
                    weight *= self.problem.weight[bucket[0]]
                else:
                    left.append(bucket)
            if left:
                yield weight * self._cost(tuple(sorted(left)), rows)

    def _spend(self, work: int) -> None:
        self.work += work
        if self.work > self.budget:
            raise _OutOfWorkError
