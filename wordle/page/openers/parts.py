"""Pieces that the panels of the Openers view share."""

from __future__ import annotations

from wordle.page import widgets
from wordle.page.dom import el
from wordle.page.text import digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    from wordle.page.dom import Element
    from wordle.reports.letters import LettersPart, PatternPart
    from wordle.reports.openers import Bucket

    Sized = TypeVar("Sized", Bucket, LettersPart, PatternPart)

_FIRST_BUCKETS, _MORE_BUCKETS = 8, 40


def standing(proven: bool) -> Element:
    return el("small", "proven" if proven else "best found", cls="proven" if proven else "muted")


def table(headings: Sequence[object], rows: Sequence[Sequence[object]]) -> Element:
    """A table of figures. The first cell of each row names it."""

    def line(cells: Sequence[object], first: str, tag: str, scope: str | None) -> Element:
        figures = [el(tag, cell, cls="number", scope=scope) for cell in cells[1:]]
        return el("tr", el("th" if cells[0] else "td", cells[0], scope=cells[0] and first), figures)

    head = el("thead", line(headings, "col", "th", "col"))
    return el(
        "table", head, el("tbody", [line(row, "row", "td", None) for row in rows]), cls="table"
    )


def bucket_list(
    buckets: Sequence[Sized],
    label: Callable[[Sized], object],
    words: Callable[[Sized], Sequence[str]],
) -> Element:
    """A bar for each bucket, largest first. Each opens to its words."""

    def line(index: int) -> Element:
        bucket = buckets[index]
        bar = widgets.bar(bucket["count"] / buckets[0]["count"])
        figure = el("span", digits(bucket["count"]), el("span", " words", cls="visually-hidden"))
        summary = [el("span", label(bucket), cls="openers-label"), el("span", bar), figure]
        return widgets.folded(summary, lambda: widgets.word_list(words(bucket)), "openers-bucket")

    shown = el("div")
    more = widgets.batched(shown, len(buckets), line, _FIRST_BUCKETS, _MORE_BUCKETS)
    return el("div", shown, more, cls="stack tight")
