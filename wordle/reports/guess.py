"""The rating of a guess in a position, for Solve, Nudge, Review, Practice and `wordle.rate`."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal, NamedTuple, TypeAlias, TypedDict

from wordle.engine.analysis import hints
from wordle.engine.analysis.contradictions import check_open_position
from wordle.engine.analysis.rating.evaluator import CAREFUL, Evaluator
from wordle.engine.analysis.rating.values import Choice, Value
from wordle.engine.search.effort import ADVICE, PROOF
from wordle.engine.search.problem import Problem
from wordle.engine.words.setting import Setting
from wordle.engine.words.spelling import invalid_guess_notes
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.reading.rows import checked_rows
from wordle.reports.outcomes import Outcome, outcomes_among
from wordle.reports.ratings import Rating, outlook, playable
from wordle.rules import Position, Row

# Quick estimates the largest positions, as Review does. Advice searches as long as Solve does.
Care: TypeAlias = Literal["quick", "advice", "proof"]
EFFORTS = {"quick": CAREFUL, "advice": ADVICE, "proof": PROOF}


class Against(TypedDict):
    """A guess held against the best one."""

    best: str
    expected_best: float
    loss: float  # further guesses, on average; below 0 if it is quicker but riskier
    cost: float  # the loss, but at least the added risk
    added_risk: float  # to the chance of losing
    grade: str


class GuessRating(Rating, Against):
    """`proven` holds for the guess's figures and for the best guess alike."""

    legal: bool
    reason: str | None  # why it is not legal
    left: int  # words, before the guess
    opinion: str  # the rating in words, which name no other guess
    outlook: list[str]
    notes: list[str]


class Everyday(TypedDict):
    """The best guess that is an everyday word or may be the answer."""

    guess: str
    loss: float  # against the best guess of all
    saves: float  # guesses, against the played one; 0 unless it is better and quicker
    is_better: bool  # than the played guess


class Side(TypedDict):
    """One of two guesses that stand side by side."""

    guess: str
    expected: float
    win: float
    outcomes: list[Outcome]


class CheckedPosition(NamedTuple):
    """Rows that some word fits, and the problem that they pose."""

    rows: Position  # those with colours
    problem: Problem  # in which the wasted rows are used up too


def rate(
    setting: Setting,
    *,
    rows: Sequence[Row],
    word: object,
    care: Care = "advice",
    any_word: bool = False,
) -> Job[GuessRating]:
    """What a guess leads to and what it costs. A row whose colours are "" was wasted.

    A guess that is not legal is priced as a wasted row. With `any_word` an unlisted word is rated
    like another, since clones have other lists, and any other fault is an InputError.
    """
    board, evaluator = board_of(setting, rows), Evaluator(setting, EFFORTS[care])
    try:
        guess = legal_guess(setting, board.rows, word, any_word)
    except InputError as error:
        if any_word:
            raise
        wasted = rating_of(setting, board, (yield from evaluator.wasted(*board)))
        text = word if isinstance(word, str) else ""
        return {**wasted, "guess": text, "legal": False, "reason": error.message}
    return rating_of(setting, board, (yield from evaluator.choice(*board, guess)))


def board_of(setting: Setting, rows: Sequence[Row]) -> CheckedPosition:
    played = checked_rows((row for row in rows if row[1] != ""), setting)
    check_open_position(setting.word_list, played)
    return CheckedPosition(
        played, replace(Problem.at(setting, played), rows_left=setting.max_rows - len(rows))
    )


def legal_guess(setting: Setting, rows: Position, text: object, any_word: bool = False) -> str:
    """The text as a guess after these rows, or an InputError that says why the game refuses it."""
    if not isinstance(text, str):
        raise InputError(f"A guess must be a str, not {type(text).__name__}.")
    word = setting.vocabulary.checked_word(text)
    if not any_word and word not in setting.vocabulary:
        raise InputError(f"{setting.capitals(word)} is not a valid word on {setting.the_list}.")
    return playable(setting, rows, word)


def rating_of(setting: Setting, board: CheckedPosition, choice: Choice) -> GuessRating:
    played = choice.played
    own = Rating(
        guess=played.guess,
        chance=board.problem.chance(played.guess),
        expected=played.mean,
        worst=played.worst,
        win=played.win,
        proven=choice.loss_proven,
    )
    rated = [played.guess] if played.guess else []  # a wasted row has no word
    return {
        **own,
        **against_best(choice),
        "legal": True,
        "reason": None,
        "left": len(board.problem.weights),
        "opinion": hints.on_a_choice(setting, board.rows, choice) if rated else "",
        "outlook": outlook(own, "After it, no sure win was found") if rated else [],
        "notes": invalid_guess_notes(rated, setting.word_list, "rated"),
    }


def against_best(choice: Choice) -> Against:
    return {
        "best": choice.before.guess,
        "expected_best": choice.before.mean,
        "loss": choice.loss,
        "cost": choice.cost,
        "added_risk": choice.added_risk,
        "grade": choice.grade,
    }


def everyday_of(choice: Choice, everyday: Value) -> Everyday:
    is_better = everyday.rank < choice.played.rank
    return {
        "guess": everyday.guess,
        "loss": Choice(choice.before, everyday).loss,
        "saves": max(0.0, Choice(everyday, choice.played).loss) if is_better else 0.0,
        "is_better": is_better,
    }


def side_of(problem: Problem, value: Value) -> Side:
    outcomes = outcomes_among(problem.weights, value.guess)
    return {"guess": value.guess, "expected": value.mean, "win": value.win, "outcomes": outcomes}
