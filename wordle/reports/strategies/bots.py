"""A bot's games with every move rated, as `wordle.evaluate` gives them."""

from collections.abc import Callable, Sequence
from math import sqrt
from typing import NamedTuple, TypeAlias, TypedDict

from wordle.engine.analysis.advice import Adviser
from wordle.engine.search.effort import PROOF, THOROUGH, Effort
from wordle.engine.search.problem import Paths, Problem, distribution_of
from wordle.engine.search.solver import best_strategies
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.jobs import Job, Progress, RunAll, as_part, in_turn
from wordle.reading.tree_format import MAX_GUESSES
from wordle.reports.guess import Care, GuessRating, legal_guess, rate
from wordle.reports.ratings import playable
from wordle.reports.strategies import comparison
from wordle.reports.strategies.comparison import Compared, Decision
from wordle.rules import Position, is_won, pattern_of

# From some positions to a guess for each. What it gives is not checked yet.
Bot: TypeAlias = Callable[[list[Position]], Sequence[object]]

_RATING = "Rating every move"


class Game(TypedDict):
    answer: str
    won: bool
    rows: Position  # up to the last row; a wasted one has no colours
    moves: list[GuessRating]


class Judged(Compared):
    """The standard errors are None unless a sample of two answers or more was played."""

    games: list[Game]
    standard_error: float | None  # of `mean`
    gap_error: float | None  # of `mean` less the optimum's mean


class _Move(NamedTuple):
    given: object
    guess: str | None  # None if the row was wasted


def evaluate(
    setting: Setting,
    *,
    bot: Bot,
    batch: int = 1,
    answers: Sequence[str] | None = None,
    waste: bool = False,
    prove: bool = False,
    run_all: RunAll = in_turn,
) -> Job[Judged]:
    """Plays the answers, or else the whole list. The bot is asked once for each position."""
    words = (
        setting.word_list.answers
        if answers is None
        else [listed_answer(setting, a) for a in answers]
    )
    moves, played = yield from _played(setting, bot, batch, words, waste)
    ratings = yield from _rated(setting, moves, "proof" if prove else "quick", run_all)
    games = []
    for word in words:
        rows = played[word][: setting.max_rows]
        rated = [ratings[rows[:turn]] for turn in range(len(rows))]
        games.append(Game(answer=word, won=is_won(rows), rows=rows, moves=rated))
    if answers is None and all(move.guess for move in moves.values()):
        guesses = {rows: move.guess for rows, move in moves.items()}
        start = Problem.at(setting)
        whole = yield from comparison.compared(
            start, lambda rows, _: guesses.get(rows), prove, run_all
        )
        return {**whole, "games": games, "standard_error": None, "gap_error": None}
    effort = PROOF if prove else THOROUGH
    own = yield from _finished(setting, played, effort, run_all)
    opener = moves[()].guess or (yield from Adviser(setting).best()).guess
    best, proven = yield from _optimal_paths(setting, opener, words, effort, run_all)
    taken, least = [len(own[word]) for word in words], [len(best[word]) for word in words]
    weights = [setting.word_list.weights[word] for word in words]
    lost = sorted(game["answer"] for game in games if not game["won"])
    costliest = _costliest(setting, ratings)
    is_sample = answers is not None and len(words) > 1
    gaps = [mine - optimal for mine, optimal in zip(taken, least, strict=True)]
    return {
        "opener": opener,
        "answers": len(words),
        "total": sum(taken),
        "mean": sum(taken) / len(words),
        "expected": _weighted_mean(taken, weights),
        "worst": max(taken),
        "distribution": distribution_of(own[word] for word in words),
        "losses": len(lost),
        "lost": lost,
        "avoided": avoided_among([*lost, *(decision["better"] for decision in costliest)]),
        "optimum": sum(least),
        "optimum_expected": _weighted_mean(least, weights),
        "optimum_distribution": distribution_of(best[word] for word in words),
        "optimum_losses": sum(guesses > setting.max_rows for guesses in least),
        "proven": proven,
        "costliest": costliest,
        "games": games,
        "standard_error": _standard_error(taken) if is_sample else None,
        "gap_error": _standard_error(gaps) if is_sample else None,
    }


def listed_answer(setting: Setting, text: object) -> str:
    word = setting.vocabulary.checked_word(str(text))
    if word not in setting.word_list.weights:
        message = f"{setting.capitals(word)} is not an answer on {setting.the_list}."
        raise InputError(message, field="answers")
    return word


def _played(
    setting: Setting, bot: Bot, batch: int, answers: Sequence[str], waste: bool
) -> Job[tuple[dict[Position, _Move], dict[str, Position]]]:
    """The move in each position, and each answer's rows. All games go on a row at a time.

    Unless rows may be wasted, the bot plays on past the last row until it goes in circles.
    """
    moves: dict[Position, _Move] = {}
    played: dict[str, Position] = dict.fromkeys(answers, ())
    going = list(played)
    for turn in range(setting.max_rows if waste else MAX_GUESSES):
        positions = list(dict.fromkeys(played[answer] for answer in going))
        for start in range(0, len(positions), batch):
            asked = positions[start : start + batch]
            for rows, given in zip(asked, bot(list(asked)), strict=True):
                move = _move(setting, rows, given, waste)
                if turn < setting.max_rows or move.guess not in dict(rows):
                    moves[rows] = move
            yield Progress(1 - len(going) / len(played), "Playing every answer")
        going = [answer for answer in going if played[answer] in moves]
        for answer in going:
            given, guess = moves[played[answer]]
            text = given if isinstance(given, str) else ""
            played[answer] += ((guess, pattern_of(guess, answer)) if guess else (text, ""),)
        going = [answer for answer in going if not is_won(played[answer])]
    return moves, played


