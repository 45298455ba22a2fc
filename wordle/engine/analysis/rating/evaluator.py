"""Where each V comes from: built ahead, a search, or an estimate where that would be too slow."""

from collections.abc import Mapping
from dataclasses import replace

from wordle.engine.analysis import book, built_trees
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.built_rankings import built_cost, is_best_of_all
from wordle.engine.analysis.rating import memory
from wordle.engine.analysis.rating.values import Choice, Value, value_after
from wordle.engine.search.effort import ADVICE, PROOF, Effort
from wordle.engine.search.greedy import quick_guess
from wordle.engine.search.policy import FULL_WIDTH
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import best_strategy
from wordle.engine.words.familiarity import avoided, is_everyday
from wordle.engine.words.setting import Setting
from wordle.jobs import Job, as_part
from wordle.rules import Position

CAREFUL = Effort((10, FULL_WIDTH), budget=150_000)
_QUICK = Effort((3,))
_ASIDE = Effort((1, 3), budget=150_000, hurried=True)  # for an everyday word in a large position
_SMALL = 16  # words, below which a careful search takes no time
_CROWD = 600  # words, from which a guess has too many large buckets to search each with care
_ESTIMATE_FROM = {CAREFUL: 150, _QUICK: 70}  # words in a bucket that did not come
_STAGE = "Searching"


def is_known(guess: str, problem: Problem) -> bool:
    """Whether `common` would allow the guess: it is an everyday word, or may be the answer."""
    return is_everyday(guess) or guess in problem.weights


def better_known(problem: Problem, played: Value, everyday: Value) -> Value:
    """The everyday word, unless the played guess is one too and is at least as good."""
    return played if is_known(played.guess, problem) and played.rank <= everyday.rank else everyday


