"""The player's settings, shared by every view and tab. game/saves.py names them."""

from __future__ import annotations

from wordle.game.saves import DEFAULT_SETTINGS, is_setting
from wordle.page import storage
from wordle.page.look import set_look, set_theme
from wordle.page.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.saves import Settings

_stored = StoredSave(storage, "settings", "settings")
_chosen: Settings = {}
_unsaved: Settings = {}
_watchers: list[Callable[[], object]] = []


def start() -> None:
    _refresh()
    _apply()
    storage.watch(_stored.name, _follow_other_tab)


def text(name: str) -> str:
    return str(_chosen.get(name, DEFAULT_SETTINGS[name]))


def flag(name: str) -> bool:
    return bool(_chosen.get(name, DEFAULT_SETTINGS[name]))


def chosen() -> Settings:
    """Only the settings that the player has touched."""
    return dict(_chosen)


def put(name: str, value: str | bool) -> None:
    assert is_setting(name, value), name
    if value != _chosen.get(name, DEFAULT_SETTINGS[name]):
        put_all({name: value})


def put_all(values: Settings) -> None:
    _unsaved.update(values)
    _refresh()
    if _stored.write({}, _chosen):
        _unsaved.clear()
    _apply()


def watch(action: Callable[[], object]) -> None:
    """Run the action after any setting has changed, here or in another tab."""
    _watchers.append(action)


def _refresh() -> None:
    save = _stored.read_if_changed()
    if save:
        _chosen.update(save[1])
    _chosen.update(_unsaved)


def _follow_other_tab() -> None:
    _refresh()
    _apply()


def _apply() -> None:
    set_look("contrast", "high" if flag("contrast") else None)
    set_theme(None if text("theme") == "system" else text("theme"))
    for action in _watchers:
        action()