def _move(setting: Setting, rows: Position, given: object, waste: bool) -> _Move:
    try:
        if waste:
            return _Move(given, legal_guess(setting, _coloured(rows), given))
        if not isinstance(given, str):
            raise InputError(f"it must give a word as a str, not {type(given).__name__}.")
        return _Move(given, playable(setting, rows, valid_word(given, setting.word_list)))
    except InputError as error:
        if waste:
            return _Move(given, None)
        where = f"after {' '.join(map(':'.join, rows))}" if rows else "as its opener"
        raise InputError(f"The bot's guess {where}: {error.message}", field="bot") from None


def _rated(
    setting: Setting, moves: dict[Position, _Move], care: Care, run_all: RunAll
) -> Job[dict[Position, GuessRating]]:
    """Positions with the same first row go to one core, since they share most of their work."""
    groups: dict[Position, list[Position]] = {}
    for rows in moves:
        if len(rows) < setting.max_rows:
            groups.setdefault(_coloured(rows)[:1], []).append(rows)

    def rate_group(group: list[Position]) -> Job[dict[Position, GuessRating]]:
        ratings = {}
        for done, rows in enumerate(group):
            job = rate(setting, rows=rows, word=moves[rows].given, care=care)
            ratings[rows] = yield from as_part(job, done / len(group), 1 / len(group), _RATING)
        return ratings

    tasks = list(groups.values())
    found = yield from run_all(rate_group, tasks, list(map(len, tasks)), _RATING)
    return {rows: rating for ratings in found for rows, rating in ratings.items()}


def _finished(
    setting: Setting, played: dict[str, Position], effort: Effort, run_all: RunAll
) -> Job[Paths]:
    """Each answer's guesses. Where the bot did not find it, best play finishes the game."""
    ends = list(dict.fromkeys(_coloured(rows) for rows in played.values() if not is_won(rows)))
    problems = [Problem.at(setting, rows).with_every_word().unlimited() for rows in ends if rows]
    found = yield from best_strategies(problems, effort, run_all, "Finishing the lost games")
    rest = dict(zip(filter(None, ends), found, strict=True))
    if () in ends:  # every row was wasted
        rest[()] = yield from Adviser(setting).best()
    paths: Paths = {}
    for answer, rows in played.items():
        ending = () if is_won(rows) else rest[_coloured(rows)].paths[answer]
        paths[answer] = (*(guess for guess, _ in rows), *ending)
    return paths


def _optimal_paths(
    setting: Setting, opener: str, answers: Sequence[str], effort: Effort, run_all: RunAll
) -> Job[tuple[Paths, bool]]:
    """The answers' paths in the whole list's best tree for the opener, and whether it is proven."""
    buckets = Problem.at(setting).with_every_word().after(opener)
    reached = {pattern_of(opener, answer) for answer in answers}
    problems = [bucket for pattern, bucket in buckets.items() if pattern in reached]
    parts = yield from best_strategies(problems, effort, run_all, "Searching for best play")
    paths = {word: (opener, *path) for part in parts for word, path in part.paths.items()}
    return {**paths, opener: (opener,)}, all(part.proven for part in parts)


def _costliest(setting: Setting, ratings: dict[Position, GuessRating]) -> list[Decision]:
    """As for the whole list, a decision counts for all the answers that would lead to it."""
    weights = setting.word_list.weights
    decisions, whole = [], sum(weights.values())
    for rows, rating in ratings.items():
        if rating["cost"] > 0 and (rows or not rating["legal"]):
            weight = sum(map(weights.__getitem__, setting.word_list.candidates(_coloured(rows))))
            decisions.append(
                Decision(
                    rows=rows,
                    left=rating["left"],
                    guess=rating["guess"],
                    better=rating["best"],
                    cost=round(rating["loss"] * weight),
                    extra=rating["loss"] * weight / whole,
                    risk=rating["added_risk"] * weight / whole,
                )
            )
    decisions.sort(key=lambda one: (-one["risk"], -one["cost"], one["rows"]))
    return decisions[: comparison.COSTLIEST]


def _coloured(rows: Position) -> Position:
    return tuple(row for row in rows if row[1])


def _standard_error(counts: Sequence[int]) -> float:
    """Importing `statistics` for this would add it and its imports to the page's runtime."""
    size, mean = len(counts), sum(counts) / len(counts)
    return sqrt(sum((count - mean) ** 2 for count in counts) / (size - 1) / size)


def _weighted_mean(counts: Sequence[int], weights: Sequence[int]) -> float:
    return sum(count * weight for count, weight in zip(counts, weights, strict=True)) / sum(weights)
