"""The emoji grid of a finished game."""

from __future__ import annotations

from wordle.game.coach import list_for
from wordle.game.kinds import CHALLENGE, TIMES
from wordle.game.state import NORMAL, STRICT
from wordle.rules import ALPHABET, GREEN, GREY, LENGTH, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game

SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}
CONTRAST_SQUARES = {GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"}
_BLANK = "▫️"  # under a solved board, to keep its neighbour in line
_MOST_GRIDS = 4


def share_text(game: Game, contrast: bool = False, link: str = "") -> str:
    squares = CONTRAST_SQUARES if contrast else SQUARES
    score = len(game.guesses) if game.is_won else "X"
    star = "" if game.mode == NORMAL else "*"
    header = f"{_title(game)} {score}/{game.kind.rows or '∞'}{star}"
    grids = [["".join(squares[mark] for mark in row[1]) for row in rows] for rows in game.boards]
    grid = "\n".join(grids[0]) if len(grids) == 1 else _side_by_side(game, grids)
    remarks = [
        f"From {game.key}, played in Wordpath's archive" if game.kind is TIMES else "",
        "Strict mode" if game.mode == STRICT else "",
        f"Hints used: {sum(game.hints)}" if any(game.hints) else "",
        link,
    ]
    footer = "\n".join(remark for remark in remarks if remark)
    return "\n\n".join(part for part in (header, grid, footer) if part)


def _title(game: Game) -> str:
    """It names any list that Review cannot tell from the kind of game."""
    if game.kind is CHALLENGE and game.length != LENGTH and game.alphabet == ALPHABET:
        return f"{game.title}, {list_for(game)} list"
    return f"Wordpath Unlimited, {list_for(game)} list" if game.kind.list_name else game.title


def _side_by_side(game: Game, grids: list[list[str]]) -> str:
    """The guess that solved each board, then the grids in pairs, unless they would flood a chat."""
    parts = ["Solved at " + " · ".join(str(game.row_of(word) or "X") for word in game.answers)]
    if game.guesses and len(grids) <= _MOST_GRIDS:
        for first in range(0, len(grids), 2):
            left, right = grids[first : first + 2]
            left += [_BLANK * game.length] * (len(right) - len(left))
            lines = [" ".join([left[row]] + right[row : row + 1]) for row in range(len(left))]  # noqa: RUF005 (MicroPython)
            parts.append("\n".join(lines))
    return "\n\n".join(parts)
