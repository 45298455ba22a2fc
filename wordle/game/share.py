"""The emoji grid of a finished game."""

from __future__ import annotations

from wordle.game.state import NORMAL, STRICT, TIMES
from wordle.rules import GREEN, GREY, MAX_ROWS, YELLOW

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game

SQUARES = {GREEN: "🟩", YELLOW: "🟨", GREY: "⬛"}
CONTRAST_SQUARES = {GREEN: "🟧", YELLOW: "🟦", GREY: "⬛"}


def share_text(game: Game, contrast: bool = False, link: str = "") -> str:
    squares = CONTRAST_SQUARES if contrast else SQUARES
    score = len(game.guesses) if game.is_won else "X"
    star = "" if game.mode == NORMAL else "*"
    header = f"{game.title} {score}/{MAX_ROWS}{star}"
    grid = "\n".join("".join(squares[colour] for colour in row[1]) for row in game.rows)
    remarks = [
        f"From {game.key}, played in Wordpath's archive" if game.kind == TIMES else "",
        "Strict mode" if game.mode == STRICT else "",
        f"Hints used: {sum(game.hints)}" if any(game.hints) else "",
        link,
    ]
    footer = "\n".join(remark for remark in remarks if remark)
    return "\n\n".join(part for part in (header, grid, footer) if part)
