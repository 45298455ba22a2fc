"""Whether a file's past answers can be true, given the calendar and the history so far.

Real histories have a few mistakes, which are left out. A file with many is of something else, such
as a list of possible answers or the schedule from before the Times, and is refused.
"""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from wordle.engine.words.history import History, day_after
from wordle.engine.words.history_file import shipped
from wordle.errors import InputError
from wordle.reading.files.answer_files import ListedAnswer
from wordle.reports.history.answers import SOONEST_REPEAT
from wordle.text import counted, some_of
from wordle.times_days import FIRST_DAY, number_of

# Somewhere in the world, this many puzzles are out after the last day to have ended everywhere.
_DAYS_UNDER_WAY = 2
# The Times repeats about one answer in ten. These limits leave chance plenty of room.
_MOST_REPEATS_SHARE, _REPEATS_IN_A_FEW_DAYS = 1 / 4, 3
_WORDS_NAMED = 20


class Credible(NamedTuple):
    """The part of a file that can be true."""

    days: dict[str, str]  # each day's answer
    undated: frozenset[str]  # only words that are new to the history
    notes: list[str]  # on what was left out


def credible_part(
    history: History, answers: Sequence[ListedAnswer], last_day: str, through: str = ""
) -> Credible:
    """Leave out what cannot be true, or refuse the file. `through` is where it is said to end."""
    days, notes = _credible_days(history, [entry for entry in answers if entry.day])
    history = history.with_days(days)
    words = {entry.word for entry in answers if not entry.day}
    new = words - history.words
    room = _room(history, through or day_after(last_day, _DAYS_UNDER_WAY))
    if not _is_too_many(len(new) - room, len(new)):
        return Credible(days, frozenset(new), notes)
    # Without dates nothing shows which of the new words are wrong, so all of them are in doubt.
    cause = _crowding(history, len(words), len(new), through or last_day)
    if _is_too_many(len(new), len(words)):
        raise InputError(f"This cannot be a list of past answers: {cause}.")
    left_out = f"Left out {some_of(sorted(new), _WORDS_NAMED)}: {cause}."
    return Credible(days, frozenset(), [*notes, left_out])


def check_completes(
    history: History, answers: Sequence[ListedAnswer], part: Credible, through: str
) -> list[str]:
    """Refuse a file that is too short to complete the history. A small shortfall gets a note."""
    lacking = _open_days(history, through)
    history = history.with_days(part.days)
    undated_days = _open_days(history, through)
    known = sum(not entry.day and entry.word in history.words for entry in answers)
    repeats = min(known, max(_REPEATS_IN_A_FEW_DAYS, int(undated_days * _MOST_REPEATS_SHARE)))
    short = undated_days - len(part.undated) - _spare_words(history) - repeats
    cause = (
        f"the history lacks {counted(lacking, 'day')} up to {through}, and the list has answers "
        f"for at most {lacking - short:,} of them"
    )
    if _is_too_many(short, lacking):
        raise InputError(f"The list cannot be complete: {cause}. Give an earlier day, or none.")
    return [f"The list has gaps: {cause}."] if short > 0 else []


def _is_too_many(wrong: int, checked: int) -> bool:
    return 10 * wrong > checked


def _credible_days(
    history: History, entries: Sequence[ListedAnswer]
) -> tuple[dict[str, str], list[str]]:
    """Check each dated answer against the history, and then against the file's earlier ones."""
    known = dict(history.dated)
    uses: dict[str, list[str]] = defaultdict(list)
    for day, word in history.dated:
        uses[word].append(day)
    days: dict[str, str] = {}

    def fault_of(day: str, word: str) -> str | None:
        if day < FIRST_DAY:
            return f"the puzzles begin on {FIRST_DAY}"
        if day in known:
            return None if known[day] == word else "the history has another answer for that day"
        if day <= history.through and word not in history.words:
            return "the history is complete for that day, and lacks the word"
        if day in days:
            return None if days[day] == word else "the file has another answer for that day"
        for other in uses[word]:
            if abs(number_of(other) - number_of(day)) < SOONEST_REPEAT:
                return f"it is also the answer of {other}, less than a year apart"
        return None

    faults: dict[ListedAnswer, str] = {}
    for entry in entries:
        day = str(entry.day)
        if fault := fault_of(day, entry.word):
            faults[entry] = f"{entry.word.upper()} of {day}, in {entry.place}: {fault}"
        elif day not in days:
            days[day] = entry.word
            uses[entry.word].append(day)
    # Later days can only contradict each other, so they must not outvote those that are known.
    on_known_days = [e for e in entries if str(e.day) <= history.through or str(e.day) in known]
    for checked in (on_known_days, entries):
        wrong = [faults[entry] for entry in checked if entry in faults]
        if _is_too_many(len(wrong), len(checked)):
            raise InputError(
                f"These cannot be the Times' answers: of {counted(len(checked), 'date')} that can "
                f"be checked, {len(wrong):,} cannot be right. The first is {wrong[0]}."
            )
    return days, [f"Left out {fault}." for fault in faults.values()]


def _open_days(history: History, end: str) -> int:
    """The number of days up to `end` whose answers the history lacks."""
    dated = sum(history.through < day <= end for day, _ in history.dated)
    return max(0, number_of(end) - number_of(history.through) - dated)


def _spare_words(history: History) -> int:
    """The number of words from earlier undated lists that must belong to days still open."""
    released = shipped()
    added = history.undated.difference(released.words, (word for _, word in history.dated))
    claimed = _open_days(released.with_days(dict(history.dated)), history.through)
    return max(0, len(added) - claimed)


def _room(history: History, end: str) -> int:
    """The most new words that the days up to `end` can still have had."""
    return max(0, _open_days(history, end) - _spare_words(history))


def _crowding(history: History, words: int, new: int, end: str) -> str:
    """A clause that says why the undated words are too many for the days up to `end`."""
    puzzles = max(0, number_of(end) + 1)
    if words > puzzles:
        return f"it has {counted(words, 'word')}, but up to {end} there were {puzzles:,} puzzles"
    return (
        f"it has {counted(new, 'word')} that the history lacks, but up to {end} the history "
        f"lacks {counted(_room(history, end), 'answer')}"
    )
