"""What a player has practised, and its format. See docs/reference/formats.md."""

from __future__ import annotations

import json

from wordle.errors import InputError
from wordle.game import journal
from wordle.game.days import is_day, ordinal
from wordle.game.practice import MARKS, SOLVED, UNSOLVED, mark_after
from wordle.game.practice_themes import (
    COSTLY,
    MISTAKES,
    MISTAKES_TITLE,
    NAMES,
    THEMES,
    name_of,
    named,
)
from wordle.game.saves import NewerSaveError, part_in
from wordle.list_names import OWN, SHIPPED_LISTS, TODAY
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import Any, TypedDict

    from wordle.game.practice_themes import Exercise

    class Sitting(TypedDict):
        """One day's tries at one position."""

        day: str
        position: str  # from `name_of`
        theme: str
        mark: str

    class Tally(TypedDict):
        """Counts of positions."""

        theme: str
        title: str
        tried: int
        solved: int
        at_once: int  # at the first try of some day, without a hint

    Progress = dict[str, Sitting]  # by day and position. No function here changes one


FORMAT, VERSION = "wordpath-practice", 1
EXPORT_KEY = "practice"
MAX_SIZE = 4_000_000  # characters: five positions a day for 18 years
RETURNS_AFTER = 3  # days
_RECENT_GAMES = 60


def mark_of(progress: Progress, exercise: Exercise, day: str) -> str | None:
    sitting = progress.get(day + name_of(exercise))
    return sitting["mark"] if sitting else None


def after_try(progress: Progress, exercise: Exercise, day: str, solved: bool) -> Progress:
    """The progress after a guess, or after a hint, which is not `solved`.

    One of a day's five positions goes under that day, whenever it is played. A position without a
    theme is not kept.
    """
    if not (theme := exercise["theme"]):
        return progress
    name, mark = name_of(exercise), mark_after(mark_of(progress, exercise, day), solved)
    changed = dict(progress)
    changed[day + name] = {"day": day, "position": name, "theme": theme, "mark": mark}
    return changed


def merged(one: Progress, other: Progress) -> Progress:
    """Both, with the better mark where they differ. The order of the two does not matter."""
    both = dict(one)
    for key, sitting in other.items():
        if key not in both or _rank(sitting) > _rank(both[key]):
            both[key] = sitting
    return both


def _rank(sitting: Sitting) -> tuple[int, str]:
    return MARKS.index(sitting["mark"]), sitting["theme"]


def seen(progress: Progress, theme: str) -> list[str]:
    """The names of the theme's positions that were tried, the one tried longest ago first."""
    return [sitting["position"] for sitting in _latest(progress, theme)]


def _latest(progress: Progress, theme: str) -> list[Sitting]:
    """Each position's last sitting, oldest first."""
    keys = sorted(key for key, sitting in progress.items() if sitting["theme"] == theme)
    last = {progress[key]["position"]: key for key in keys}
    return [progress[key] for key in sorted(last.values())]


def tallies(progress: Progress) -> list[Tally]:
    """A tally for each theme, and last for the player's mistakes."""
    found: list[Tally] = []
    for theme in NAMES + (MISTAKES,):  # noqa: RUF005 (MicroPython)
        own = [sitting for sitting in progress.values() if sitting["theme"] == theme]
        found.append(
            {
                "theme": theme,
                "title": THEMES[theme]["title"] if theme in THEMES else MISTAKES_TITLE,
                "tried": len({one["position"] for one in own}),
                "solved": len({one["position"] for one in own if one["mark"] != UNSOLVED}),
                "at_once": len({one["position"] for one in own if one["mark"] == SOLVED}),
            }
        )
    return found


def due_mistakes(progress: Progress, today: str) -> list[Exercise]:
    """The mistakes that come back today. Each does so until it is solved at the first try."""
    return [
        named(sitting["position"], MISTAKES)
        for sitting in _latest(progress, MISTAKES)
        if sitting["mark"] != SOLVED and ordinal(today) - ordinal(sitting["day"]) >= RETURNS_AFTER
    ]


def costly_games(entries: Iterable[journal.JournalEntry]) -> list[Exercise]:
    """The journal's recent games that may hold a mistake, newest first, with all their rows."""
    games: list[Exercise] = [
        {
            "rows": journal.rows_of(entry),
            "list": entry["list"],
            "hard": entry["hard"],
            "before": entry["day"] if entry["list"] == TODAY else None,
            "theme": MISTAKES,
        }
        for entry in reversed(journal.in_order(entries))
        if entry["list"] != OWN  # which may have been replaced since
        and sum(entry["costs"].values()) - entry["costs"].get("opener", 0) >= COSTLY
    ]
    return games[:_RECENT_GAMES]


def import_summary(before: Progress, after: Progress) -> str:
    changed = sum(1 for key, sitting in after.items() if before.get(key) != sitting)
    return f"{counted(changed, 'result')} of Practice {'was' if changed == 1 else 'were'} added."


def data_of(progress: Progress) -> dict[str, object]:
    """The part of an export."""
    sittings = [progress[key] for key in sorted(progress)]
    return {"format": FORMAT, "version": VERSION, "sittings": sittings}


def encoded(progress: Progress) -> str:
    """JSON with a sitting a line, in a fixed order, so that equal progress is an equal text."""
    lines = ",\n".join(_line(progress[key]) for key in sorted(progress))
    return (
        '{"format":"'
        + FORMAT
        + '","version":'
        + str(VERSION)
        + ',"sittings":[\n'
        + lines
        + "\n]}\n"
    )


def _line(sitting: Sitting) -> str:
    fields = sorted(sitting.items())
    return (
        "{" + ",".join(json.dumps(name) + ":" + json.dumps(value) for name, value in fields) + "}"
    )


def decoded(text: str, parse: Callable[[str], Any] = json.loads) -> Progress:
    """Progress, alone or in an export. An InputError can follow "It cannot be read: "."""
    return checked(part_in(text, EXPORT_KEY, MAX_SIZE, parse))


def checked(data: Any) -> Progress:
    """The reverse of `data_of`."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InputError("it holds no progress in Practice")
    version, sittings = data.get("version"), data.get("sittings")
    if type(version) is int and version > VERSION:
        raise NewerSaveError("the progress in Practice comes from a newer version of Wordpath")
    if type(version) is not int or version < 1 or not isinstance(sittings, list):
        raise InputError("the version or the results of Practice are missing")
    for index, fields in enumerate(sittings):
        if not _is_sitting(fields):
            raise InputError(f"result {index + 1} of Practice is damaged")
    return {sitting["day"] + sitting["position"]: sitting for sitting in sittings}


def _is_sitting(fields: Any) -> bool:
    try:
        rows, list_name, mode, before = fields["position"].split(" ")
        return (
            is_day(fields["day"])
            and fields["mark"] in MARKS
            and (fields["theme"] in NAMES or fields["theme"] == MISTAKES)
            and journal.are_rows(rows)
            and list_name in SHIPPED_LISTS
            and mode in ("normal", "hard")
            and (before == "-" or is_day(before))
        )
    except (AttributeError, KeyError, TypeError, ValueError):
        return False
