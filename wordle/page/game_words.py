"""Questions for the words that a game accepts and sets. They arrive long before the engine."""

from __future__ import annotations

from wordle.game.words import FILES, Words
from wordle.page.core.fetching import site_files

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.jobs import Job, T


def classic() -> Job[Words]:
    """The words of the daily game. `Words.checked_guess` tells whether one may be played."""
    return _from_files(Words, *FILES)


def _from_files(make: Callable[..., T], *names: str) -> Job[T]:
    return site_files(make, "The game's words", *[f"data/words/{name}.txt" for name in names])
