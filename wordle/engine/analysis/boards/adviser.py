"""One guess for all open boards."""

from collections.abc import Sequence
from functools import cached_property
from itertools import islice
from math import fsum, prod
from typing import NamedTuple

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.boards.endings import Endings
from wordle.engine.analysis.boards.forecast import Forecast
from wordle.engine.analysis.boards.problem import JointProblem
from wordle.engine.analysis.boards.shortlist import Shortlist
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import WordId
from wordle.jobs import Job, Progress
from wordle.rules import Position

_TEST_WORDS, _CANDIDATES = 24, 4  # on the shortlist; candidates are for each board
_WORDS_FORECAST = 12_000  # the shortlist's length, times the words on the boards
_SEARCHED_TO = 3000  # combinations of answers
_BUDGET = 15_000
_GUESSES_FOR_A_WIN = 20


class Verdict(NamedTuple):
    guess: str
    expected: float  # further guesses, this one included
    win: float
    proven: bool  # no play is better
    estimated: bool  # if not, the figures are exactly those of the play that was found


class JointAdviser:
    """Advice for the open boards, each given by its own rows."""

    def __init__(
        self, setting: Setting, boards: Sequence[Position], own_opener: str | None = None
    ) -> None:
        self.setting, self.rows = setting, boards
        left = [setting.word_list.weights_after(rows) for rows in boards]
        self.problem = problem = JointProblem.of(setting, left, len(boards[0]))
        self._names = problem.vocabulary.words
        self._shortlist = Shortlist(problem)
        last_words = [word for words in left if len(words) == 1 for word in words]
        opener = None if boards[0] else own_opener or built_trees.usual_opener(setting)
        # A guess that takes no search. A board's last word is never worse than any other.
        self.given = opener or min(last_words, key=avoided().__contains__, default=None)

    def guess(self) -> Job[str]:
        """The guess of `best`, without the work that only its figures need."""
        return self.given or (yield from self.best()).guess

    def best(self) -> Job[Verdict]:
        """Its progress names the best guess so far."""
        if len(self.rows) == 1:
            strategy = yield from Adviser(self.setting, self.rows[0]).best()
            guess = self.given or strategy.guess
            return Verdict(guess, strategy.mean, strategy.win, strategy.proven, False)
        id_of = self.problem.vocabulary.id_of
        guesses = [id_of[self.given]] if self.given else (yield from self._promising())
        estimates = []
        for word in guesses:
            estimates.append(self._estimate(word))
            yield None
        estimates.sort(key=_cost)
        yield Progress(0.5, "Looking ahead", estimates[0].guess)
        exact = yield from self._exact([id_of[each.guess] for each in estimates])
        return exact or estimates[0]

    @cached_property
    def _forecast(self) -> Forecast:
        return Forecast(self.problem)

    def _promising(self) -> Job[list[WordId]]:
        shortlist, boards = self._shortlist, self.problem.boards
        tally = yield from shortlist.tally(boards)
        guesses = [w for board in boards for w in shortlist.candidates(board, tally, _CANDIDATES)]
        guesses += islice(shortlist.test_words(boards, tally), _TEST_WORDS)
        guesses = list(dict.fromkeys(guesses))
        return [guess for guess in guesses if self._names[guess] not in avoided()] or guesses

    def _estimate(self, guess: WordId) -> Verdict:
        problem, lengths = self.problem, self._forecast.lengths(guess)
        expected = 1 + fsum(length * chance for length, chance in enumerate(lengths))
        win = fsum(lengths[: max(0, problem.rows_left)])
        return Verdict(self._names[guess], expected, min(win, 1), False, True)

    def _exact(self, promising: list[WordId]) -> Job[Verdict | None]:
        problem = self.problem
        if prod(map(len, problem.boards)) > _SEARCHED_TO or not self.rows[0]:
            return None
        ending = yield from Endings(problem, self._shortlist, _BUDGET).best(promising)
        if ending is None:
            return None
        expected = problem.distinct_answers() + ending.misses
        return Verdict(self._names[ending.guess], expected, ending.win, ending.proven, False)


def _cost(verdict: Verdict) -> float:
    return verdict.expected + _GUESSES_FOR_A_WIN * (1 - verdict.win)
