"""The history of the Times' past answers. Each report reads the history of its setting."""

from datetime import date
from typing import TypedDict

from wordle.engine.words.data_files import words_in
from wordle.engine.words.history import FIRST_DAY, History
from wordle.engine.words.history_file import (
    MAX_BYTES,
    SHIPPED_FILE,
    checked_answer,
    decoded,
    encoded,
    shipped,
)
from wordle.engine.words.odds import with_fitted_odds
from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.jobs import Job
from wordle.rules import quoted
from wordle.times_days import number_of

__all__ = [
    "FIRST_DAY",
    "MAX_BYTES",
    "SHIPPED_FILE",
    "History",
    "decoded",
    "encoded",
    "shipped",
    "with_fitted_odds",
]

SOONEST_REPEAT = 365  # days: an answer seen again sooner is taken for the same puzzle


class Extent(TypedDict):
    through: str
    count: int


class Finding(TypedDict):
    word: str
    used: bool
    uses: int  # the dated ones, and any that is known only from the undated answers
    dates: list[str]
    through: str
    sentence: str


class Puzzles(TypedDict):
    days: list[str]  # oldest first
    through: str


class Puzzle(TypedDict):
    day: str
    number: int
    answer: str


def extent(setting: Setting) -> Job[Extent]:
    yield None
    history = history_of(setting)
    return {"through": history.through, "count": len(history.words)}


def find(setting: Setting, word: str) -> Job[Finding]:
    """Has this word been the answer?"""
    yield None
    history, word = history_of(setting), checked_answer(word.strip())
    dates = [day for day, answer in history.dated if answer == word]
    uses = len(dates) + _has_earlier_use(shipped(), word, dates)
    return {
        "word": word,
        "used": word in history.words,
        "uses": max(uses, int(word in history.words)),
        "dates": dates,
        "through": history.through,
        "sentence": _sentence(history, word, dates),
    }


def puzzles(setting: Setting) -> Job[Puzzles]:
    """The days that can be played, without their answers."""
    yield None
    history = history_of(setting)
    return {"days": list(_playable(history)), "through": history.through}


def puzzle(setting: Setting, day: str) -> Job[Puzzle]:
    yield None
    history = history_of(setting)
    answer = _playable(history).get(_checked_day(day))
    if not answer:
        cause = "This site does not offer" if day in history.withheld else "The history lacks"
        raise InputError(
            f"{cause} the Times' puzzle of {_named(day)}. To get more, import a list "
            "of answers with their dates, in Settings or with `wordle history import`, or run "
            "`wordle history update --older`.",
            field="day",
        )
    return {"day": day, "number": number_of(day), "answer": answer}


def is_worth_recording(setting: Setting, answer: str, day: str | None, today: str) -> Job[bool]:
    """Whether it could be the answer of that day, or of a recent one, and is not known to be."""
    yield None
    history = history_of(setting)
    if fault_of(history, answer, day, today) if day else not is_valid_answer(answer):
        return False
    known = (number_of(other) for other, word in history.dated if word == answer)
    return all(abs(number - number_of(day or today)) >= SOONEST_REPEAT for number in known)


def recordable(setting: Setting, answer: str, day: str, today: str) -> Job[Puzzle]:
    """The puzzle, unless the history or the calendar rules it out."""
    yield None
    if fault := fault_of(history_of(setting), answer, day, today):
        raise InputError(fault)
    return {"day": day, "number": number_of(day), "answer": answer}


def history_of(setting: Setting) -> History:
    return setting.history or shipped()


def is_valid_answer(word: str) -> bool:
    return word in words_in("valid-guesses")


def _playable(history: History) -> dict[str, str]:
    """The answers by day. A hosted site withholds those that the player has not supplied."""
    return {day: word for day, word in history.dated if day not in history.withheld}


def _has_earlier_use(history: History, word: str, dates: list[str]) -> bool:
    """Whether the word is among the undated answers, and none of its dates accounts for that."""
    return word in history.undated and all(day > history.undated_through for day in dates)


def fault_of(history: History, answer: str | None, day: str, today: str) -> str | None:
    """Why this cannot be the Times' puzzle of that day. Without an answer, only the day counts."""
    if answer is not None and not is_valid_answer(answer):
        return f"{quoted(answer.upper())} is not a word that the Times accepts."
    if _checked_day(day) > today:
        return f"The puzzle of {_named(day)} is not out yet."
    if answer is None:
        return None
    if dict(history.dated).get(day, answer) != answer:
        return f"The history has another answer for {_named(day)}."
    if day <= history.through and answer not in history.words:
        return f"The history is complete for {_named(day)}, and {answer.upper()} is not in it."
    return None


def _sentence(history: History, word: str, dates: list[str]) -> str:
    shown, through = word.upper(), _spoken(history.through)
    if dates:
        dated = f"{shown} was the answer on {' and on '.join(map(_named, dates))}"
        if _has_earlier_use(shipped(), word, dates):
            end = _spoken(shipped().undated_through)
            return f"{dated}, and also on an earlier day, no later than {end}."
        is_list_added = history.undated_through > shipped().undated_through
        if is_list_added and _has_earlier_use(history, word, dates):
            return f"{dated}. An imported list without dates has it too, so it may be a repeat."
        return f"{dated}."
    if word in history.words:
        return f"{shown} has been the answer. The history does not say on which day."
    if not is_valid_answer(word):
        return f"{shown} is not a word that the Times accepts, as far as Wordpath knows."
    return (
        f"{shown} was not the answer up to {through}. "
        "It may have been on a later day that the history lacks."
    )


def _checked_day(day: str) -> str:
    try:
        is_iso = date.fromisoformat(day).isoformat() == day
    except ValueError:
        is_iso = False
    if not is_iso:
        raise InputError(f"{quoted(day)} is not a date: write it as in {FIRST_DAY}.", field="day")
    if number_of(day) < 0:
        raise InputError(f"The Times' puzzles begin on {_spoken(str(FIRST_DAY))}.", field="day")
    return day


def _spoken(day: str) -> str:
    return f"{date.fromisoformat(day):%d %B %Y}".lstrip("0")


def _named(day: str) -> str:
    return f"{_spoken(day)} (no. {number_of(day):,})"
