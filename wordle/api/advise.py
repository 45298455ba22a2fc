"""`wordle.advise`: the best next guess."""

from dataclasses import dataclass, field

from wordle.api.arguments import Rows, Words, flag, optional, setting_for, text_of_rows
from wordle.api.calls import OnProgress, run
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.list_names import DEFAULT_LIST
from wordle.reports import solve
from wordle.reports.inputs.rows import read
from wordle.rules import MAX_ROWS


@dataclass(frozen=True)
class Advice:
    """The best next guess, and what follows it under best play. Every word is in lower case."""

    guess: str
    expected: float  # further guesses, this one included
    worst: int  # the most further guesses
    chance: float  # that the guess is the answer
    win: float  # the chance of winning in the rows left
    proven: bool
    candidates: tuple[str, ...] = field(repr=False)  # listed answers that fit, likeliest first
    rare: tuple[str, ...] = field(repr=False)  # all other valid words that fit
    avoided: tuple[str, ...] = field(default=(), repr=False)  # the slurs and obscenities among both


def advise(
    rows: Rows = (),
    *,
    word_list: Words = DEFAULT_LIST,
    hard: bool = False,
    prove: bool = False,
    common: bool = False,
    opener: str | None = None,
    max_rows: int = MAX_ROWS,
    progress: OnProgress = None,
) -> Advice:
    """The best guess after some rows, each "crane:--y-g" or ("crane", "--y-g").

    With `common`, it suggests only everyday words, and words that may be the answer.
    `opener` is the guess before any row, and it plays to win within `max_rows`.
    Raises InputError for malformed rows or a game already won, and NoFitError if no word fits.

    >>> advice = advise("trill:-gggg", word_list="original")
    >>> advice.expected, advice.candidates
    (2.0, ('drill', 'frill', 'grill', 'krill'))
    >>> advise([("trill", "-gggg")], word_list="original", hard=True).expected
    2.5
    """
    setting = setting_for(word_list, hard, common, max_rows)
    job = solve.advise(
        setting,
        rows=finish(read(setting, text=text_of_rows(rows))),
        opener=optional("opener", opener),
        prove=flag("prove", prove),
        runners_up=False,
    )
    advice = run(job, progress)
    if advice["guess"] is None:
        raise InputError("The game is already won.")
    expected, worst, win = advice["expected"], advice["worst"], advice["win"]
    assert expected is not None and worst is not None and win is not None  # only a draft lacks them
    return Advice(
        guess=advice["guess"],
        expected=expected,
        worst=worst,
        chance=advice["chance"],
        win=win,
        proven=advice["proven"],
        candidates=tuple(advice["candidates"]),
        rare=tuple(advice["rare"]),
        avoided=tuple(advice["avoided"]),
    )
