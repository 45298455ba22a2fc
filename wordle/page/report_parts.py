"""What Review, Paths and Openers draw alike."""

from __future__ import annotations

from wordle.page import links
from wordle.page.dom import el

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.dom import Element
    from wordle.reports.settings import Asked
    from wordle.rules import Row


def notes(texts: Sequence[str]) -> list[Element]:
    return [el("p", text, cls="notice") for text in texts]


def solve_link(asked: Asked, rows: Sequence[Row] = (), cls: str = "button small") -> Element:
    """A link that opens a position in Solve, on the same list and in the same mode."""
    params = {"rows": links.rows_text(rows), "list": asked["list"], "hard": asked["hard"]}
    return el("a", "Open in Solve", href=links.link_to("solve", params), cls=cls)
