"""An estimate of how a game goes on after a guess, where the boards are too large to search.

Most later guesses are the answers of other boards, which test a board for nothing. So each board
has a *wait*: the number of further guesses until its word is known. It is then solved on the first
free turn, and a turn that no board takes is a miss.
"""

from collections.abc import Sequence
from functools import partial, reduce
from itertools import pairwise
from math import fsum
from operator import or_
from typing import TypeAlias

from wordle.engine.analysis.boards.problem import Board, JointProblem, spread
from wordle.engine.words.bits import Mask
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.traits import WordId

Chances: TypeAlias = list[float]  # of 0, 1, 2, ...

_RUNS, _TURNS = 48, 4  # imagined continuations, and the guesses in each
_JUDGED = 6  # words of a bucket
_NEGLIGIBLE = 1e-6
_LUCK, _AIM, _SHRINK = 1.0, 0.5, 0.2


class Forecast:
    def __init__(self, problem: JointProblem) -> None:
        self.problem = problem
        self._waits = {board: _Waits(problem, board) for board in problem.boards}

    def lengths(self, guess: WordId) -> Chances:
        """The chance that each number of guesses must follow this one."""
        waits = {board: own.after(guess) for board, own in self._waits.items()}
        taken = {0: 1.0}  # the chance of each set of turns, with a bit for each
        for board in self.problem.boards:
            hit, chances = waits[board]
            before, taken = taken, {turns: chance * hit for turns, chance in taken.items() if hit}
            for turns, chance in before.items():
                if chance > _NEGLIGIBLE:
                    for wait, share in enumerate(chances):
                        after = turns | turns + (1 << wait)  # the carry finds the first free turn
                        taken[after] = taken.get(after, 0) + chance * share
        lengths = [0.0] * (max(taken).bit_length() + 1)
        for turns, chance in taken.items():
            lengths[turns.bit_length()] += chance
        whole = fsum(lengths)
        return [chance / whole for chance in lengths]


class _Waits:
    """One board's waits, measured on runs of guesses that the other boards might bring."""

    def __init__(self, problem: JointProblem, board: Board) -> None:
        self.problem, self.board = problem, board
        self._whole = problem.weight_of(board)
        others = sorted(problem.boards, key=len)
        others.remove(board)
        self._probes = GuessTable(problem.vocabulary.traits, _runs(others, board))
        self._confusing = Lazy[WordId, Lazy[WordId, Mask]](
            lambda word: Lazy(partial(self._confuse, word))
        )
        self._unknown = Lazy(self._find_unknown)

    def after(self, guess: WordId) -> tuple[float, Chances]:
        """The chance that the guess solves the board, and that of each wait."""
        problem = self.problem
        hit = problem.weight[guess] / self._whole if guess in self.board else 0
        buckets = problem.buckets(self.board, problem.vocabulary.traits.by_id[guess])
        unknown = [self._unknown[bucket] for bucket in buckets if len(bucket) > 1]
        longer = [1 - hit, *(fsum(each) / self._whole for each in zip(*unknown, strict=True)), 0]
        return hit, [a - b for a, b in pairwise(longer)]

    def _find_unknown(self, bucket: Board) -> Sequence[float]:
        """The weight of the bucket's words that wait for more than 0, 1, 2, ... guesses."""
        problem, judged = self.problem, spread(bucket, _JUDGED)
        confused = [_RUNS * problem.weight_of(judged), *[0] * _TURNS]
        for word in judged:
            runs = reduce(or_, map(self._confusing[word].__getitem__, bucket))
            for turn in range(1, _TURNS + 1):
                confused[turn] += problem.weight[word] * (runs & _RUN_MASK).bit_count()
                runs >>= _RUNS
        unknown, scale = [], problem.weight_of(bucket) / confused[0]
        rivals = len(bucket) - 2.0
        for turn, weight in enumerate(confused):
            open_boards = max(1, len(problem.boards) - turn)
            unknown.append(weight * scale * (1 - _LUCK / open_boards / (2 + rivals)))
            scale *= 1 - _AIM / open_boards
            rivals *= _SHRINK
        return unknown

    def _confuse(self, word: WordId, other: WordId) -> Mask:
        """For each turn, the runs that have not told two words apart by then."""
        if word == other:
            return 0
        runs = self._probes.keeping_with_last((word, other))[0]
        runs &= runs << _RUNS | _RUN_MASK
        return runs & (runs << 2 * _RUNS | _TWO_RUNS_MASK)


_RUN_MASK, _TWO_RUNS_MASK = (1 << _RUNS) - 1, (1 << 2 * _RUNS) - 1


def _runs(others: Sequence[Board], own: Board) -> list[WordId]:
    """Each run's first guess, then each one's second, and so on: a word of each other board."""
    known: list[Board] = [board for board in others if len(board) == 1]
    rest = others[len(known) :]
    probes = []
    for turn in range(_TURNS):
        for run in range(_RUNS):
            if turn < len(known):
                board = known[turn]
            elif turn < len(others):
                board = rest[(run + turn) % len(rest)]
            else:
                board = own
            probes.append(board[(run * (6 * turn + 1) + turn) % _RUNS * len(board) // _RUNS])
    return probes
