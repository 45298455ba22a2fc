"""The journal's chart: skill and guesses over time."""

from __future__ import annotations

from wordle.page import dom, text
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.game.journal_summary import Period
    from wordle.page.dom import Element

_WIDTH, _HEIGHT, _LEFT, _MARGIN = 300, 96, 24, 8
_SKILL_TICKS = ((0, "0"), (50, "50"), (99, "99"))
_GUESS_TICKS = ((1, "1"), (3, "3"), (5, "5"), (7, "X"))


def charts(periods: Sequence[Period]) -> list[Element]:
    size = periods[-1]["games"]
    skills, guesses = [each["skill"] for each in periods], [each["guesses"] for each in periods]
    solver = [each["adviser"] for each in periods]
    legend = [el("span", "you", cls="journal-key own"), el("span", "solver", cls="journal-key")]
    ends = [el("span", text.date(day)) for day in (periods[0]["first"], periods[-1]["last"])]
    return [
        el("h3", "Skill"),
        _chart("Skill", _SKILL_TICKS, skills),
        el("div", el("h3", "Guesses"), el("span", legend, cls="cluster"), cls="cluster spread"),
        _chart("Guesses", _GUESS_TICKS, guesses, solver),
        el("p", ends, cls="cluster spread fine"),
        el("p", f"Each point is the average of {size} games.", cls="fine") if size > 1 else None,
    ]


def _chart(
    name: str,
    ticks: Sequence[tuple[int, str]],
    own: Sequence[float],
    other: Sequence[float | None] = (),
) -> Element:
    def x(index: int) -> float:
        return round(_LEFT + _MARGIN + index / (len(own) - 1) * (_WIDTH - _LEFT - 2 * _MARGIN), 1)

    def y(value: float) -> float:
        share = (value - ticks[0][0]) / (ticks[-1][0] - ticks[0][0])
        return round(_HEIGHT - _MARGIN - share * (_HEIGHT - 2 * _MARGIN), 1)

    def line(values: Sequence[float | None], cls: str) -> None:
        points = [f"{x(i)},{y(value)}" for i, value in enumerate(values) if value is not None]
        chart.append(_shape("polyline", {"class": cls, "points": " ".join(points)}))

    label = f"{name}, oldest first: " + ", ".join(str(round(value, 1)) for value in own)
    box = f"0 0 {_WIDTH} {_HEIGHT}"
    chart = _shape("svg", {"class": "journal-chart", "viewBox": box, "role": "img"})
    chart.setAttribute("aria-label", label)
    for tick, mark in ticks:
        chart.append(_shape("line", {"x1": _LEFT, "x2": _WIDTH, "y1": y(tick), "y2": y(tick)}))
        chart.append(_shape("text", {"x": _LEFT - 6, "y": y(tick) + 4}))
        chart.lastChild.textContent = mark
    line(other, "other")
    line(own, "own")
    for index, value in enumerate(own):
        chart.append(_shape("circle", {"cx": x(index), "cy": y(value), "r": 3}))
    return chart


def _shape(tag: str, attributes: dict[str, object]) -> Element:
    shape = dom.document.createElementNS("http://www.w3.org/2000/svg", tag)
    for name, value in attributes.items():
        dom.set_attribute(shape, name, value)
    return shape
