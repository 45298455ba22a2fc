"""A review as text that spoils nothing: the grid, with skill and luck."""

from __future__ import annotations

from wordle.game.share import CONTRAST_SQUARES, SQUARES
from wordle.list_names import TODAY
from wordle.rules import MAX_ROWS, status_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.journal import Reviewed


def review_text(report: Reviewed, number: int | None, contrast: bool = False) -> str:
    """The header tells the puzzle or the list, and the mode, so that Review can read it back."""
    rows, squares = report["rows"], CONTRAST_SQUARES if contrast else SQUARES
    title = "Wordle" if number is None else f"Wordle {number:,}"
    if report["list"] != TODAY:
        title = f"Wordpath, {report['list']} list,"
    status, star = status_of(rows), "*" if report["hard"] else ""
    score = f"{len(rows) if status == 'won' else 'X'}/{MAX_ROWS}{star}"
    header = title + " " + ("so far" if status == "open" else score)
    grid = "\n".join("".join(squares[colour] for colour in pattern) for _, pattern in rows)
    return f"{header}\n\n{grid}\n\nSkill {report['skill']}, luck {report['luck_score']} on Wordpath"
