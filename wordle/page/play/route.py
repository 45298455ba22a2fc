"""Which game a link to Play names. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.state import CHALLENGE, DAILY, TIMES, UNLIMITED
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.links import Params

TODAY_LINK, UNLIMITED_LINK = "#play", "#play?game=unlimited"
UNLIMITED_PARAMS = {"game": UNLIMITED}


def kind_and_key(params: Params, today: str) -> tuple[str, str]:
    """The key is unchecked, and "" for an unlimited game."""
    for name in params:
        if name not in ("challenge", "day", "game", "times"):
            raise InputError(f"This link is damaged: Play knows no {quoted(name)}.")
    if "challenge" in params:
        return CHALLENGE, params["challenge"]
    if "times" in params:
        return TIMES, params["times"]
    kind = params.get("game", DAILY)
    if kind not in (DAILY, UNLIMITED):
        raise InputError(f"This link is damaged: there is no game called {quoted(kind)}.")
    return kind, params.get("day", today) if kind == DAILY else ""
