"""What a game's coach is asked. The engine words its hints."""

from __future__ import annotations

from wordle.game.state import CHALLENGE
from wordle.list_names import LIKELY, ORIGINAL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game

STEP_NAMES = ("Words left", "A letter", "Best guess")


def list_for(game: Game) -> str:
    """Every scheduled word is an original answer, and as likely as any other.

    `today` would not do: it discounts the words that the Times has used. A friend's word may be
    rarer, so a challenge gets the longer list.
    """
    return LIKELY if game.kind == CHALLENGE else ORIGINAL
