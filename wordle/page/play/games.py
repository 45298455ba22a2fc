"""The page's one store of games, and who is told when they change from outside Play."""

from __future__ import annotations

from wordle.page import dom, storage
from wordle.page.play.store import NAME, GameStore

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.state import Game

_GATHER_MS = 30  # another tab's import writes hundreds of entries, each with its own event

store = GameStore(storage)
on_board: Game | None = None  # what Play is showing, for Settings to speak of
_watchers: list[Callable[[], object]] = []
_call_off = dom.later(0, lambda: None)


def watch(action: Callable[[], object]) -> None:
    """Run the action after an import, or a change in another tab."""
    _watchers.append(action)


def catch_up() -> None:
    store.catch_up()
    for action in _watchers:
        action()


def _catch_up_soon() -> None:
    global _call_off
    _call_off()
    _call_off = dom.later(_GATHER_MS, catch_up)


storage.watch(NAME, _catch_up_soon)
