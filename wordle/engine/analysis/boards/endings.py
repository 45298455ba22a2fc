"""The best play for a few small boards, by branch and bound over every way that the game can go.

Each answer takes a guess whatever is played, so only the *misses* count: the guesses that solve no
board. A cost is the number of misses, summed over all combinations of answers by their weight. A
lost game adds more than all misses together, and goes on as if there were more rows.
"""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import reduce
from itertools import chain, islice, product
from math import inf, prod
from operator import or_
from typing import NamedTuple

from wordle.engine.analysis.boards.problem import Boards, BoardWords, JointProblem
from wordle.engine.analysis.boards.shortlist import Shortlist
from wordle.engine.search.node import UNLIMITED
from wordle.engine.words.traits import WordId
from wordle.jobs import Job, finish

_WIDTHS = (2, inf)  # how many test words a position may try, in each pass
_WORK_PER_PAUSE = 300
_WORK_PER_WORD_TALLIED = 4
_BUDGETS_WHILE_AT_RISK = 2


class Ending(NamedTuple):
    guess: WordId
    misses: float  # on average
    win: float
    proven: bool


class _OutOfWorkError(Exception):
    pass


@dataclass
class _Choice:
    """The best guess so far and its cost, or just the cost that a guess must be below."""

    cost: int
    guess: WordId | None = None


