"""The names and results of the player's group, the same in every tab."""

from __future__ import annotations

import json

from wordle.errors import InputError
from wordle.game import group
from wordle.page.core.stored import Stored, strict_json
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.group import Group


def _decoded(text: str) -> Group:
    try:
        return group.from_stored(strict_json(text))
    except (ValueError, RuntimeError):
        raise InputError("it is damaged") from None


def _encoded(content: Group) -> str:
    return json.dumps(group.as_stored(content))


# A change is a function from a group to the next, so that it also fits another tab's group.
_stored = Stored(
    "group", group.EMPTY, _decoded, _encoded, lambda kept, change: change(kept), "group results"
)


def current() -> Group:
    return _stored.get()


def add(incoming: Group) -> int:
    """Returns how many results were new."""
    before = current()
    after = group.within_limits(group.merged(before, incoming))
    _stored.put(lambda kept: after if kept is before else group.merged(kept, incoming))
    return group.count_of(after) - group.count_of(before)


def join(player: str, other: str) -> None:
    names = {player, other}
    _stored.put(
        lambda kept: group.joined(kept, player, other) if names <= set(kept["results"]) else kept
    )


def separate(player: str) -> None:
    _stored.put(lambda kept: group.separated(kept, player))


def erase() -> None:
    _stored.put(lambda _: group.EMPTY)


def exported() -> dict[str, object] | None:
    content = current()
    if _stored.is_newer:
        raise InputError("it comes from a newer version of Wordpath")
    return group.as_stored(content) if content["results"] else None


def take_in(data: object) -> str:
    incoming = group.from_stored(data)
    try:
        count = add(incoming)
    except InputError:
        raise InputError("the table would be too large") from None
    return f"Added {counted(count, 'result')} to your group's table." if count else ""
