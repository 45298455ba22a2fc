"""`wordle.evaluate`: your own bot, held against best play."""

import random
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

from wordle.api.arguments import Words, checked, cores, flag, kind_of, one_of, setting_for, whole
from wordle.api.calls import OnProgress, run
from wordle.api.rate import Rating
from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST
from wordle.reports.settings import Setting
from wordle.reports.strategies import bots
from wordle.rules import MAX_ROWS, Position

_LARGEST_BATCH, _LARGEST_SEED = 1_000_000, 2**64 - 1


@dataclass(frozen=True)
class Game:
    """One of the bot's games, up to the last row."""

    answer: str
    won: bool
    rows: Position  # a wasted row has the bot's text and no colours
    moves: tuple[Rating, ...]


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
    standard_error: float | None  # of `mean`, for a sample
    gap_error: float | None  # of `mean` less the optimum's mean, for a sample
    games: tuple[Game, ...] = field(repr=False)

    @property
    def moves(self) -> list[dict[str, Any]]:
        """Every move of every game as a flat record, as `pandas.DataFrame` takes them."""
        return [
            {"game": index, "answer": game.answer, "won": game.won, "turn": turn}
            | {"pattern": pattern, **asdict(move)}
            for index, game in enumerate(self.games)
            for turn, ((_, pattern), move) in enumerate(zip(game.rows, game.moves, strict=True), 1)
        ]


def evaluate(
    bot: Callable[[Position], str] | Callable[[list[Position]], Iterable[str]],
    *,
    word_list: Words = DEFAULT_LIST,
    hard: bool = False,
    max_rows: int = MAX_ROWS,
    answers: int | Iterable[str] | None = None,
    seed: int = 0,
    illegal: Literal["raise", "waste"] = "raise",
    batch: int | None = None,
    prove: bool = False,
    jobs: int = 1,
    progress: OnProgress = None,
) -> Evaluation:
    """Play a function from rows, each a (guess, pattern), to a guess against every answer.

    It is asked once for each position, in no set order, and also past the last row. There, once
    it repeats a guess, best play finishes the game. An illegal guess raises InputError.

    `answers` are some of the list's answers, or how many to draw with `seed`. With
    `illegal="waste"` an illegal guess becomes a row with an empty pattern, and a game ends at the
    last row. With `batch`, the bot gets a list of up to that many positions, and gives a list.

    >>> import wordle
    >>> words = wordle.word_list(["bight", "fight", "light", "might"], ["flamb", "tight"])
    >>> found = evaluate(lambda rows: ("tight", *words.answers)[len(rows)], word_list=words)
    >>> found.total, found.optimum, found.costliest[0].better
    (14, 12, 'flamb')
    """
    if not callable(bot):
        raise InputError("`bot` must be a function from rows to a guess.", field="bot")
    setting = setting_for(word_list, hard, max_rows=max_rows)
    job = bots.evaluate(
        setting,
        bot=_for_many(bot, batch is not None),
        batch=1 if batch is None else whole("batch", batch, 1, _LARGEST_BATCH),
        answers=None if answers is None else _chosen(setting, answers, seed),
        waste=one_of("illegal", illegal, ("raise", "waste")) == "waste",
        prove=flag("prove", prove),
        run_all=cores(jobs),
    )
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
        standard_error=found["standard_error"],
        gap_error=found["gap_error"],
        games=tuple(
            Game(game["answer"], game["won"], game["rows"], tuple(map(Rating.of, game["moves"])))
            for game in found["games"]
        ),
    )


def _for_many(bot: Callable[[Any], object], takes_a_list: bool) -> bots.Bot:
    def guesses_for(positions: list[Position]) -> Sequence[object]:
        if not takes_a_list:
            return list(map(bot, positions))
        wanted, given = len(positions), bot(positions)
        if isinstance(given, str) or not isinstance(given, Iterable):
            message = f"With `batch`, the bot must give a list of guesses, not {kind_of(given)}."
            raise InputError(message, field="bot")
        if len(guesses := list(given)) != wanted:
            message = f"The bot must give a guess for each position: {wanted}, not {len(guesses)}."
            raise InputError(message, field="bot")
        return guesses

    return guesses_for


def _chosen(setting: Setting, answers: int | Iterable[str], seed: int) -> list[str]:
    """A count draws different answers, each as likely as any other."""
    if isinstance(answers, str):
        answers = answers.replace(",", " ").split()
    if isinstance(answers, Iterable):
        if words := [checked("answers", word, str) for word in answers]:
            return words
        raise InputError("`answers` has no word.", field="answers")
    listed = sorted(setting.word_list.answers)
    chance = random.Random(whole("seed", seed, 0, _LARGEST_SEED))
    return chance.sample(listed, whole("answers", answers, 1, len(listed)))
