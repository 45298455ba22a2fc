"""`wordle.advise`: the best next guess."""

from dataclasses import dataclass, field

from wordle.api.rows import Rows, text_of_rows
from wordle.engine.analysis.advice import Adviser
from wordle.engine.analysis.contradictions import check_open_position
from wordle.engine.search.solver import ADVICE, PROOF
from wordle.engine.words import lists
from wordle.jobs import finish
from wordle.reading.rows import read_rows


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


def advise(
    rows: Rows = (),
    *,
    word_list: str = lists.DEFAULT,
    hard: bool = False,
    prove: bool = False,
) -> Advice:
    """The best guess after some rows, each "crane:--y-g" or ("crane", "--y-g").

    Raises InputError for malformed rows or a game already won, and NoFitError if no word fits.

    >>> advice = advise("trill:-gggg", word_list="original")
    >>> advice.expected, advice.candidates
    (2.0, ('drill', 'frill', 'grill', 'krill'))
    >>> advise([("trill", "-gggg")], word_list="original", hard=True).expected
    2.5
    """
    answers = lists.named(word_list)
    position = read_rows(text_of_rows(rows))
    check_open_position(answers, position)
    best = finish(Adviser(answers, position, hard, PROOF if prove else ADVICE).best())
    return Advice(
        guess=best.guess,
        expected=best.mean,
        worst=best.worst,
        chance=best.problem.chance(best.guess),
        win=best.win,
        proven=best.proven,
        candidates=tuple(answers.candidates(position)),
        rare=tuple(answers.rare(position)),
    )
