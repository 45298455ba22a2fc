"""A calendar of puzzles, a month at a time, with how each went."""

from __future__ import annotations

from wordle.game import days
from wordle.game.state import id_of
from wordle.page import clock, dom, text
from wordle.page.dom import el
from wordle.page.play import games
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element

_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def month_of(day: str) -> int:
    """Months are counted from January of the year 0."""
    return int(day[:4]) * 12 + int(day[5:7]) - 1


def calendar(
    kind: str,
    months: list[int],
    shown_day: str,
    is_offered: Callable[[str], bool],
    link_to: Callable[[str], str],
) -> list[Element]:
    """`months` are in order. A day has a link if it is offered, or has a game of that kind."""
    options = [
        el("option", f"{days.MONTHS[month % 12]} {month // 12}", value=month)
        for month in reversed(months)
    ]
    choice = el("select", options, aria_label="Month", on_change=lambda _: turn(0))
    back = el("button", "‹", cls="button", aria_label="Earlier month", on_click=lambda _: turn(-1))
    on = el("button", "›", cls="button", aria_label="Later month", on_click=lambda _: turn(1))
    weeks = el("tbody")

    def cell(day: str) -> Element:
        if is_offered(day) or games.store.get(id_of(kind, day)):
            return el("td", _link(kind, day, link_to(day)))
        return el("td", el("span", days.parts(day)[2]))

    def show(month: int) -> None:
        choice.value = str(month)
        back.setAttribute("aria-disabled", "true" if month == months[0] else "false")
        on.setAttribute("aria-disabled", "true" if month == months[-1] else "false")
        dom.fill(weeks, _weeks(month // 12, month % 12 + 1, cell))

    def turn(step: int) -> None:
        show(months[max(0, min(months.index(int(choice.value)) + step, len(months) - 1))])

    show(min(months, key=lambda month: abs(month - month_of(shown_day))))
    names = el("tr", [el("th", name[:2], scope="col", abbr=name) for name in _WEEKDAYS])
    return [
        el("div", back, choice, on, cls="calendar-bar"),
        el("table", el("thead", names), weeks, cls="calendar"),
    ]


def _weeks(year: int, month: int, cell: Callable[[str], Element]) -> list[Element]:
    cells = [el("td") for _ in range(days.weekday(days.iso(year, month, 1)))]
    for number in range(1, days.month_length(year, month) + 1):
        cells.append(cell(days.iso(year, month, number)))
    return [el("tr", cells[start : start + 7]) for start in range(0, len(cells), 7)]


def _link(kind: str, day: str, link: str) -> Element:
    game = games.store.get(id_of(kind, day))
    count = len(game.guesses) if game else 0
    status = game.status if game and (count or game.is_over) else "new"
    mark, spoken = {
        "new": ("", "not played"),
        "open": ("…", "unfinished"),
        "won": (f"{count}/{MAX_ROWS}", f"won in {count}"),
        "lost": ("X", "lost"),
    }[status]
    return el(
        "a",
        days.parts(day)[2],
        el("span", " " + text.date(day).partition(" ")[2] + ", " + spoken, cls="visually-hidden"),
        el("small", mark, aria_hidden="true"),
        href=link,
        data_status=status,
        aria_current="date" if day == clock.today() else None,
    )
