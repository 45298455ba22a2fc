"""The game in a share, in typed guesses or in a link, on its way to a review."""

from collections.abc import Sequence
from dataclasses import replace

from wordle.engine.analysis.review.game import PlayedGame, checked_game
from wordle.engine.words.history import day_after
from wordle.engine.words.history_file import shipped
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.list_names import SHIPPED_LISTS, TODAY, length_of
from wordle.reading.rows import read_pattern
from wordle.reading.shares import MAX_CHARACTERS as MAX_CHARACTERS
from wordle.reading.shares import list_named_in, read_game
from wordle.reports.history.answers import fault_of, history_of
from wordle.reports.settings import Asked, asked, named_list
from wordle.rules import Position, Row
from wordle.text import spelled

_RECENT_DAYS = 60


class WrittenGame(Asked):
    """Its list and mode are the text's own, where it tells them."""

    rows: Position  # a word or colours that the text lacks are ""
    answer: str | None
    day: str | None  # of the Times' puzzle, from a share's number or a link


class CheckedGame(WrittenGame):
    """Every row has its word and its colours."""

    answer_assumed: bool  # nothing named the answer, so the last guess was taken for it


def read(
    setting: Setting, *, text: str, keep_list: bool = False, keep_hard: bool = False
) -> Job[WrittenGame]:
    """What a text tells of a game. The `keep` flags put the setting before the text's own."""
    yield None
    named = None if keep_list else list_named_in(text)
    if named and named in SHIPPED_LISTS and length_of(named) != setting.vocabulary.length:
        setting = replace(setting, word_list=named_list(named))
    written = read_game(text, setting)
    return {
        "list": setting.list_name if keep_list else written.list_name or setting.list_name,
        "hard": setting.hard if keep_hard or written.hard is None else written.hard,
        "rows": written.rows,
        "answer": written.answer,
        "day": written.day,
    }


def setting_of(game: WrittenGame, setting: Setting) -> Setting:
    """The setting to review a game in, given the one that it was read in."""
    is_same_list = game["list"] == setting.list_name
    word_list = setting.word_list if is_same_list else named_list(game["list"], setting.history)
    return replace(setting, word_list=word_list, hard=game["hard"])


def before_day(setting: Setting, day: str, answer: str | None = None) -> Setting:
    """An imported list without dates may hold that day's own answer, so this is left out."""
    if not (history := setting.history):
        return setting
    if answer in history.undated and answer not in shipped().words:
        history = replace(history, undated=history.undated - {answer})
    return replace(setting, word_list=named_list(TODAY, history, day))


def recorded_day(setting: Setting, answer: str | None) -> str | None:
    """The day that has this answer, if it is among the history's last.

    The Times seldom repeats a word so soon, so an undated game with it is that very puzzle.
    """
    if not (history := setting.history) or not history.dated:
        return None
    since = day_after(max(history.through, history.dated[-1][0]), -_RECENT_DAYS)
    return max(
        (day for day, word in history.dated if word == answer and day >= since), default=None
    )


def check(
    setting: Setting, *, rows: Sequence[Row], answer: str | None = None, day: str | None = None
) -> Job[CheckedGame]:
    """The game made whole, if it can have been played. Hard mode is left to the review."""
    yield None
    game = played_game(replace(setting, hard=False), rows, answer)
    assumed = not (answer or "").strip() and not rows[-1][1]
    return {
        **asked(setting),
        "rows": game.rows,
        "answer": game.answer,
        "day": day,
        "answer_assumed": assumed,
    }


def doubt(setting: Setting, *, answer: str | None, day: str | None, today: str) -> Job[str | None]:
    """Why a game that can be reviewed is probably not as it was entered, if there is a reason."""
    yield None
    if answer and answer not in setting.vocabulary:
        return f"The answer, {setting.capitals(answer)}, is not a valid word on {setting.the_list}."
    if not day:
        return None
    times_answer = answer if setting.list_name == TODAY else None
    return fault_of(history_of(setting), times_answer, day, today)


def played_game(setting: Setting, rows: Sequence[Row], answer: str | None) -> PlayedGame:
    if not rows:
        raise InputError("There is no guess to review.")
    if len(rows) > setting.max_rows:
        most = spelled(setting.max_rows)
        raise InputError(f"That is {len(rows)} guesses, but a game has at most {most}.")
    given = tuple(_checked_row(setting, index, *row) for index, row in enumerate(rows))
    try:
        answer = setting.vocabulary.checked_word(answer) if answer and answer.strip() else None
    except InputError as error:
        raise InputError(f"The answer {error.message}", field="answer") from None
    return checked_game(setting, given, answer)


def _checked_row(setting: Setting, index: int, word: str, colours: str) -> Row:
    if not word.strip():
        raise InputError(f"Row {index + 1} has no word.", rows=[index])
    try:
        guess = setting.vocabulary.checked_word(word)
        return guess, colours and read_pattern(colours, len(guess))
    except InputError as error:
        raise InputError(f"Row {index + 1}: {error.message}", rows=[index]) from None
