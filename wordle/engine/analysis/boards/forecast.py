"""An estimate of how long a game goes on after a guess, where the boards are too large to search.

Most later guesses are the answers of other boards, which test a board for nothing. So the game is
a queue: a board joins it once its word is known, and each turn solves one from it. Only a turn that
finds the queue empty can be a miss. It is chosen with more care, and may be lucky.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import count
from math import comb, fsum, sqrt
from typing import TypeAlias

from wordle.engine.analysis.boards.problem import JointProblem
from wordle.engine.analysis.boards.waits import Wait, Waits
from wordle.engine.words.traits import WordId
from wordle.jobs import Job

# The chance of each number of unknown boards and of known ones.
Queues: TypeAlias = dict[tuple[int, int], float]

_NEGLIGIBLE = 1e-7
# Fitted to the lengths of replayed games, and to the exact costs of endings.
_SHRINKING = 0.3  # each turn brings an unknown board this much nearer to a pair of words
_GAMBLING = 0.9  # the share of its luck that a free turn takes
_DISTRACTION = 0.2  # how a free turn's aim weakens with the number of unknown boards


class Forecast:
    def __init__(self, problem: JointProblem) -> None:
        # One guess solves all boards that have the same last word.
        known = sorted({board for board in problem.boards if len(board) == 1})
        self._boards = (*known, *(board for board in problem.boards if len(board) > 1))
        problem = replace(problem, boards=self._boards)
        self._waits = {board: Waits(problem, board) for board in dict.fromkeys(self._boards)}

    @property
    def work(self) -> int:
        return sum(waits.work for waits in self._waits.values())

    def lengths(self, guess: WordId) -> Job[list[float]]:
        """The chance that 0, 1, 2, ... guesses must follow this one."""
        found = {}
        for board, waits in self._waits.items():
            found[board] = yield from waits.after(guess)
        yield None
        return _lengths([found[board] for board in self._boards]) if found else [1.0]


def _lengths(waits: Sequence[Wait]) -> list[float]:
    queues = _first_queues(waits)
    # From here on, the unknown boards are taken to be alike.
    unknown = [fsum(each) for each in zip(*(wait.unknown for wait in waits), strict=True)]
    luck = fsum(wait.lucky for wait in waits) / unknown[0] if unknown[0] else 0
    lengths, stay = [], 0.0
    for turn in count():
        lengths.append(queues.pop((0, 0), 0))
        if not queues:
            break
        if turn + 1 < len(unknown) and unknown[turn]:
            stay = unknown[turn + 1] / unknown[turn]
        queues = _next_queues(queues, stay, luck)
        luck += (0.5 - luck) * _SHRINKING
    return lengths


def _first_queues(waits: Sequence[Wait]) -> Queues:
    queues = {(0, 0): 1.0}
    for wait in waits:
        before, queues = queues, defaultdict(float)
        for (unknown, known), chance in before.items():
            queues[unknown, known] += chance * wait.solved
            queues[unknown + 1, known] += chance * wait.unknown[0]
            queues[unknown, known + 1] += chance * (1 - wait.solved - wait.unknown[0])
    return queues


def _next_queues(queues: Queues, stay: float, luck: float) -> Queues:
    """One turn on. An unknown board would `stay` so, and its likeliest word has this `luck`."""
    after: Queues = defaultdict(float)
    ease = sqrt(min(1, 2 * luck))  # 1 where only pairs are left

    def test(unknown: int, known: int, chance: float, stay: float) -> None:
        if chance > _NEGLIGIBLE:
            for left in range(unknown + 1):
                found = unknown - left
                share = comb(unknown, left) * stay**left * (1 - stay) ** found
                after[left, known + found] += chance * share

    for (unknown, known), chance in queues.items():
        if known:
            # A word that stood out from a crowd shares letters with earlier guesses, so tests less.
            test(unknown, known - 1, chance, stay**ease)
        else:
            aim = ease / unknown**_DISTRACTION
            test(unknown - 1, 0, chance * _GAMBLING * luck, stay)
            test(unknown, 0, chance * (1 - _GAMBLING * luck), stay * (1 - aim))
    return after
