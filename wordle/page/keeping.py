"""Asks the browser not to clear the site's storage, and tells the player what else keeps it."""

from __future__ import annotations

from wordle.page import notices, storage

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_WORTH_KEEPING = 3  # games. Firefox puts the request to the player, so a newcomer is spared it
_REMINDED = "reminded-1"
_REMINDER = "This browser may clear your games. Export a copy in Settings."
_KEPT = "This browser has agreed to keep them until you clear its data."
_AT_RISK = "A browser may clear them, as Safari does after a week away, so export now and then."
_HOME_SCREEN = " An iPhone keeps them in a Home Screen app, which starts empty: import there."


def remind(count_games: Callable[[], int]) -> None:
    """Once there is something to lose, ask. If the browser refuses, say so, once."""

    def answered(is_kept: bool) -> None:
        if not is_kept:
            notices.banner("keeping", _REMINDER, cls="good")

    if not storage.read(_REMINDED) and count_games() >= _WORTH_KEEPING:
        storage.cache(_REMINDED, "yes")
        storage.ask_manager("persist", answered)


def ask(has_something_to_lose: bool, on_text: Callable[[str], object]) -> None:
    """Ask again, since a browser's answer changes with use, and hand on the advice that fits."""

    def answered(is_kept: bool) -> None:
        on_text(_KEPT if is_kept else _AT_RISK + _HOME_SCREEN)

    answered(False)  # Firefox answers only when the player has
    storage.ask_manager("persist" if has_something_to_lose else "persisted", answered)
