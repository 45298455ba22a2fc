"""The Archive dialog: Wordpath's daily puzzles so far and the Times' past ones, on a calendar.

It is told the days of the Times' puzzles, and never their answers.
"""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import days, times
from wordle.game.kinds import DAILY, TIMES
from wordle.page import questions
from wordle.page.core import dialogs, effects, router
from wordle.page.core.tree import act, does, el, kept
from wordle.page.core.values import Value, replace
from wordle.page.parts.controls import (
    WORD_FIELD,
    button,
    field,
    icon_button,
    segmented,
    submit_button,
)
from wordle.page.parts.layout import fine
from wordle.page.parts.replies import pending
from wordle.page.phrases import date
from wordle.page.play import route
from wordle.page.stores import games
from wordle.text import counted
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.kinds import Kind
    from wordle.game.state import Game
    from wordle.page.core.query import Ask
    from wordle.page.core.tree import Node
    from wordle.page.shared import Shared
    from wordle.reports.history.answers import Puzzles

_TABS = ((DAILY, "Wordpath's"), (TIMES, "The Times'"))
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NONE = "There are no Times puzzles here yet."


class Browsing(Value):
    """A month is written as in "2026-03"."""

    kind: Kind
    today: str
    wanted_month: str  # the nearest month that has puzzles is shown
    times_days: tuple[str, ...] = ()  # that can be played, once the engine has said
    typed: str = ""
    fault: str = ""

    # These are read from the storage whenever the kind or the month changes.
    months: tuple[str, ...] = ()
    month: str = ""
    played: tuple[Game, ...] = ()


def open_archive(on_board: Game) -> None:
    """Open at the kind and the month of the game on the board, if it has a day."""
    today = effects.today()
    kind, day = (on_board.kind, on_board.key) if on_board.kind.is_dated else (DAILY, today)
    dialogs.start(_archive, _read(Browsing(kind=kind, today=today, wanted_month=day[:7])))


def not_offered(day: str) -> str:
    """This holds whether the history lacks the day, or the site withholds it."""
    return f"The archive does not offer the Times' puzzle {number_of(day):,}, of {date(day)}."


def _archive(state: Browsing, _: Shared, ask: Ask) -> tuple[str, Node]:
    return "Archive", [
        segmented("Whose puzzles", _TABS, state.kind, _show_kind),
        kept(_calendar, replace(state, typed="", fault="")) if state.months else None,
        _times(state, ask)
        if state.kind is TIMES
        else fine("Past puzzles count in your statistics, but not towards a streak."),
    ]


def _times(state: Browsing, ask: Ask) -> Node:
    reply = ask(questions.history.answers.puzzles(questions.whole_history()), then=_take_days)
    add = button("Add past answers", does(_add_answers))
    if not reply.is_done:
        return pending(reply, "Looking for puzzles…")
    if not state.times_days:
        how = "To play them, import a list of past answers with their dates."
        return [None if state.months else el("p", _NONE), fine(how), add]
    latest = state.times_days[-1]
    puzzle = el(
        "input",
        value=state.typed,
        placeholder=f"{date(latest)} or {number_of(latest)}",
        aria_invalid="true" if state.fault else None,
        aria_describedby="times-fault",
        on_input=_type,
        **WORD_FIELD,
    )
    count = counted(len(state.times_days), "puzzle")
    return [
        el(
            "form",
            field("Date or number", puzzle),
            submit_button("Play"),
            cls="entry",
            on_submit=_play,
        ),
        el("p", state.fault, cls="error-text", id="times-fault", role="alert"),
        fine(f"You have {count}, which your streak and statistics do not count."),
        add,
    ]


