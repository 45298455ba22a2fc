"""Practice: its themes, what a try earns, and the share line."""

from __future__ import annotations

from wordle.game.share import CONTRAST_SQUARES, SQUARES
from wordle.rules import GREEN, GREY, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# What one day's tries at a position have earned, from worst to best.
MARKS = UNSOLVED, LATE, SOLVED = ("unsolved", "late", "solved")
_COLOUR_OF = {SOLVED: GREEN, LATE: YELLOW}


def mark_after(mark: str | None, solved: bool) -> str:
    """The mark after a try. Only a first try earns SOLVED, and a hint counts as a failed one."""
    if mark in (LATE, SOLVED):
        return mark
    if not solved:
        return UNSOLVED
    return LATE if mark else SOLVED


def share_text(
    day: str, marks: Sequence[str | None], contrast: bool = False, link: str = ""
) -> str:
    """A square for each of the day's positions. It names no word, theme or colour of a row."""
    squares = CONTRAST_SQUARES if contrast else SQUARES
    line = "".join(squares[_COLOUR_OF.get(mark or "", GREY)] for mark in marks)
    score = sum(1 for mark in marks if mark == SOLVED)
    return f"Wordpath Practice {day} {score}/{len(marks)} {line}" + ("\n" + link if link else "")
