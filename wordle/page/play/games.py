"""The player's games, kept in step with storage and with other tabs."""

from __future__ import annotations

from wordle.game.collection import merged
from wordle.page import storage
from wordle.page.stored_save import StoredSave

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from wordle.game.collection import Games
    from wordle.game.state import Game

on_board: Game | None = None  # what Play is showing, for Settings to speak of
_stored = StoredSave("games")
_games: Games = {}
_watchers: list[Callable[[], object]] = []


def current() -> Games:
    """Every game, with whatever another tab has stored by now."""
    global _games
    save = _stored.read_if_changed()
    if save:
        stored = save[0]
        _games = merged(stored, _games.values())
        if _games != stored:  # two tabs wrote at once, and this one's write was lost
            _stored.write(_games, {})
    return _games


def add(games: Iterable[Game]) -> bool:
    """Merge the games in. Returns whether they were stored; they last for this visit anyway."""
    global _games
    _games = merged(current(), games)
    is_saved = _stored.write(_games, {})
    _tell_watchers()
    return is_saved


def watch(action: Callable[[], object]) -> None:
    """Run the action after a change, whether by a move, an import or another tab."""
    _watchers.append(action)


def _tell_watchers() -> None:
    current()
    for action in _watchers:
        action()


storage.watch(_stored.name, _tell_watchers)
