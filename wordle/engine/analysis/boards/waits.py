"""How long a board stays unknown while the other boards' answers are played."""

from collections.abc import Sequence
from functools import reduce
from math import fsum
from operator import or_
from typing import NamedTuple

from wordle.engine.analysis.boards.problem import BoardWords, JointProblem, spread
from wordle.engine.words.bits import Mask
from wordle.engine.words.guess_table import GuessTable
from wordle.engine.words.lazy import Lazy
from wordle.engine.words.traits import WordId
from wordle.jobs import Job

_RUNS = 192
_EVERY_RUN = (1 << _RUNS) - 1
_JUDGED = 6  # words of a bucket
_PAUSE_FROM = 50  # words in a bucket
_WORK_PER_PAIR = 20


class Wait(NamedTuple):
    """What a guess does for one board. Each figure is a chance."""

    solved: float
    unknown: Sequence[float]  # that several words are left after 0, 1, 2, ... further guesses
    lucky: float  # that several are left at once, and the likeliest is the answer


class Waits:
    """Measures a board on imagined *runs* of guesses, each with a word of every other board."""

    def __init__(self, problem: JointProblem, board: BoardWords) -> None:
        self.problem, self.board = problem, board
        self._whole = problem.weight_of(board)
        others = sorted(problem.boards, key=len)
        others.remove(board)
        self._turns = len(problem.boards)
        self._runs = GuessTable(problem.vocabulary.traits, _runs(others, board))
        self._confusing = Lazy[WordId, dict[WordId, Mask]](lambda word: {word: 0})
        self._unknown = Lazy(self._weigh_unknown)
        self.work = 0  # in units of a word put into its bucket

    def after(self, guess: WordId) -> Job[Wait]:
        problem, whole = self.problem, self._whole
        self.work += len(self.board)
        buckets = problem.buckets(self.board, problem.vocabulary.traits.by_id[guess])
        crowded = [bucket for bucket in buckets if len(bucket) > 1]
        unknown = [[0.0] * (self._turns + 1)]
        for bucket in crowded:
            unknown.append(self._unknown[bucket])
            if len(bucket) > _PAUSE_FROM:
                yield None
        return Wait(
            problem.weight[guess] / whole if guess in self.board else 0,
            [fsum(weights) / whole for weights in zip(*unknown, strict=True)],
            sum(problem.weight[bucket[0]] for bucket in crowded) / whole,
        )

    def _weigh_unknown(self, bucket: BoardWords) -> list[float]:
        """The weight of the bucket's words that still have a rival, turn by turn."""
        problem, judged = self.problem, spread(bucket, _JUDGED)
        confused = [_RUNS * problem.weight_of(judged), *[0] * self._turns]
        for word in judged:
            known = self._confusing[word]
            for rival in bucket:
                if rival not in known:
                    known[rival] = self._confusing[rival][word] = self._confuse(word, rival)
            runs = reduce(or_, map(known.__getitem__, bucket))
            for turn in range(1, self._turns + 1):
                confused[turn] += problem.weight[word] * (runs & _EVERY_RUN).bit_count()
                runs >>= _RUNS
        scale = problem.weight_of(bucket) / confused[0]
        return [weight * scale for weight in confused]

    def _confuse(self, word: WordId, rival: WordId) -> Mask:
        """For each turn, the runs that have not told two words apart by then."""
        self.work += _WORK_PER_PAIR
        everything = self._runs.everything
        parted, shift = everything ^ self._runs.keeping_with_last((word, rival))[0], _RUNS
        while everything >> shift:
            parted |= parted << shift
            shift *= 2
        return everything & ~parted


def _runs(others: Sequence[BoardWords], own: BoardWords) -> list[WordId]:
    """Every run's first guess, then every run's second, and so on.

    The known words come first, and a word of the board's own comes last.
    """
    known: list[BoardWords] = [board for board in others if len(board) == 1]
    unknown = others[len(known) :]
    orders = [[*known, *unknown[n:], *unknown[:n], own] for n in range(len(unknown) + 1)]
    guesses = []
    for turn in range(len(others) + 1):
        for run in range(_RUNS):
            board = orders[run % max(1, len(unknown))][turn]
            place = (run * (6 * turn + 1) + turn) % _RUNS  # shuffles the runs anew for each turn
            guesses.append(board[place * len(board) // _RUNS])
    return guesses