class Endings:
    """One search. Its work is about the number of outcomes that it looks at."""

    def __init__(self, problem: JointProblem, shortlist: Shortlist, budget: float) -> None:
        self.problem, self.shortlist, self.budget = problem, shortlist, budget
        self._work = self._next_pause = 0
        self._traits = problem.vocabulary.traits.by_id
        self._whole = problem.weight_of_all(problem.boards)
        self._loss = UNLIMITED * self._whole
        self._best = _Choice(0)
        self._width, self._cut_short = inf, False
        self._exact: dict[tuple[Boards, int], int] = {}
        self._floors: dict[tuple[Boards, int], int] = {}

    def best(
        self, promising: Sequence[WordId], barred: Collection[WordId] = (), only: bool = False
    ) -> Job[Ending | None]:
        """Tries the promising guesses, then all others, unless those are the `only` ones.

        None if the budget does not pay for one guess.
        """
        boards, rows = self.problem.boards, self.problem.rows_left
        if is_lost := rows < len(set(boards)):
            rows = UNLIMITED
        best = self._best = _Choice(2 * self._loss * self._whole)
        proven = False
        with suppress(_OutOfWorkError):
            for self._width in _WIDTHS:
                self._exact, self._floors, self._cut_short = {}, {}, False
                others = chain(self._candidates(boards), self._test_words(best, boards, rows))
                guesses = chain(promising, () if only else others)
                yield from self._improve(
                    best, boards, rows, (g for g in guesses if g not in barred)
                )
                if proven := not self._cut_short:
                    break
        if best.guess is None:
            return None
        lost, misses = divmod(best.cost, self._loss)
        win = 0.0 if is_lost else (self._whole - lost) / self._whole
        return Ending(best.guess, misses / self._whole, win, proven)

    def _cost(self, boards: Boards, rows: int, ceiling: int) -> int:
        """The exact cost if it is below the ceiling, and otherwise a lower bound that is not."""
        key = boards, rows
        if (cost := self._exact.get(key)) is not None:
            return cost
        if (cost := self._floors.get(key, 0)) < ceiling:
            cost = self._search(boards, rows, ceiling)
            (self._exact if cost < ceiling else self._floors)[key] = cost
        return cost

    def _search(self, boards: Boards, rows: int, ceiling: int) -> int:
        if rows < len(set(boards)):
            lost = self._loss * self.problem.weight_of_all(boards)
            return lost + self._cost(boards, UNLIMITED, ceiling - lost)
        # A board's last word must be played some time, and tells the most if it is played now.
        if known := {board[0] for board in boards if len(board) == 1}:
            others = tuple(board for board in boards if len(board) > 1)
            weight = prod(self.problem.weight[board[0]] for board in boards if len(board) == 1)
            return weight * sum(self._costs_after(known, others, rows, -(-ceiling // weight)))
        # Most often a candidate does as well as any test word could, which saves the tallies.
        sure_miss = self.problem.weight_of_all(boards) * self._price_of_a_miss(boards, rows)
        choice, candidates = _Choice(min(ceiling, sure_miss + 1)), self._candidates(boards)
        finish(self._improve(choice, boards, rows, candidates))
        if choice.guess is None:
            choice.cost = ceiling
            test_words = self._test_words(choice, boards, rows)
            guesses = chain(islice(test_words, 1), candidates, test_words)
            finish(self._improve(choice, boards, rows, guesses if ceiling > sure_miss else ()))
        return choice.cost

    def _improve(
        self, choice: _Choice, boards: Boards, rows: int, guesses: Iterable[WordId]
    ) -> Job[None]:
        """Takes each guess that beats the choice. A candidate wins a tie with a test word."""
        misses, whole = self.problem.misses(boards), self.problem.weight_of_all(boards)
        price, tried = self._price_of_a_miss(boards, rows), set()
        for guess in guesses:
            wins_tie = guess in misses and choice.guess is not None and choice.guess not in misses
            cost, ceiling = misses.get(guess, whole), choice.cost + wins_tie
            if guess in tried or cost * price >= ceiling:
                continue
            tried.add(guess)
            for more in self._costs_after({guess}, boards, rows, ceiling - cost):
                cost += more
                if self._work >= self._next_pause and choice is self._best:
                    self._next_pause = self._work + _WORK_PER_PAUSE
                    yield None
            if cost < ceiling:
                choice.cost, choice.guess = cost, guess

    def _candidates(self, boards: Boards) -> list[WordId]:
        misses = self.problem.misses(boards)
        return sorted(misses, key=misses.__getitem__)

    def _test_words(self, choice: _Choice, boards: Boards, rows: int) -> Iterator[WordId]:
        """For as long as a sure miss could beat the choice."""
        sure_miss = self.problem.weight_of_all(boards) * self._price_of_a_miss(boards, rows)
        if sure_miss >= choice.cost:
            return
        words = sum(map(len, boards))
        self._spend(_WORK_PER_WORD_TALLIED * words)
        tally = finish(self.shortlist.tally(boards))
        for tried, guess in enumerate(self.shortlist.test_words(boards, tally)):
            if tried >= self._width:
                self._cut_short = True
                return
            self._spend(words // 2)
            if any(len(self.problem.buckets(board, self._traits[guess])) > 1 for board in boards):
                yield guess
            if sure_miss >= choice.cost:
                return

    def _price_of_a_miss(self, boards: Boards, rows: int) -> int:
        """With no row to spare, it loses."""
        return 1 + self._loss * (rows == len(set(boards)))

    def _costs_after(
        self, guesses: set[WordId], boards: Boards, rows: int, ceiling: int
    ) -> Iterator[int]:
        """What each outcome of some guesses costs, until the sum reaches the ceiling."""
        tested = reduce(or_, map(self._traits.__getitem__, guesses))
        rows = rows if rows == UNLIMITED else rows - len(guesses)
        parted = [self.problem.buckets(board, tested) for board in boards]
        self._spend(1)
        if rows >= len(boards) and sum(map(len, parted)) == sum(map(len, boards)):
            return
        # The largest buckets first, since they reach the ceiling soonest.
        for outcome in product(*(sorted(each, key=len, reverse=True) for each in parted)):
            self._spend(1)
            weight = 1
            left: list[BoardWords] = []
            for bucket in outcome:
                if bucket[0] in guesses:
                    weight *= self.problem.weight[bucket[0]]
                else:
                    left.append(bucket)
            if left:
                cost = weight * self._cost(tuple(sorted(left)), rows, -(-ceiling // weight))
                yield cost
                if (ceiling := ceiling - cost) <= 0:
                    return

    def _spend(self, work: int) -> None:
        """A better chance of winning is worth a longer wait than a quicker win is."""
        self._work += work
        if self._work > self.budget:
            is_at_risk = self._best.cost >= self._loss
            if not is_at_risk or self._work > self.budget * _BUDGETS_WHILE_AT_RISK:
                raise _OutOfWorkError