class Evaluator:
    """Values in one setting. Each method takes the rows and the problem they leave.

    After a wasted row, which is not among the rows, the problem has fewer rows left than usual.
    The effort is CAREFUL, ADVICE or PROOF, and only the first makes do with estimates.
    """

    def __init__(self, setting: Setting, effort: Effort = CAREFUL) -> None:
        self.setting, self.effort = setting, effort

    def choice(
        self, rows: Position, problem: Problem, guess: str, best: Value | None = None
    ) -> Job[Choice]:
        """The guess against the `best` one, which is searched for unless it is given."""
        best = best or (yield from as_part(self.best(rows, problem), 0, 0.5, _STAGE))
        if best.guess == guess and (rows or best.proven):
            return Choice(best, best)
        played = yield from as_part(self.of_guess(rows, problem, guess), 0.5, 0.5, _STAGE)
        return Choice.of(problem, best, played)

    def wasted(self, rows: Position, problem: Problem) -> Job[Choice]:
        """A row that shows no colours, against the best guess."""
        best = after = yield from self.best(rows, problem)
        if best.worst >= problem.rows_left:
            after = yield from self.best(rows, replace(problem, rows_left=problem.rows_left - 1))
        return Choice(best, value_after(problem, "", [after]))

    def everyday(self, rows: Position, problem: Problem, choice: Choice) -> Job[Value]:
        """Q of the best guess that is an everyday word or may be the answer.

        That is the one that `common` would play, unless the played guess is as good.
        """
        if is_known(choice.before.guess, problem):
            return choice.before
        guess = yield from self._everyday_guess(rows, replace(problem, common=True))
        played = choice.played
        found = (
            played if guess == played.guess else (yield from self.of_guess(rows, problem, guess))
        )
        return better_known(problem, played, found)

    def best(self, rows: Position, problem: Problem) -> Job[Value]:
        """V of a position that came about."""
        return memory.remembered(self._key(problem, "best", rows), self._best(rows, problem))

    def note_advice(self, rows: Position, advice: Strategy) -> None:
        """Keep what Solve has found, so that rating the player's word does not search it again."""
        memory.keep(self._key(advice.problem, "best", rows), Value.of(advice))

    def of_guess(
        self,
        rows: Position,
        problem: Problem,
        guess: str,
        settled: Mapping[str, Value] | None = None,
    ) -> Job[Value]:
        """Q. `settled` has the V of any bucket that is already valued, by pattern."""
        if not rows and (ranked := self._ranked(problem, guess)):
            is_enough = not settled and self.effort is not PROOF
            if ranked.proven or is_enough:
                return ranked
        effort = _QUICK if len(problem.weights) >= _CROWD else CAREFUL
        job = self._of_guess(rows, problem, guess, settled or {}, effort)
        # Which guess reaches a settled value makes no difference to this one's.
        values = {pattern: replace(value, guess="") for pattern, value in (settled or {}).items()}
        return (yield from memory.remembered(self._key(problem, "guess", rows, guess, values), job))

    def _best(self, rows: Position, problem: Problem) -> Job[Value]:
        has_par = not rows and built_trees.usual_opener(self.setting)
        if self.effort is ADVICE and self._has_usual_rows(rows, problem) and not has_par:
            return Value.of((yield from Adviser(self.setting, rows).best()))
        return (yield from (self._of_position(rows, problem) if rows else self._par(problem)))

    def _par(self, start: Problem) -> Job[Value]:
        """V before any guess. Only a short list or a complete ranking has tried every opener."""
        opener = built_trees.usual_opener(self.setting)
        if not opener and len(start.weights) < _CROWD:
            return (yield from self._of_position((), start))
        if not self._has_usual_rows((), start):
            return (yield from self._par_after_waste(start))
        if not opener:
            return (yield from self._estimate((), start, _QUICK))
        parts = []
        for pattern, bucket in start.after(opener).items():
            parts.append((yield from self._of_position(((opener, pattern),), bucket)))
        par = value_after(start, opener, parts)
        if (ranked := self._ranked(start, opener)) and ranked.proven:
            par = replace(par, total=ranked.total)  # the figure that Openers gives
        return replace(par, proven=par.proven and is_best_of_all(self.setting, opener))

    def _par_after_waste(self, start: Problem) -> Job[Value]:
        usual = yield from self.best((), replace(start, rows_left=self.setting.max_rows))
        if usual.worst <= start.rows_left:
            return usual
        if start.rows_left < 1:
            return replace(usual, lost=usual.weight)
        guess = next(iter(start.weights)) if start.rows_left == 1 else usual.guess
        return replace((yield from self.of_guess((), start, guess)), proven=False)

    def _of_position(self, rows: Position, problem: Problem) -> Job[Value]:
        if known := self._known(rows, problem):
            return known
        if len(problem.weights) >= _CROWD and self.effort is CAREFUL:
            return (yield from self._estimate(rows, problem, _QUICK))
        return (yield from self._searched(problem, self.effort))

    def _of_guess(
        self,
        rows: Position,
        problem: Problem,
        guess: str,
        settled: Mapping[str, Value],
        effort: Effort,
    ) -> Job[Value]:
        done, parts = 0.0, []
        for pattern, bucket in problem.after(guess).items():
            share = len(bucket.weights) / len(problem.weights)
            job = self._of_bucket((*rows, (guess, pattern)), bucket, effort)
            parts.append(settled.get(pattern) or (yield from as_part(job, done, share, _STAGE)))
            done += share
        return value_after(problem, guess, parts)

    def _of_bucket(self, rows: Position, bucket: Problem, effort: Effort) -> Job[Value]:
        size = len(bucket.weights)
        if self.effort is not CAREFUL or size < _SMALL:
            return (yield from self._of_position(rows, bucket))
        if known := self._known(rows, bucket):
            return known
        is_large = size >= _ESTIMATE_FROM[effort]
        value = yield from (
            self._estimate(rows, bucket, effort) if is_large else self._searched(bucket, effort)
        )
        is_early = not self.setting.hard and len(rows) <= 2 and self._has_usual_rows(rows, bucket)
        if value.lost and not value.proven and is_early and size < _CROWD:
            # So early in normal mode, a risk is more often the narrow search's than the player's.
            return (yield from self._of_position(rows, bucket))
        return value

    def _estimate(self, rows: Position, problem: Problem, effort: Effort) -> Job[Value]:
        """The Q of one fair guess, which is a little above V at most."""
        guess = quick_guess(problem) if problem.rows_left != 1 else next(iter(problem.weights))
        if guess is None:
            return (yield from self._searched(problem, effort))
        value = yield from self._of_guess(rows, problem, guess, {}, effort)
        return replace(value, proven=False)

    def _everyday_guess(self, rows: Position, common: Problem) -> Job[str]:
        opener = None if rows else built_trees.usual_opener(replace(self.setting, common=True))
        if opener and opener in common.vocabulary:
            return opener
        size = len(common.weights)
        if size >= _CROWD and (guess := quick_guess(common)):
            return guess
        is_aside = self.effort is CAREFUL and size >= _ESTIMATE_FROM[_QUICK]
        return (yield from self._searched(common, _ASIDE if is_aside else self.effort)).guess

    def _searched(self, problem: Problem, effort: Effort) -> Job[Value]:
        """V, by search. It is the value of what Solve advises."""
        if obvious := _obvious(problem):
            return obvious

        def search() -> Job[Value]:
            return Value.of((yield from best_strategy(problem, effort)))

        key = problem.key(self.setting.word_list.fingerprint, effort)
        return (yield from memory.remembered(key, search()))

    def _known(self, rows: Position, problem: Problem) -> Value | None:
        if len(problem.weights) < book.FEWEST_WORDS:
            return None
        prove = self.effort is PROOF
        booked = book.strategy_at(self.setting, rows, problem, prove)
        if booked and (self._has_usual_rows(rows, problem) or booked.win == 1):
            return Value.of(booked)
        tree = built_trees.strategy_at(self.setting, rows, problem)
        is_advice = self.effort is ADVICE and self._has_usual_rows(rows, problem)
        is_fit = tree and (tree.win == 1 or is_advice) and (tree.proven or not prove)
        return Value.of(tree) if tree and is_fit else None

    def _ranked(self, start: Problem, opener: str) -> Value | None:
        cost = built_cost(self.setting, opener)
        if not (cost and self._has_usual_rows((), start)):
            return None
        weight = start.total_weight
        lost = round((1 - cost["win"]) * weight)
        return Value(opener, weight, cost["total"], cost["proven"], lost, cost["worst"])

    def _has_usual_rows(self, rows: Position, problem: Problem) -> bool:
        return problem.rows_left == self.setting.max_rows - len(rows)

    def _key(self, problem: Problem, *question: object) -> bytes:
        word_list, rows = self.setting.word_list, self.setting.max_rows
        names = word_list.name, word_list.fingerprint
        return problem.key(names, rows, self.effort, question)


def _obvious(problem: Problem) -> Value | None:
    """V of one word or two, which most buckets are: guess the likelier first."""
    if len(problem.weights) > 2 or not avoided().isdisjoint(problem.weights):
        return None
    turns = list(enumerate(problem.weights.values(), 1))
    total = sum(turn * weight for turn, weight in turns)
    lost = sum(weight for turn, weight in turns if turn > problem.rows_left)
    return Value(next(iter(problem.weights)), problem.total_weight, total, True, lost, len(turns))
