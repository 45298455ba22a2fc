"""The player's settings, the same in every view and tab. game/saves.py names them."""

from __future__ import annotations

from wordle.game import saves
from wordle.page.core.stored import Stored, strict_json

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.saves import Settings

_stored: Stored[Settings] = Stored(
    "settings",
    {},
    lambda text: saves.decoded(text, strict_json)[1],
    lambda settings: saves.encoded({}, settings),
    lambda settings, changed: dict(settings, **changed),
    subject="settings",
)


def chosen() -> Settings:
    """Only the settings that the player has touched."""
    return _stored.get()


def current() -> Settings:
    return dict(saves.DEFAULT_SETTINGS, **chosen())


def text(name: str) -> str:
    return str(current()[name])


def flag(name: str) -> bool:
    return bool(current()[name])


def put(name: str, value: str | bool) -> None:
    assert saves.is_setting(name, value), name
    if value != current()[name]:
        put_all({name: value})


def put_all(values: Settings) -> None:
    _stored.put(values)
