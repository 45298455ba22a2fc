"""What a game's coach is asked. The engine words its hints."""

from __future__ import annotations

from wordle.game.kinds import CHALLENGE, TIMES
from wordle.list_names import LIKELY, ORIGINAL, TODAY, english_list
from wordle.rules import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game

STEP_NAMES = ("Words left", "A letter", "Best guess")


def list_for(game: Game) -> str:
    """Every scheduled word is an original answer, and as likely as any other.

    `today` would not do: it discounts the words that the Times has used. A friend's word may be
    rarer, so a challenge gets the longer list. Only a Times puzzle has the Times' odds.
    """
    if game.kind.list_name:
        return game.kind.list_name
    if game.length != LENGTH:
        return english_list(game.length)
    return {CHALLENGE: LIKELY, TIMES: TODAY}.get(game.kind, ORIGINAL)


def day_for(game: Game) -> str | None:
    """The day from which on the history is hidden, since it holds this game's answer."""
    return game.key if game.kind is TIMES else None
