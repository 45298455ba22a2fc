"""The figures of several openings, as one table."""

from __future__ import annotations

from wordle.page.dom import el
from wordle.page.openers import parts
from wordle.page.openers.card import name_of
from wordle.page.text import digits
from wordle.text import percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.jobs import T
    from wordle.page.dom import Element
    from wordle.reports.openers import Description, OpenerCost

_UNKNOWN = "…"


def side_by_side(
    openings: list[str], shapes: dict[str, Description], costs: dict[str, OpenerCost], best: str
) -> Element:
    """`shapes` and `costs` hold what is known so far. `best` is "" until it is found."""

    def row(label: str, known: dict[str, T], text: Callable[[T], object]) -> list[object]:
        cells: list[object] = [label]
        return cells + [text(known[one]) if one in known else _UNKNOWN for one in openings]

    def extra(cost: OpenerCost) -> str:
        if not best:
            return _UNKNOWN
        least = costs[best]
        return "best" if cost == least else f"{cost['expected'] - least['expected']:+.3f}"

    rows = [
        row("Average guesses", costs, _average),
        row("Above the best", costs, extra),
        row("Worst case", costs, lambda cost: str(cost["worst"])),
        row("Games won", costs, lambda cost: percent(cost["win"])),
        row("Largest bucket", shapes, lambda shape: digits(shape["largest"])),
        row("Entropy, in bits", shapes, lambda shape: f"{shape['entropy']:.2f}"),
        row("Coverage", shapes, _coverage),
    ]
    names = [el("span", name_of(one).replace("+ ", "+\u00a0"), cls="word") for one in openings]
    names.insert(0, None)
    return parts.table(names, rows)


def _average(cost: OpenerCost) -> list[Element]:
    return [el("b", f"{cost['expected']:.3f}"), parts.standing(cost["proven"])]


def _coverage(shape: Description) -> list[object]:
    share = percent(shape["covered"] / shape["answers"])
    return [digits(shape["covered"]), el("small", share, cls="muted")]
