"""`wordle.evaluate`: your own bot, held against best play."""

from collections.abc import Callable
from dataclasses import dataclass, field

from wordle.api.arguments import Words, cores, flag, setting_for
from wordle.api.calls import OnProgress, run
from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST
from wordle.reports import comparison
from wordle.rules import MAX_ROWS, Position


@dataclass(frozen=True)
class Decision:
    """A guess that was worse than another, if best play follows each."""

    rows: Position
    left: int  # words
    guess: str
    better: str
    cost: int  # guesses over all its answers, each counted as often as its weight
    extra: float  # what that adds to `expected`
    risk: float  # and to the chance of losing


@dataclass(frozen=True)
class Evaluation:
    """Totals count each answer once, and a lost game as if play went on."""

    opener: str
    answers: int
    total: int
    mean: float
    expected: float  # by the weights
    worst: int
    distribution: dict[int, int]
    losses: int
    lost: tuple[str, ...] = field(repr=False)
    optimum: int  # the total of the best play after the same opener
    optimum_expected: float
    optimum_distribution: dict[int, int]
    optimum_losses: int
    proven: bool  # the optimum
    costliest: tuple[Decision, ...]  # up to five


def evaluate(
    bot: Callable[[Position], str],
    *,
    word_list: Words = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
    prove: bool = False,
    jobs: int = 1,
    progress: OnProgress = None,
) -> Evaluation:
    """Play a function from rows, each a (guess, pattern), to a guess against every answer.

    It is asked once for each position, in no set order, and also past the last row. There, once
    it repeats a guess, best play finishes the game. An illegal guess raises InputError.

    >>> import wordle
    >>> words = wordle.word_list(["bight", "fight", "light", "might"], ["flamb", "tight"])
    >>> found = evaluate(lambda rows: ("tight", *words.answers)[len(rows)], word_list=words)
    >>> found.total, found.optimum, found.costliest[0].better
    (14, 12, 'flamb')
    """
    if not callable(bot):
        raise InputError("`bot` must be a function from rows to a guess.", field="bot")
    setting = setting_for(word_list, hard, max_rows=max_rows)
    job = comparison.evaluate(setting, bot=bot, prove=flag("prove", prove), run_all=cores(jobs))
    found = run(job, progress)
    costliest = tuple(Decision(**one) for one in found["costliest"])
    return Evaluation(
        opener=found["opener"],
        answers=found["answers"],
        total=found["total"],
        mean=found["mean"],
        expected=found["expected"],
        worst=found["worst"],
        distribution=found["distribution"],
        losses=found["losses"],
        lost=tuple(found["lost"]),
        optimum=found["optimum"],
        optimum_expected=found["optimum_expected"],
        optimum_distribution=found["optimum_distribution"],
        optimum_losses=found["optimum_losses"],
        proven=found["proven"],
        costliest=costliest,
    )
