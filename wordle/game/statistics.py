"""Played, won, streaks and the distribution, for one kind of game."""

from __future__ import annotations

from wordle.game.collection import of_kind
from wordle.game.days import ordinal
from wordle.game.state import DAILY
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordle.game.collection import Games
    from wordle.game.state import Game


class Statistics:
    def __init__(self, games: Games, kind: str, today: str) -> None:
        finished = [game for game in of_kind(games, kind) if game.is_over]
        self.played = len(finished)
        self.distribution = [0] * MAX_ROWS  # wins in one guess, in two, ...
        for game in finished:
            if game.is_won:
                self.distribution[len(game.guesses) - 1] += 1
        self.won = sum(self.distribution)
        self.current_streak, self.longest_streak = (
            _daily_streaks(finished, today) if kind == DAILY else _streaks(enumerate(finished))
        )

    @property
    def win_percent(self) -> int:
        """Rounded, but never up to 100 after a loss."""
        if not self.played:
            return 0
        rounded = (200 * self.won + self.played) // (2 * self.played)
        return min(rounded, 99) if self.won < self.played else rounded

    def figures(self) -> list[tuple[str, str]]:
        return [
            ("Played", str(self.played)),
            ("Win rate", f"{self.win_percent}%"),
            ("Current streak", str(self.current_streak)),
            ("Longest streak", str(self.longest_streak)),
        ]

    def bars(self) -> list[tuple[str, int]]:
        bars = [(str(index + 1), count) for index, count in enumerate(self.distribution)]
        bars.append(("X", self.played - self.won))
        return bars


def _daily_streaks(finished: list[Game], today: str) -> tuple[int, int]:
    """A missed day ends a streak, and playing it from the archive does not mend it."""
    on_time = [(ordinal(game.key), game) for game in finished if not game.late]
    current, longest = _streaks(on_time)
    is_alive = bool(on_time) and on_time[-1][0] >= ordinal(today) - 1
    return current if is_alive else 0, longest


def _streaks(numbered: Iterable[tuple[int, Game]]) -> tuple[int, int]:
    """The last and the longest run of wins with consecutive numbers."""
    run = longest = previous = 0
    for number, game in numbered:
        run = (run + 1 if number == previous + 1 else 1) if game.is_won else 0
        longest, previous = max(longest, run), number
    return run, longest
