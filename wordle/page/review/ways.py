"""The game beside two other ways to its answer: the solver's, and the luck-free one."""

from __future__ import annotations

from wordle.page.dom import el
from wordle.page.widgets import word_rows

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.review import Review
    from wordle.rules import Position


def side_by_side(rows: Position, report: Review | None) -> list[Element]:
    ways, remark = [_way("This game", rows, "game")], None
    if report and report["answer"]:
        ways.append(_way("The solver", report["engine"], "engine"))
        ways.append(_way("Luck-free", report["luck_free"], "luck-free"))
        remark = (
            "The solver sees only the colours. The luck-free path is the shortest from your "
            "opener that leaves just the answer before playing it."
        )
    elif report:
        remark = "Add the answer under Edit to see how the solver would have played."
    return [el("div", ways, cls="review-ways"), el("p", remark, cls="fine")]


def _way(title: str, rows: Position | None, name: str) -> Element:
    picture = word_rows(rows) if rows else el("p", "None fits in six rows.", cls="fine")
    return el("div", el("h2", title), picture, data_way=name)
