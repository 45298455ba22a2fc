"""Which game a link to Play names, and the link to a game."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import challenge, kinds
from wordle.game.kinds import ADVERSARY, CHALLENGE, DAILY, TIMES, UNLIMITED
from wordle.list_names import ENGLISH_LISTS, OWN
from wordle.page.core.addresses import link_to
from wordle.rules import quoted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.kinds import Kind
    from wordle.page.core.addresses import Params

_KEY_NAMES = {DAILY: "day", TIMES: "times", CHALLENGE: "challenge"}


def kind_and_key(params: Params, own_length: int) -> tuple[Kind, str]:
    """The key is "" for today's puzzle, whichever day that is, and for an unlimited game."""
    for name in params:
        if name not in ("boards", "challenge", "day", "game", "list", "times"):
            raise InputError(f"This link is damaged: Play knows no {quoted(name)}.")
    if "boards" in params or "list" in params:
        return _variant(params, own_length), ""
    if "challenge" in params:
        return CHALLENGE, challenge.read(params["challenge"]).code
    if "times" in params:
        from wordle.game.times import named_day  # kept out of the start-up

        return TIMES, named_day(params["times"])
    name = params.get("game", DAILY.name)
    kind = kinds.BY_NAME.get(name)
    if kind is None or kind not in (DAILY, UNLIMITED, ADVERSARY):
        raise InputError(f"This link is damaged: there is no game called {quoted(name)}.")
    return kind, params.get("day", "") if kind is DAILY else ""


def params_of(kind: Kind, key: str = "") -> Params:
    if kind in _KEY_NAMES:
        return {_KEY_NAMES[kind]: key}
    if kind.boards > 1:
        return {"game": UNLIMITED.name, "boards": str(kind.boards)}
    if kind.list_name:
        return {"game": UNLIMITED.name, "list": kind.list_name}
    return {"game": kind.name}


def link_of(kind: Kind, key: str = "") -> str:
    return link_to("play", params_of(kind, key))


def _variant(params: Params, own_length: int) -> Kind:
    for kind in kinds.VARIANTS:
        if params_of(kind) == dict({"game": UNLIMITED.name}, **params):
            return kinds.OWN_BY_LENGTH[own_length] if kind.list_name == OWN else kind
    raise InputError(
        "This link is damaged: Unlimited takes either 2, 4 or 8 boards,"
        f" or one of the lists {', '.join(ENGLISH_LISTS)} and {OWN}."
    )
