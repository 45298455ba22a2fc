"""A game's turns, and the loss and luck of each."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.paths.steps import rows_of
from wordle.engine.analysis.review.evaluator import CAREFUL, Evaluator
from wordle.engine.analysis.review.game import Game
from wordle.engine.analysis.review.values import Value
from wordle.engine.search.problem import Problem
from wordle.engine.words.familiarity import avoided
from wordle.jobs import Job, Json, as_part
from wordle.rules import WON, Position, Row, pattern_of, strict_mode_fault


@dataclass(frozen=True)
class Turn:
    """What is known of a turn without any search."""

    earlier: Position
    guess: str
    pattern: str
    problem: Problem  # before the guess
    buckets: dict[str, Problem]

    @property
    def rows(self) -> Position:
        return *self.earlier, (self.guess, self.pattern)

    @property
    def words_left(self) -> list[str]:
        return [self.guess] if self.pattern == WON else list(self.buckets[self.pattern].weights)

    @property
    def ignored_clue(self) -> str | None:
        return strict_mode_fault(self.guess, self.earlier)


@dataclass(frozen=True)
class Verdict:
    before: Value  # V
    played: Value  # Q
    after: Value | None  # V after the colours that came, or None once won

    @property
    def remaining(self) -> float:
        return self.after.mean if self.after else 0.0

    @property
    def loss(self) -> float:
        return (self.played.total - self.before.total) / self.before.weight

    @property
    def luck(self) -> float:
        return (self.played.total - self.played.weight) / self.played.weight - self.remaining

    @property
    def gave_up_sure_win(self) -> bool:
        return self.played.lost > 0 and self.before.lost == 0


def turns_of(game: Game) -> list[Turn]:
    turns, problem = [], Problem.at(game.word_list, (), game.hard)
    for index, (guess, pattern) in enumerate(game.rows):
        buckets = problem.after(guess)
        turns.append(Turn(game.rows[:index], guess, pattern, problem, buckets))
        problem = buckets.get(pattern, problem)
    return turns


def judge(
    turns: list[Turn], evaluator: Evaluator, news_of: Callable[[int, Verdict], Json]
) -> Job[tuple[list[Verdict], str]]:
    """Each turn's verdict, and the engine's own opener.

    It works from the last turn back. If a played guess beats what the search found, it becomes that
    position's V, and so enters the Q of the turn before. Each V is thus one number in both turns.
    """
    last, after = turns[-1], None
    if last.pattern != WON:
        job = evaluator.of_position(last.rows, last.buckets[last.pattern])
        after = yield from as_part(job, 0, 0, _stage(len(turns) - 1))
    shares = [len(turn.problem.weights) / 2 for turn in turns]
    verdicts: list[Verdict] = []
    for index, turn in reversed(list(enumerate(turns))):
        start, share = sum(shares[index + 1 :]) / sum(shares), shares[index] / sum(shares) / 2
        best = yield from as_part(_best(turn, evaluator), start, share, _stage(index))
        settled = {turn.pattern: after} if after else {}
        job = evaluator.of_guess(turn.earlier, turn.problem, turn.guess, settled)
        played = yield from as_part(job, start + share, share, _stage(index))
        before = best.bettered_by(played)
        if before.guess == turn.guess and not before.lost:  # the same guess, searched twice
            played = replace(before, proven=before.proven or played.proven)
        verdicts.insert(0, Verdict(before, played, after))
        yield news_of(index, verdicts[0])
        after = before
    return verdicts, best.guess


def engine_rows(game: Game, opener: str, answer: str) -> Job[list[Row]]:
    """How the engine would have played, seeing only the colours."""
    path: tuple[str, ...] = (opener,)
    if opener != answer:
        rows = [(opener, pattern_of(opener, answer))]
        path += (yield from Adviser(game.word_list, rows, game.hard, CAREFUL).best()).paths[answer]
    return rows_of(path)


def _best(turn: Turn, evaluator: Evaluator) -> Job[Value]:
    if not turn.earlier:
        return (yield from evaluator.par(turn.problem))
    value = yield from evaluator.of_position(turn.earlier, turn.problem)
    if value.guess in avoided() and not value.lost:
        adviser = Adviser(evaluator.word_list, turn.earlier, evaluator.hard, CAREFUL)
        return Value.of((yield from adviser.search()))
    return value


def _stage(index: int) -> str:
    return f"Reviewing guess {index + 1}"
