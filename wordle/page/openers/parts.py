"""Pieces that the panels of the Openers view share."""

from __future__ import annotations

from wordle.page import dom, notices, widgets
from wordle.page.dom import el
from wordle.page.text import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element, Json

_FIRST_PARTS, _MORE_PARTS = 8, 40


def extended(request: Json, **more: object) -> Json:
    args = dict(request)
    args.update(more)
    return args


def show_fault(root: Element, field: str, message: str) -> None:
    """Put a message under a field, or with "" take it away."""
    dom.part(root, field + "-fault").textContent = message
    dom.set_attribute(dom.part(root, field), "aria-invalid", bool(message) and "true")
    if message:
        notices.announce(message)


def standing(proven: bool) -> Element:
    return el("span", "proven" if proven else "best found", cls="badge good" if proven else "badge")


def table(headings: Sequence[object], rows: Sequence[Sequence[object]]) -> Element:
    """A table of figures. The first cell of each row names it."""

    def line(cells: Sequence[object], first: str, tag: str, scope: str | None) -> Element:
        figures = [el(tag, cell, cls="number", scope=scope) for cell in cells[1:]]
        return el("tr", el("th" if cells[0] else "td", cells[0], scope=cells[0] and first), figures)

    head = el("thead", line(headings, "col", "th", "col"))
    return el(
        "table", head, el("tbody", [line(row, "row", "td", None) for row in rows]), cls="table"
    )


def folded(summary: object, content: Callable[[], object], cls: str | None = None) -> Element:
    """A disclosure whose content is made when it is first opened."""
    details = el("details", el("summary", summary), cls=cls)

    def fill(_: object) -> None:
        if details.childElementCount == 1:
            details.append(el("div", content(), cls="stack tight"))

    details.addEventListener("toggle", fill)
    return details


def part_list(
    parts: Sequence[Json], label: Callable[[Json], object], words: Callable[[Json], Sequence[str]]
) -> Element:
    """A bar for each part's "count", largest first. Each opens to its words."""
    shown = el("div")

    def line(part: Json) -> Element:
        bar = el("span", cls="bar")
        dom.set_share(bar, "share", part["count"] / parts[0]["count"])
        figure = el("span", count(part["count"]), el("span", " words", cls="visually-hidden"))
        summary = [el("span", label(part), cls="openers-label"), el("span", bar), figure]
        return folded(summary, lambda: widgets.word_list(words(part)), "openers-part")

    def draw(batch: int) -> None:
        start = shown.childElementCount
        for part in parts[start : start + batch]:
            shown.append(line(part))
        left = len(parts) - shown.childElementCount
        more.textContent, more.hidden = f"Show more ({count(left)} left)", not left
        if start:
            shown.children.item(start).firstElementChild.focus()

    more = dom.button("", lambda: draw(_MORE_PARTS), "button small")
    draw(_FIRST_PARTS)
    return el("div", shown, el("div", more), cls="stack tight")
