"""Practice: its positions, the verdict on a guess, and hints."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypedDict

from wordle.engine.analysis import hints as hint_texts
from wordle.engine.analysis import practice
from wordle.engine.analysis.rating.evaluator import Evaluator, better_known
from wordle.engine.analysis.rating.reasons import reason_for
from wordle.engine.analysis.rating.values import Choice, Value
from wordle.engine.words.familiarity import avoided_among
from wordle.engine.words.history import History
from wordle.errors import InputError
from wordle.game.days import FIRST_DAY, is_day
from wordle.game.practice_themes import ANY_TASK, COSTLY, MISTAKES, NAMES, THEMES, name_of
from wordle.jobs import Job, as_part
from wordle.list_names import LIKELY
from wordle.reports.guess import (
    EFFORTS,
    CheckedPosition,
    Everyday,
    GuessRating,
    Side,
    board_of,
    everyday_of,
    legal_guess,
    rating_of,
    side_of,
)
from wordle.reports.settings import Asked, Setting, asked, named_list
from wordle.rules import Position, Row, quoted
from wordle.text import in_a_list

if TYPE_CHECKING:
    from wordle.game.practice_themes import Exercise

_LARGEST_MISTAKE = 200  # words left; beyond that, a verdict would keep the player waiting
_STAGE = "Thinking"


class Posed(Asked):
    """An `Exercise`, with what is shown beside its rows."""

    rows: Position
    before: str | None
    theme: str | None
    task: str
    left: int  # words


class Day(TypedDict):
    day: str
    positions: list[Posed]


class Verdict(GuessRating):
    solved: bool  # the guess is as good as the best everyday word
    headline: str
    why: str | None  # the reason that the everyday word is better, if it is
    everyday: Everyday
    sides: list[Side]  # the guess, and then the best everyday word unless that is the same


class WordsLeft(TypedDict):
    words: list[str]
    avoided: list[str]  # the slurs and obscenities among them
    is_a_hint: bool  # there is only one, so showing it gives the solution away


class Lesson(TypedDict):
    theme: str
    title: str
    lesson: str
    example: Posed
    explanation: str
    sides: list[Side]  # the tempting guess if there is one, and then the best everyday word


def of_day(*, day: str) -> Job[Day]:
    """The five positions that everyone gets on a day, from easy to hard."""
    yield None
    return {"day": day, "positions": list(map(_posed, practice.of_day(_checked_day(day))))}


def of_theme(*, theme: str, day: str, seen: Sequence[str] = ()) -> Job[Posed]:
    """The theme's next position. `seen` names those that were tried, and they come last.

    It is none of the day's five, and does not hold the day's daily word.
    """
    yield None
    _check_theme(theme)
    secrets = set(practice.daily_words(practice.place_of(_checked_day(day))))
    turn = {name: place for place, name in enumerate(seen)}
    positions = sorted(
        practice.of_theme(theme, day), key=lambda one: turn.get(name_of(_posed(one)), -1)
    )
    return next(
        _posed(one)
        for one in positions
        if secrets.isdisjoint(one.setting.word_list.candidates(one.rows))
    )


def position(setting: Setting, *, rows: Sequence[Row], before: str | None = None) -> Job[Posed]:
    """Any position, as from a link. `before` is the day that the setting's history stops at."""
    yield None
    board = _board(setting, rows)
    if built := practice.find(setting, board.rows):
        return _posed(built)
    return _unbuilt(setting, board, before, None)


def new_mistake(
    setting: Setting, *, games: Sequence[Exercise], seen: Sequence[str] = ()
) -> Job[Posed | None]:
    """The first costly row in these games that is not among the `seen` positions.

    Each game names its own list and mode, so only the setting's history is used.
    """
    for done, game in enumerate(games):
        own = setting_of(game, setting.history)
        evaluator = Evaluator(own)
        for turn in range(1, min(len(game["rows"]), own.max_rows)):
            board, guess = board_of(own, game["rows"][:turn]), game["rows"][turn][0]
            posed = _unbuilt(own, board, game["before"], MISTAKES)
            if name_of(posed) not in seen and posed["left"] <= _LARGEST_MISTAKE:
                job = _judged(evaluator, board, guess)
                choice, everyday = yield from as_part(job, done / len(games), 0, "Looking back")
                if (
                    everyday.rank < choice.played.rank
                    and Choice(everyday, choice.played).cost >= COSTLY
                ):
                    return posed
    return None


