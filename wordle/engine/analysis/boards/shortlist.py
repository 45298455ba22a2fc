"""The promising guesses for several boards, from the sum of each board's tally."""

from collections.abc import Iterator
from itertools import islice

from wordle.engine.analysis.boards.problem import Boards, BoardWords, JointProblem, spread
from wordle.engine.search.bounds import Bounds
from wordle.engine.words.bits import Mask, Tally, add_up, first_member, lowest, rising
from wordle.engine.words.traits import WordId
from wordle.jobs import Job

_SAMPLE = 120  # of a larger board's words
_PRECISION = 16  # tallies hold whole numbers, so a board's is scaled by at least this


class Shortlist:
    """Orders all guesses by the share of each board that they leave as duplicates, summed."""

    def __init__(self, problem: JointProblem) -> None:
        self.problem, self.table = problem, problem.vocabulary.table
        self.bounds = Bounds(problem.vocabulary, self.table, problem.weight)

    def tally(self, boards: Boards) -> Job[Tally]:
        planes: dict[int, list[Mask]] = {}
        samples = [spread(board, _SAMPLE) for board in boards]
        whole = _PRECISION * max(map(self.problem.weight_of, samples))
        for sample in samples:
            duplicates = yield from self.bounds.duplicates(sample, self.table.everything)
            scale = whole // self.problem.weight_of(sample)
            for bit, plane in enumerate(duplicates):
                planes.setdefault(scale << bit, []).append(plane)
            yield None
        return add_up(planes)

    def candidates(self, board: BoardWords, tally: Tally, most: int) -> list[WordId]:
        """Those of the board's words that part all boards best, and then its likeliest."""
        return [*islice(rising(tally, self.table.mask_of(board)), most), board[0]]

    def test_words(self, boards: Boards, tally: Tally) -> Iterator[WordId]:
        """The guesses that are on no board, best first, but none that tells less than an earlier.

        A guess that keeps all the buckets of another together cannot be better than it.
        """
        table, traits = self.table, self.problem.vocabulary.traits.by_id
        left = self.problem.legal & ~table.mask_of(word for board in boards for word in board)
        while left:
            guess = first_member(lowest(tally, left)[1])
            yield guess
            no_better = left = left ^ 1 << guess
            for board in boards:
                for bucket in self.problem.buckets(board, traits[guess]) if no_better else ():
                    no_better = table.keeping_together(bucket, no_better)
            left ^= no_better
