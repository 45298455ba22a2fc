"""The trail: rows down the left, and beside them a line with the words left after each."""

from __future__ import annotations

from wordle.page.core.tree import el
from wordle.page.phrases import digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.tree import Element, Node


def trail(steps: Sequence[Node], length: int, size: str = "", **attributes: object) -> Element:
    """`length` is that of its words. A "small" trail leaves half the width for what is beside."""
    return el("ol", list(steps), cls="trail " + size, data_length=length, **attributes)


def step(row: Node, beside: Node, is_next: bool = False, **attributes: object) -> Element:
    """The row that is still to be played gets a ring on the line, and the others a dot."""
    stop = el("span", cls="stop next" if is_next else "stop")
    return el("li", row, stop, el("div", beside, cls="beside"), cls="step", **attributes)


def count(number: int | None, noun: str = "left") -> Node:
    """What stands beside a row, such as "17 left". A number of None leaves the noun alone."""
    return [None if number is None else el("b", digits(number)), " ", el("small", noun)]
