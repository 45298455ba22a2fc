"""A figure over time, perhaps beside another to compare it with."""

from __future__ import annotations

from wordle.page.core.tree import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.tree import Node

GUESS_TICKS = ((1, "1"), (3, "3"), (5, "5"), (7, "X"))
_WIDTH, _HEIGHT, _LEFT, _MARGIN = 320, 110, 22, 8


def legend(own: str, other: str) -> Node:
    keys = [el("span", own, cls="line-key own"), el("span", other, cls="line-key")]
    return el("span", keys, cls="cluster")


def line_chart(
    name: str,
    ticks: Sequence[tuple[int, str]],
    caption: Sequence[str],  # spread from left to right
    own: Sequence[float | None],  # at least two
    other: Sequence[float | None] = (),
) -> Node:
    def x(index: int) -> float:
        return round(_LEFT + _MARGIN + index / (len(own) - 1) * (_WIDTH - _LEFT - 2 * _MARGIN), 1)

    def y(value: float) -> float:
        share = (value - ticks[0][0]) / (ticks[-1][0] - ticks[0][0])
        return round(_HEIGHT - _MARGIN - share * (_HEIGHT - 2 * _MARGIN), 1)

    def line(values: Sequence[float | None], cls: str) -> Node:
        points = [f"{x(i)},{y(value)}" for i, value in enumerate(values) if value is not None]
        return el("polyline", cls=cls, points=" ".join(points))

    known = [(index, value) for index, value in enumerate(own) if value is not None]
    chart = el(
        "svg",
        [el("line", x1=_LEFT, x2=_WIDTH, y1=y(tick), y2=y(tick)) for tick, _ in ticks],
        [el("text", mark, x=_LEFT - 6, y=y(tick) + 4) for tick, mark in ticks],
        line(other, "other"),
        line(own, "own"),
        [el("circle", cx=x(index), cy=y(value), r=3) for index, value in known],
        cls="line-chart",
        viewBox=f"0 0 {_WIDTH} {_HEIGHT}",
        role="img",
        aria_label=f"{name}, oldest first: " + ", ".join(f"{value:.1f}" for _, value in known),
    )
    spread = [el("span", text) for text in caption if text]
    return el("figure", chart, el("figcaption", spread, cls="cluster spread fine"))
