"""What a guess leads to, in figures and in sentences."""

from collections.abc import Sequence
from typing import TypedDict

from wordle.engine.analysis.opener_cost import OpenerCost
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.rules import Row, hard_mode_fault
from wordle.text import percent


class Rating(TypedDict):
    """A figure is None until it is known."""

    guess: str
    chance: float  # of being the answer
    expected: float | None  # further guesses, this one included
    worst: int | None
    win: float | None  # the chance of winning in the rows left
    proven: bool


def playable(setting: Setting, rows: Sequence[Row], text: str) -> str:
    """The player's own word, unless the mode refuses it."""
    word = setting.vocabulary.checked_word(text)
    if setting.hard and (fault := hard_mode_fault(word, rows, alphabet=setting.alphabet)):
        raise InputError(f"Hard mode refuses {setting.capitals(word)}: {fault}.")
    return word


def unrated(problem: Problem, guess: str) -> Rating:
    chance = problem.chance(guess)
    return Rating(guess=guess, chance=chance, expected=None, worst=None, win=None, proven=False)


def rating_of(strategy: Strategy) -> Rating:
    return {
        **unrated(strategy.problem, strategy.guess),
        "expected": strategy.mean,
        "worst": strategy.worst,
        "win": strategy.win,
        "proven": strategy.proven,
    }


def rating_of_opener(start: Problem, cost: OpenerCost) -> Rating:
    return {
        **unrated(start, cost["word"]),
        "expected": cost["expected"],
        "worst": cost["worst"],
        "win": cost["win"],
        "proven": cost["proven"],
    }


def outlook(rating: Rating, risk: str, with_chance: bool = True) -> list[str]:
    """`risk` begins the sentence about a game that may be lost; "" leaves that out."""
    expected, win, sentences = rating["expected"], rating["win"], []
    if expected is not None:
        sentences.append(f"Expect {expected:.2f} more guesses with it, {rating['worst']} at worst.")
    if not rating["chance"]:
        sentences.append("It is a test word, not a likely answer.")
    elif with_chance:
        sentences.append(f"Its chance of being the answer is {percent(rating['chance'])}.")
    if risk and win is not None and win < 1:
        sentences.append(f"{risk} in the rows left. This wins {percent(win)} of the time.")
    return sentences
