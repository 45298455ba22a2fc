"""Figures and the charts that several screens draw."""

from __future__ import annotations

from wordle.page.core.tree import el
from wordle.page.phrases import digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.tree import Element, Node


def stats(*figures: tuple[str, Node]) -> Element:
    """A row of large figures, each given as its label and its value."""
    return el(
        "dl", [el("div", el("dt", label), el("dd", value)) for label, value in figures], cls="stats"
    )


def bar(share: float) -> Element:
    return el("span", cls="bar", style={"--share": share})


def bar_chart(
    caption: str, bars: Sequence[tuple[Node, int]], marked: int | None = None, scale: int = 0
) -> Element:
    """A chart of labels and values that is also a table of its figures.

    `marked` is the index of a bar to pick out. `scale` is the value of a full bar.
    """
    most = scale or max([value for _, value in bars] + [1])
    rows = [
        el(
            "tr",
            el("th", label, scope="row"),
            el("td", el("div", bar(value / most), el("span", digits(value), cls="figure"))),
            aria_current="true" if index == marked else None,
        )
        for index, (label, value) in enumerate(bars)
    ]
    kind = "bar-chart" if marked is None else "bar-chart marked"
    return el("table", el("caption", caption), el("tbody", rows), cls=kind)


def table(
    headings: Sequence[Node], rows: Sequence[Sequence[Node]], **attributes: object
) -> Element:
    """Each row starts with its name, and its figures are set to the right."""
    head = el("tr", [el("th", heading, scope="col") for heading in headings])
    body = [
        el("tr", el("th", row[0], scope="row"), [el("td", cell) for cell in row[1:]])
        for row in rows
    ]
    return el("table", el("thead", head), el("tbody", body), cls="table", **attributes)
