"""The Archive dialog: Wordpath's daily puzzles so far, and the Times' past ones."""

from __future__ import annotations

from wordle.game import days
from wordle.game.state import DAILY, TIMES
from wordle.page import clock, dom, links
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.play import route
from wordle.page.play.calendar import calendar, month_of
from wordle.page.play.times_archive import times_panel

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Event

_NOTE = "Past puzzles count in your statistics, but not towards a streak."


def open_archive(shown_kind: str, shown_day: str) -> None:
    """Open at that kind of game, and at the month of that day."""

    def tab(kind: str, label: str) -> Element:
        return el("button", label, type="button", value=kind, on_click=lambda _: show(kind))

    def show(kind: str) -> None:
        for button in tabs:
            button.setAttribute("aria-pressed", "true" if button.value == kind else "false")
        day = shown_day if kind == shown_kind else clock.today()
        dom.fill(panel, times_panel(day) if kind == TIMES else _daily_panel(day))

    def close_on_link(event: Event) -> None:
        if event.target.closest("a"):
            dialog.close()

    panel = el("div", cls="stack", on_click=close_on_link)
    tabs = [tab(DAILY, "Wordpath's"), tab(TIMES, "The Times'")]
    show(shown_kind)
    dialog = open_dialog("Archive", el("div", tabs, cls="segmented"), panel)


def _daily_panel(shown_day: str) -> list[object]:
    today = clock.today()
    months = list(range(month_of(min(days.FIRST_DAY, today)), month_of(today) + 1))

    def is_offered(day: str) -> bool:
        return day == today or days.FIRST_DAY <= day < today

    def link_to(day: str) -> str:
        return route.TODAY_LINK if day == today else links.link_to("play", {"day": day})

    return [calendar(DAILY, months, shown_day, is_offered, link_to), el("p", _NOTE, cls="fine")]
