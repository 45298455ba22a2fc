"""Which game a link to Play names. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import challenge
from wordle.game.state import (
    ADVERSARY,
    BOARD_KINDS,
    CHALLENGE,
    DAILY,
    OWN_KINDS,
    TIMES,
    UNLIMITED,
    boards_in,
    length_in,
)
from wordle.list_names import ENGLISH_LISTS, OWN, english_list
from wordle.rules import LENGTH, quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.core.addresses import Params

TODAY_LINK, UNLIMITED_LINK = "#play", "#play?game=unlimited"
CLASSIC = ""  # the name of the daily game's words


def kind_and_key(params: Params, today: str) -> tuple[str, str]:
    """The key is unchecked, and "" for an unlimited game. OWN stands for any of OWN_KINDS."""
    for name in params:
        if name not in ("boards", "challenge", "day", "game", "list", "times"):
            raise InputError(f"This link is damaged: Play knows no {quoted(name)}.")
    if "boards" in params or "list" in params:
        return _variant(params), ""
    if "challenge" in params:
        return CHALLENGE, params["challenge"]
    if "times" in params:
        return TIMES, params["times"]
    kind = params.get("game", DAILY)
    if kind not in (DAILY, UNLIMITED, ADVERSARY):
        raise InputError(f"This link is damaged: there is no game called {quoted(kind)}.")
    return kind, params.get("day", today) if kind == DAILY else ""


def params_of(kind: str) -> Params:
    """Of Unlimited, or one of its variants."""
    if kind in (UNLIMITED, ADVERSARY):
        return {"game": kind}
    if kind in BOARD_KINDS:
        return {"game": UNLIMITED, "boards": str(boards_in(kind))}
    return {"game": UNLIMITED, "list": OWN if kind in OWN_KINDS else kind}


def length_of(kind: str, key: str) -> int:
    """As far as a link tells it."""
    return len(challenge.word_of(key)) if kind == CHALLENGE else length_in(kind)


def words_name(kind: str, length: int) -> str:
    """What word_lists.py calls the words of such a game."""
    if kind in (ADVERSARY, OWN):
        return kind
    return CLASSIC if length == LENGTH else english_list(length)


def _variant(params: Params) -> str:
    for kind in BOARD_KINDS + ENGLISH_LISTS + (OWN,):
        if params_of(kind) == dict({"game": UNLIMITED}, **params):
            return kind
    raise InputError(
        "This link is damaged: Unlimited takes either 2, 4 or 8 boards,"
        f" or one of the lists {', '.join(ENGLISH_LISTS)} and {OWN}."
    )
