"""`wordle.rate`: what one guess costs."""

from collections.abc import Iterable
from dataclasses import dataclass

from wordle.api.arguments import Rows, Words, flag, setting_for, text_of_rows
from wordle.api.calls import OnProgress, run
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.list_names import DEFAULT_LIST
from wordle.reports import guess as guesses
from wordle.reports.inputs.rows import read
from wordle.reports.settings import Setting
from wordle.rules import MAX_ROWS, Position


@dataclass(frozen=True, slots=True)
class Rating:
    """A guess, if best play follows it. One that is not legal has the figures of a wasted row."""

    guess: str  # in lower case if it is legal, and otherwise as it was given
    legal: bool
    reason: str | None  # why it is not legal
    left: int  # words, before the guess
    expected: float  # further guesses, this one included
    win: float  # the chance of winning in the rows left
    loss: float  # `expected`, less that of `best`; below 0 if the guess is quicker but riskier
    cost: float  # the loss, but at least what the guess adds to the chance of losing
    best: str
    proven: bool

    @classmethod
    def of(cls, report: guesses.GuessRating) -> "Rating":
        expected, win = report["expected"], report["win"]
        assert expected is not None and win is not None  # only a draft of advice lacks them
        return cls(
            guess=report["guess"],
            legal=report["legal"],
            reason=report["reason"],
            left=report["left"],
            expected=expected,
            win=win,
            loss=report["loss"],
            cost=report["cost"],
            best=report["best"],
            proven=report["proven"],
        )


def rate(
    rows: Rows,
    guess: str,
    *,
    word_list: Words = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
    prove: bool = False,
    progress: OnProgress = None,
) -> Rating:
    """What a guess costs against best play, after rows as `advise` takes them.

    No guess raises an error: one that is not legal says why, and is priced as a wasted row. Among
    the rows, a wasted one is a pair of any text and "". Faulty rows raise a `WordleError`.

    >>> rating = rate("trill:-gggg", "drill", word_list="original")
    >>> rating.expected, rating.loss, rating.proven
    (2.5, 0.5, True)
    >>> junk = rate("trill:-gggg", "I think DRILL", word_list="original")
    >>> junk.legal, junk.loss
    (False, 1.0)
    """
    setting = setting_for(word_list, hard, max_rows=max_rows)
    care: guesses.Care = "proof" if flag("prove", prove) else "quick"
    job = guesses.rate(setting, rows=_position_of(rows, setting), word=guess, care=care)
    return Rating.of(run(job, progress))


def _position_of(rows: Rows, setting: Setting) -> Position:
    """The rows with colours, and then the wasted ones, whose order does not matter."""
    wasted: Position = ()
    if isinstance(rows, Iterable) and not isinstance(rows, str):
        given = list(rows)
        rows = [row for row in given if not _is_wasted(row)]
        wasted = (("", ""),) * (len(given) - len(rows))
    position = finish(read(setting, text=text_of_rows(rows))) + wasted
    if len(position) >= setting.max_rows:
        raise InputError(f"The game is over: all {setting.max_rows} rows are used.", field="rows")
    return position


def _is_wasted(row: object) -> bool:
    return (
        isinstance(row, tuple | list) and len(row) == 2 and isinstance(row[1], str) and not row[1]
    )
