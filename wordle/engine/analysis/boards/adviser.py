"""One guess for all open boards: shortlist, then forecast, then search where that is affordable."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from math import fsum, prod
from typing import NamedTuple

from wordle.engine.analysis import built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.boards.endings import Ending, Endings
from wordle.engine.analysis.boards.forecast import Forecast
from wordle.engine.analysis.boards.problem import JointProblem
from wordle.engine.analysis.boards.shortlist import Shortlist
from wordle.engine.search.greedy import quick_guess
from wordle.engine.search.problem import Problem
from wordle.engine.words.familiarity import avoided
from wordle.engine.words.setting import Setting
from wordle.engine.words.traits import WordId
from wordle.jobs import Job, Progress
from wordle.rules import Position

_TEST_WORDS, _CANDIDATES = 18, 3  # on the shortlist; the candidates are for each board
_FORECAST_WORK = 600_000
_SEARCHED_TO = 3000  # combinations of answers
_SEARCH_WORK = 15_000
_GUESSES_FOR_A_WIN = 30  # among estimates, 1% of a win is worth 0.3 guesses
_NEVER_SURE = 0.9999  # an estimate promises no win
_STAGE = "Looking ahead"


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
        self.problem = JointProblem.of(setting, left, played=len(boards[0]))
        self._names, self._id_of = setting.vocabulary.words, setting.vocabulary.id_of
        self._shortlist = Shortlist(self.problem)
        self._opener = None if boards[0] else own_opener or _opener(setting)
        last_words = [word for words in left if len(words) == 1 for word in words]
        # The guess, where it takes no search. No guess is better than a board's last word.
        self.given = self._opener or min(last_words, key=avoided().__contains__, default=None)

    def guess(self) -> Job[str]:
        """The guess of `best`, without the work that only its figures need."""
        return self.given or (yield from self.best()).guess

    def best(self) -> Job[Verdict]:
        """Its progress names the best guess so far."""
        if len(self.rows) == 1:
            strategy = yield from Adviser(self.setting, self.rows[0]).best()
            return Verdict(strategy.guess, strategy.mean, strategy.win, strategy.proven, False)
        guesses = [self._id_of[self.given]] if self.given else (yield from self._promising())
        estimates = yield from self._estimates(guesses)
        yield Progress(0.5, _STAGE, estimates[0].guess)
        ending = yield from self._ending([self._id_of[each.guess] for each in estimates])
        if ending is None:
            return estimates[0]._replace(win=min(estimates[0].win, _NEVER_SURE))
        expected = self.problem.distinct_answers() + ending.misses
        proven = ending.proven and not self._opener  # it is not compared with any other
        return Verdict(self._names[ending.guess], expected, ending.win, proven, False)

    def _promising(self) -> Job[list[WordId]]:
        """In the order in which they deserve a forecast."""
        shortlist, boards = self._shortlist, self.problem.boards
        tally = yield from shortlist.tally(boards)
        pools = [
            *(shortlist.candidates(board, tally, _CANDIDATES) for board in set(boards)),
            list(islice(shortlist.test_words(boards, tally), _TEST_WORDS)),
        ]
        places = sorted((place / len(pool), w) for pool in pools for place, w in enumerate(pool))
        guesses = list(dict.fromkeys(word for _, word in places))
        return [word for word in guesses if self._names[word] not in avoided()] or guesses

    def _estimates(self, guesses: Sequence[WordId]) -> Job[list[Verdict]]:
        """Of as many guesses as the budget pays for, best first."""
        problem = self.problem
        if self.given:  # its own board is solved, and tests no other later
            others = tuple(board for board in problem.boards if board != (guesses[0],))
            problem = replace(problem, boards=others)
        forecast, estimates = Forecast(problem), []
        for guess in guesses:
            lengths = yield from forecast.lengths(guess)
            expected = 1 + fsum(length * chance for length, chance in enumerate(lengths))
            win = fsum(lengths[: max(0, problem.rows_left)])
            estimates.append(Verdict(self._names[guess], expected, win, False, True))
            if forecast.work > _FORECAST_WORK:
                break
        # Rounding hides the last bits, in which machines may differ.
        return sorted(estimates, key=lambda v: round(v.expected - _GUESSES_FOR_A_WIN * v.win, 9))

    def _ending(self, promising: Sequence[WordId]) -> Job[Ending | None]:
        """A slur gives way to any word that wins as surely."""
        if prod(map(len, self.problem.boards)) > _SEARCHED_TO:
            return None
        search = Endings(self.problem, self._shortlist, _SEARCH_WORK)
        best = yield from search.best(promising, only=bool(self.given))
        if best and not self.given and self._names[best.guess] in avoided():
            slurs = {self._id_of[word] for word in avoided() if word in self._id_of}
            search.budget += _SEARCH_WORK
            other = yield from search.best(promising, barred=slurs)
            if other and other.win >= best.win:
                return other._replace(proven=best.proven and other.misses == best.misses)
        return best


def _opener(setting: Setting) -> str | None:
    """As for one board. None for a list that is short enough to be treated as any position."""
    return built_trees.usual_opener(setting) or quick_guess(Problem.at(setting))
