"""`wordle.review`: a game measured against best play."""

from dataclasses import dataclass, fields

from wordle.api.rows import Rows, text_of_rows
from wordle.engine.analysis.review.game import checked_game
from wordle.engine.words import lists
from wordle.jobs import finish
from wordle.reading.shares import read_game
from wordle.reports.review import report_on


@dataclass(frozen=True)
class ReviewedTurn:
    """One guess of a reviewed game."""

    guess: str
    pattern: str
    before: int  # words left before the guess
    left: int  # and after it
    best: str
    loss: float  # guesses that the choice cost on average, against `best`
    luck: float  # guesses that the colours saved
    risk: float  # the chance of losing after the guess, with the safest play
    gave_up_sure_win: bool
    proven: bool  # both loss and luck
    comment: str


@dataclass(frozen=True)
class Review:
    """In guesses: len(turns) + remaining = par + loss - luck."""

    turns: tuple[ReviewedTurn, ...]
    answer: str | None
    status: str  # "won", "lost" or "open"
    par: float
    loss: float
    luck: float
    remaining: float  # further guesses that best play would need: 0 once won
    summary: str
    notes: tuple[str, ...]


def review(
    guesses: Rows,
    answer: str | None = None,
    *,
    word_list: str = lists.DEFAULT,
    hard: bool = False,
    prove: bool = False,
) -> Review:
    """The loss and the luck of each guess. Bad input raises a `WordleError`.

    `guesses` are words, rows as `advise` takes them, or the text of a share with its words. The
    answer is the last guess unless it is given, or that guess's colours deny it.

    >>> game = review(["salet", "drill", "grill"], word_list="original")
    >>> game.par == 7920 / 2315
    True
    >>> round(game.par + game.loss - game.luck, 9)
    3.0
    >>> game.turns[0].loss, game.turns[1].pattern
    (0.0, '-gggg')
    """
    written = read_game(text_of_rows(guesses))
    game = checked_game(
        lists.named(word_list), written.rows, answer or written.answer, hard or bool(written.hard)
    )
    report = finish(report_on(game, prove))
    report["notes"] = tuple(report["notes"])
    report["turns"] = tuple(
        ReviewedTurn(*(turn[field.name] for field in fields(ReviewedTurn)))
        for turn in report["turns"]
    )
    return Review(*(report[field.name] for field in fields(Review)))
