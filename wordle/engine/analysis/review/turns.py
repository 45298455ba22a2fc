"""A game's turns, and the loss and luck of each."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.rating.evaluator import CAREFUL, Evaluator
from wordle.engine.analysis.rating.values import Choice, Value
from wordle.engine.analysis.review.game import PlayedGame
from wordle.engine.analysis.true_weights import with_true_weights
from wordle.engine.search.problem import Problem
from wordle.engine.words.setting import Setting
from wordle.jobs import Draft, DraftingJob, Job, as_part
from wordle.rules import Position, is_all_green, pattern_of, rows_of, strict_mode_fault


@dataclass(frozen=True)
class Turn:
    """What is known of a turn without any search."""

    earlier: Position
    guess: str
    pattern: str
    problem: Problem  # before the guess
    buckets: dict[str, Problem]
    left: Problem | None  # the bucket that came, with its weights rounded anew; None once won

    @property
    def rows(self) -> Position:
        return *self.earlier, (self.guess, self.pattern)

    @property
    def wins(self) -> bool:
        return is_all_green(self.pattern)

    @property
    def words_left(self) -> list[str]:
        return list(self.left.weights) if self.left else [self.guess]

    @property
    def ignored_clue(self) -> str | None:
        alphabet = self.problem.vocabulary.alphabet
        return strict_mode_fault(self.guess, self.earlier, "answer", alphabet)

    def capitals(self, word: str) -> str:
        return self.problem.vocabulary.capitals(word)


@dataclass(frozen=True)
class Verdict(Choice):
    """A choice, with the luck of its colours."""

    everyday: Value  # Q of the best everyday word
    after: Value | None  # V after the colours that came, or None once won

    @property
    def remaining(self) -> float:
        return self.after.mean if self.after else 0.0

    @property
    def luck(self) -> float:
        return (self.played.total - self.played.weight) / self.played.weight - self.remaining

    @property
    def shown_luck(self) -> float:
        return round(round(self.played.mean, 2) - 1 - round(self.remaining, 2), 2) + 0.0

    @property
    def luck_proven(self) -> bool:
        return self.played.proven and (self.after is None or self.after.proven)

    @property
    def to_learn(self) -> Choice | None:
        """The guess against the best everyday word, if that was better."""
        return Choice(self.everyday, self.played) if self.everyday.rank < self.played.rank else None


@dataclass(frozen=True)
class GameFigures:
    """Of a whole game. guesses + remaining = par + loss - luck."""

    guesses: int
    par: float
    loss: float
    luck: float
    remaining: float

    @classmethod
    def of(cls, verdicts: Sequence[Verdict]) -> "GameFigures":
        loss, luck = sum(v.loss for v in verdicts), sum(v.luck for v in verdicts)
        return cls(len(verdicts), verdicts[0].before.mean, loss, luck, verdicts[-1].remaining)

    @classmethod
    def shown(cls, verdicts: Sequence[Verdict]) -> "GameFigures":
        """To two places: the sums of the turns' figures as they are shown."""
        loss, luck = sum(v.shown_loss for v in verdicts), sum(v.shown_luck for v in verdicts)
        figures = verdicts[0].before.mean, loss, luck, verdicts[-1].remaining
        return cls(len(verdicts), *(round(figure, 2) + 0.0 for figure in figures))


def turns_of(game: PlayedGame) -> list[Turn]:
    turns, problem = [], Problem.at(game.setting)
    for index, (guess, pattern) in enumerate(game.rows):
        buckets = problem.after(guess)
        if left := buckets.get(pattern):
            left = replace(left, weights=game.setting.word_list.relative_weights(left.weights))
        turns.append(Turn(game.rows[:index], guess, pattern, problem, buckets, left))
        problem = left or problem
    return turns


def judge(
    turns: list[Turn], evaluator: Evaluator, draft_of: Callable[[int, Verdict], Draft]
) -> DraftingJob[Draft, tuple[list[Verdict], str]]:
    """Each turn's verdict, and the engine's own opener.

    It works from the last turn back. If a played guess beats what the search found, it becomes that
    position's V, and so enters the Q of the turn before. Each V is thus one number in both turns.
    """
    last, after = turns[-1], None
    if last.left:
        job = evaluator.best(last.rows, last.left)
        after = yield from as_part(job, 0, 0, _stage(len(turns) - 1))
    shares = [len(turn.problem.weights) / 2 for turn in turns]
    verdicts: list[Verdict] = []
    for index, turn in reversed(list(enumerate(turns))):
        start, share = sum(shares[index + 1 :]) / sum(shares), shares[index] / sum(shares) / 2
        best = yield from as_part(
            evaluator.best(turn.earlier, turn.problem), start, share, _stage(index)
        )
        # A total is of no use in a turn whose weights are rounded otherwise.
        is_same_scale = turn.left == turn.buckets.get(turn.pattern)
        settled = {turn.pattern: after} if after and is_same_scale else {}
        job = evaluator.of_guess(turn.earlier, turn.problem, turn.guess, settled)
        played = yield from as_part(job, start + share, share, _stage(index))
        choice = Choice.of(turn.problem, best, played)
        job = evaluator.everyday(turn.earlier, turn.problem, choice)
        everyday = yield from as_part(job, start + 2 * share, 0, _stage(index))
        before = choice.knowing(everyday).before
        verdicts.insert(0, Verdict(before, choice.played, everyday, after))
        yield draft_of(index, verdicts[0])
        after = before
    return verdicts, best.guess


def engine_rows(setting: Setting, opener: str, answer: str) -> Job[Position]:
    """How the engine would have played, seeing only the colours."""
    path: tuple[str, ...] = (opener,)
    if opener != answer:
        rows = [(opener, pattern_of(opener, answer))]
        best = yield from Adviser(setting, rows, CAREFUL).best()
        path += (yield from with_true_weights(best, setting.word_list, CAREFUL)).paths[answer]
    return rows_of(path, answer)


def _stage(index: int) -> str:
    return f"Reviewing guess {index + 1}"