def _calendar(state: Browsing) -> Node:
    months, place = state.months, state.months.index(state.month)
    earlier = act(_show_month, months[place - 1]) if place else None
    later = act(_show_month, months[place + 1]) if place + 1 < len(months) else None
    options = [
        el("option", date(month + "-01").partition(" ")[2], value=month)
        for month in reversed(months)
    ]
    year, month, _ = days.parts(state.month + "-01")
    cells: list[Node] = [el("td")] * days.weekday(state.month + "-01")
    for number in range(1, days.month_length(year, month) + 1):
        cells.append(el("td", _day(state, days.iso(year, month, number))))
    names = [el("th", name[:2], scope="col", abbr=name) for name in _WEEKDAYS]
    weeks = [el("tr", cells[start : start + 7]) for start in range(0, len(cells), 7)]
    return [
        el(
            "div",
            icon_button("chevron-left", "Earlier month", earlier, data_once=None),
            el("select", options, value=state.month, aria_label="Month", on_change=_show_month),
            icon_button("chevron-right", "Later month", later, data_once=None),
            cls="play-months",
        ),
        el("table", el("thead", el("tr", names)), el("tbody", weeks), cls="play-calendar"),
    ]


def _day(state: Browsing, day: str) -> Node:
    number, is_today = days.parts(day)[2], day == state.today
    game = {each.key: each for each in state.played}.get(day)
    if state.kind is TIMES:
        is_offered = day in state.times_days
    else:
        is_offered = is_today or days.FIRST_DAY <= day < state.today
    if not (is_offered or game):
        return el("span", number)
    status, mark, spoken = "new", "", "not played"
    if game and (game.guesses or game.is_over):
        count, status = len(game.guesses), game.status
        mark, spoken = {
            "open": ("…", "unfinished"),
            "won": (f"{count}/{game.kind.rows}", f"won in {count}"),
            "lost": ("X", "lost"),
        }[status]
    return el(
        "a",
        number,
        el("span", f" {date(day).partition(' ')[2]}, {spoken}", cls="visually-hidden"),
        el("small", mark, aria_hidden="true"),
        href=route.link_of(state.kind, "" if is_today and state.kind is DAILY else day),
        aria_current="date" if is_today else None,
        data_status=status,
    )


def _read(state: Browsing) -> Browsing:
    """The state with the months that have puzzles, and the games of the one that is shown."""
    if state.kind is TIMES:
        months = sorted({day[:7] for day in state.times_days} | set(games.months(TIMES)))
    else:
        span = range(_count(min(days.FIRST_DAY, state.today)), _count(state.today) + 1)
        months = [days.iso(count // 12, count % 12 + 1, 1)[:7] for count in span]
    wanted = _count(state.wanted_month)
    month = min(months, key=lambda each: abs(_count(each) - wanted)) if months else ""
    played = games.of_month(state.kind, month) if month else []
    return replace(state, months=tuple(months), month=month, played=tuple(played))


def _count(month: str) -> int:
    """The number of months since January of the year 0."""
    return int(month[:4]) * 12 + int(month[5:7]) - 1


def _show_kind(state: Browsing, kind: Kind) -> Browsing:
    return _read(replace(state, kind=kind, wanted_month=state.today[:7]))


def _show_month(state: Browsing, month: str) -> Browsing:
    return _read(replace(state, wanted_month=month))


def _take_days(state: Browsing, puzzles: Puzzles) -> Browsing:
    ended = [day for day in puzzles["days"] if day < state.today]
    return _read(replace(state, times_days=tuple(ended)))


def _type(state: Browsing, text: str) -> Browsing:
    return replace(state, typed=text, fault="")


def _play(state: Browsing, _: object) -> Browsing:
    try:
        day = times.named_day(state.typed)
        if not games.get(TIMES, day):
            times.check_ended(day, state.today)
            if day not in state.times_days:
                raise InputError(not_offered(day))
    except InputError as error:
        return replace(state, fault=error.message)
    router.go("play", route.params_of(TIMES, day))
    return state


def _add_answers() -> None:
    from wordle.page.settings.past_answers import open_import  # only this button needs it

    open_import()
