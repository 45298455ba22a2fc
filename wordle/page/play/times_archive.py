"""The archive's panel of the Times' puzzles. It is told their days, and never their answers."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import times
from wordle.game.state import TIMES, id_of
from wordle.page import clock, dom, engine, links, own_history, questions, router
from wordle.page.dialog import open_dialog
from wordle.page.play import games
from wordle.page.play.calendar import calendar, month_of
from wordle.page.text import date
from wordle.page.widgets import show_fault
from wordle.text import counted
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element

_NONE = "There is none to play yet: the archive has only days whose answers you have added."
_HOW = "import a list of past answers with their dates, here or in Settings."


def times_panel(shown_day: str) -> Element:
    panel = dom.template("play-times")
    parts, today = dom.parts(panel), clock.today()
    offered: set[str] = set()

    def show_calendar() -> bool:
        months = sorted(set(map(month_of, list(offered) + games.store.months(TIMES))))
        parts["calendar"].hidden = not months
        if months:
            shown = calendar(TIMES, months, shown_day, lambda day: day in offered, _link_to)
            dom.fill(parts["calendar"], shown)
        return bool(months)

    def take(dated: list[str]) -> None:
        offered.clear()
        offered.update([day for day in dated if day < today])
        parts["status"].textContent = "" if show_calendar() else _NONE
        parts["form"].hidden, parts["more"].hidden = not offered, False
        if offered:
            latest = max(offered)
            parts["puzzle"].placeholder = f"{latest} or {number_of(latest)}"
            have = f"{counted(len(offered), 'puzzle')}, apart from your streak and statistics."
            parts["how"].textContent = f"{have} For more, {_HOW}"
        else:
            parts["how"].textContent = f"To play them, {_HOW}"

    def play() -> None:
        try:
            router.go("play", {"times": _playable(parts["puzzle"].value, offered, today)})
        except InputError as error:
            show_fault(parts["puzzle"], parts["fault"], error.message)

    def add_answers() -> None:
        section = dom.el("div", cls="times-import")
        own_history.settings_section(section)
        open_dialog("Add past answers", section, on_close=ask)
        dom.part(section, "importing").firstElementChild.click()  # a click also adds its buttons

    def ask() -> None:
        engine.ask(
            "times-archive",
            questions.history.puzzles(questions.whole_history()),
            lambda puzzles: take(puzzles["days"]),
            lambda failure: dom.fill(parts["status"], failure["message"]),
        )

    dom.on_submit(parts["form"], play)
    dom.on_click(parts["add"], add_answers)
    parts["status"].textContent = engine.activity("Looking for puzzles…")
    show_calendar()  # begun games need no engine
    ask()
    return panel


def lacking_text(day: str) -> str:
    return f"The history lacks the Times' puzzle {number_of(day):,}, of {date(day)}."


def _link_to(day: str) -> str:
    return links.link_to("play", {"times": day})


def _playable(typed: str, offered: set[str], today: str) -> str:
    day = times.named_day(typed)
    if not games.store.get(id_of(TIMES, day)):
        times.check_ended(day, today)
        if day not in offered:
            raise InputError(lacking_text(day))
    return day
