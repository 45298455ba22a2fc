"""What Review, Paths and Openers draw alike."""

from __future__ import annotations

from wordle.page import links, own_list
from wordle.page.dom import el
from wordle.page.widgets import failure_text

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.errors import Failure
    from wordle.page.dom import Element
    from wordle.reports.settings import Asked
    from wordle.rules import Row


def notes(texts: Sequence[str]) -> list[Element]:
    return [el("p", text, cls="notice") for text in texts]


def failure_notice(failure: Failure) -> Element:
    return el("p", failure_text(failure), cls="notice error")


def list_params(asked: Asked) -> dict[str, object]:
    """The list and the mode, as a link names them."""
    name = asked["list"]
    return {"list": name, "hard": asked["hard"], "own": own_list.fingerprint(name)}


def solve_link(
    asked: Asked, rows: Sequence[Row] = (), word: str = "", cls: str = "button small"
) -> Element:
    """A link that opens a position in Solve, with `word` in its next row."""
    params = dict(list_params(asked), rows=links.rows_text(rows), word=word)
    return el("a", "Open in Solve", href=links.link_to("solve", params), cls=cls)
