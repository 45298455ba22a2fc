"""A calendar of the daily puzzles so far."""

from __future__ import annotations

from wordle.game import days
from wordle.game.state import DAILY, id_of
from wordle.page import dom, links, text
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.play import clock, games, route
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element, Event

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_NOTE = "Past puzzles count in your statistics, but not towards a streak."


def open_archive(shown_day: str) -> None:
    """Open at the month of that day. Months are counted from January of the year 0."""
    today = clock.today()
    last = _month_of(today)
    first = min(_month_of(days.FIRST_DAY), last)
    options = [
        el("option", f"{text.MONTHS[month % 12]} {month // 12}", value=month)
        for month in range(last, first - 1, -1)
    ]
    months = el("select", options, aria_label="Month", on_change=lambda _: turn(0))
    back = el("button", "‹", cls="button", aria_label="Earlier month", on_click=lambda _: turn(-1))
    on = el("button", "›", cls="button", aria_label="Later month", on_click=lambda _: turn(1))

    def show(month: int) -> None:
        month = max(first, min(month, last))
        months.value = str(month)
        back.setAttribute("aria-disabled", "true" if month == first else "false")
        on.setAttribute("aria-disabled", "true" if month == last else "false")
        dom.fill(weeks, _weeks(month // 12, month % 12 + 1, today))

    def turn(step: int) -> None:
        show(int(months.value) + step)

    def close_on_link(event: Event) -> None:
        if event.target.closest("a"):
            dialog.close()

    weeks = el("tbody", on_click=close_on_link)
    names = el("tr", [el("th", name[:2], scope="col", abbr=name) for name in _WEEKDAYS])
    show(_month_of(shown_day))
    dialog = open_dialog(
        "Archive",
        el("div", back, months, on, cls="calendar-bar"),
        el("table", el("thead", names), weeks, cls="calendar"),
        el("p", _NOTE, cls="fine"),
    )


def _month_of(day: str) -> int:
    year, month, _ = days.parts(day)
    return year * 12 + month - 1


def _weeks(year: int, month: int, today: str) -> list[Element]:
    cells = [el("td") for _ in range(days.weekday(days.iso(year, month, 1)))]
    for number in range(1, days.month_length(year, month) + 1):
        cells.append(el("td", _day(days.iso(year, month, number), today)))
    return [el("tr", cells[start : start + 7]) for start in range(0, len(cells), 7)]


def _day(day: str, today: str) -> Element:
    number, game = days.parts(day)[2], games.store.get(id_of(DAILY, day))
    if not (game or day == today or days.FIRST_DAY <= day < today):
        return el("span", number)
    count = len(game.guesses) if game else 0
    status = game.status if game and count else "new"
    mark, spoken = {
        "new": ("", "not played"),
        "open": ("…", "unfinished"),
        "won": (f"{count}/{MAX_ROWS}", f"won in {count}"),
        "lost": ("X", "lost"),
    }[status]
    return el(
        "a",
        number,
        el("span", " " + text.date(day).partition(" ")[2] + ", " + spoken, cls="visually-hidden"),
        el("small", mark, aria_hidden="true"),
        href=route.TODAY_LINK if day == today else links.link_to("play", {"day": day}),
        data_status=status,
        aria_current="date" if day == today else None,
    )