def verdict(setting: Setting, *, rows: Sequence[Row], word: str) -> Job[Verdict]:
    """How good a guess is. A word that the game would refuse is an InputError."""
    setting = replace(setting, common=False)
    board = _board(setting, rows)
    guess = legal_guess(setting, board.rows, word)
    choice, everyday = yield from as_part(_judged_here(setting, board, guess), 0, 1, _STAGE)
    played = choice.played
    solved = played.rank <= everyday.rank
    shown = {value.guess: value for value in (played, everyday)}
    return {
        **rating_of(setting, board, choice),
        "solved": solved,
        "headline": _headline(setting, board, choice, everyday),
        "why": None if solved else reason_for(board.problem, everyday, played).sentence,
        "everyday": everyday_of(choice, everyday),
        "sides": [side_of(board.problem, value) for value in shown.values()],
    }


def hints(setting: Setting, *, rows: Sequence[Row]) -> Job[list[str]]:
    """Hints at the best everyday word, gentlest first. Only the last names it."""
    setting = replace(setting, common=False)
    board = _board(setting, rows)
    job = _judged_here(setting, board, next(iter(board.problem.weights)))
    _, everyday = yield from as_part(job, 0, 1, _STAGE)
    return hint_texts.towards(setting, board.rows, list(board.problem.weights), everyday.guess)


def words_left(setting: Setting, *, rows: Sequence[Row]) -> Job[WordsLeft]:
    yield None
    words = list(_board(setting, rows).problem.weights)
    return {"words": words, "avoided": avoided_among(words), "is_a_hint": len(words) == 1}


def lesson(*, theme: str) -> Job[Lesson]:
    """A theme's lesson, and an example with the most familiar word beside the best one."""
    _check_theme(theme)
    example = next(one for one in practice.examples() if one.theme == theme)
    familiar = example.setting.word_list.candidates(example.rows)[0]
    found = yield from verdict(example.setting, rows=example.rows, word=familiar)
    clues = hint_texts.on_the_clues(example.setting, example.rows)
    return {
        "theme": theme,
        "title": THEMES[theme]["title"],
        "lesson": THEMES[theme]["lesson"],
        "example": _posed(example),
        "explanation": found["why"] or f"{clues} {found['headline']}",
        "sides": found["sides"],
    }


def setting_of(exercise: Exercise, history: History | None = None) -> Setting:
    return Setting(named_list(exercise["list"], history, exercise["before"]), exercise["hard"])


def _board(setting: Setting, rows: Sequence[Row]) -> CheckedPosition:
    board = board_of(setting, rows)
    if board.problem.rows_left < 1:
        raise InputError("All the rows are used, so no guess is left to practise.")
    return board


def _judged_here(setting: Setting, board: CheckedPosition, guess: str) -> Job[tuple[Choice, Value]]:
    """The choice, and the best everyday word. In a built position both are proven."""
    if not (built := practice.find(setting, board.rows)):
        return (yield from _judged(Evaluator(setting, EFFORTS["advice"]), board, guess))
    choice = yield from Evaluator(setting, EFFORTS["proof"]).choice(*board, guess, built.best)
    return choice, better_known(board.problem, choice.played, built.best)


def _judged(evaluator: Evaluator, board: CheckedPosition, guess: str) -> Job[tuple[Choice, Value]]:
    choice = yield from evaluator.choice(*board, guess)
    everyday = yield from evaluator.everyday(*board, choice)
    return choice.knowing(everyday), everyday


def _headline(setting: Setting, board: CheckedPosition, choice: Choice, everyday: Value) -> str:
    word, other = setting.capitals(choice.played.guess), setting.capitals(everyday.guess)
    found = "" if choice.loss_proven else " that was found"
    if not choice.cost:
        if len(board.problem.weights) == 1:
            return f"{word} is the only listed word that fits."
        return f"{word} is as good as any guess{found}."
    if choice.played.rank <= everyday.rank:
        best = setting.capitals(choice.before.guess)
        return f"{word} is as good as the best everyday word. The obscure {best} is better still."
    against = Choice(everyday, choice.played)
    if against.added_risk > 0:
        return f"{word} is more likely to lose than {other}."
    more = f"{against.loss:.2f}" if against.loss >= 0.005 else "under 0.01"
    return f"{word} takes {more} more guesses than {other} on average."


def _posed(built: practice.Solved) -> Posed:
    return {
        "rows": built.rows,
        "list": LIKELY,
        "hard": built.hard,
        "before": None,
        "theme": built.theme,
        "task": THEMES[built.theme]["task"],
        "left": built.best.weight,
    }


def _unbuilt(
    setting: Setting, board: CheckedPosition, before: str | None, theme: str | None
) -> Posed:
    return {
        **asked(setting),
        "rows": board.rows,
        "before": before if setting.history else None,
        "theme": theme,
        "task": ANY_TASK,
        "left": len(board.problem.weights),
    }


def _checked_day(text: str) -> str:
    if not is_day(text):
        raise InputError(f"{quoted(text)} is not a date: write it as in {FIRST_DAY}.")
    return text


def _check_theme(theme: str) -> None:
    if theme not in NAMES:
        raise InputError(f"There is no theme {quoted(theme)}. Choose {in_a_list(NAMES, 'or')}.")
