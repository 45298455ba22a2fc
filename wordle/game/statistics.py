"""Played, won, streaks and the distribution, for one kind of game."""

from __future__ import annotations

from wordle.game.collection import of_kind
from wordle.game.days import ordinal
from wordle.game.state import DAILY
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypedDict

    from wordle.game.collection import Games
    from wordle.game.state import Game

    class Tally(TypedDict):
        """All that statistics need of a stretch of games, so that the games can stay unread."""

        scores: str  # a character for each finished game: "1" to "6", or "X"
        streak: str  # _WIN or _BREAK for each game that counts, and a _BREAK for missed days
        first: int  # the ordinals of the first and last day that count, or 0
        last: int


_WIN, _BREAK = "w", "."


def tally(games: Games, kind: str) -> Tally:
    return _joined(_tally_of(game) for game in of_kind(games, kind) if game.is_over)


def _tally_of(game: Game) -> Tally:
    score, streak = (str(len(game.guesses)), _WIN) if game.is_won else ("X", _BREAK)
    if game.kind == DAILY and game.late:  # the archive does not mend a streak
        streak = ""
    day = ordinal(game.key) if game.kind == DAILY and streak else 0
    return {"scores": score, "streak": streak, "first": day, "last": day}


def _joined(tallies: Iterable[Tally]) -> Tally:
    scores, streak, first, last = [], [], 0, 0
    for part in tallies:
        if last and part["first"] > last + 1:
            streak.append(_BREAK)
        scores.append(part["scores"])
        streak.append(part["streak"])
        first, last = first or part["first"], part["last"] or last
    return {"scores": "".join(scores), "streak": "".join(streak), "first": first, "last": last}


class Totals:
    def __init__(self, tallies: Iterable[Tally], today: str) -> None:
        """The tallies are of one kind of game, oldest first."""
        whole = _joined(tallies)
        self.played = len(whole["scores"])
        # Wins in one guess, in two, ...
        self.distribution = [whole["scores"].count(str(row + 1)) for row in range(MAX_ROWS)]
        self.won = sum(self.distribution)
        runs = whole["streak"].split(_BREAK)
        has_lapsed = 0 < whole["last"] < ordinal(today) - 1
        self.current_streak = 0 if has_lapsed else len(runs[-1])
        self.longest_streak = max(map(len, runs))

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


class Statistics(Totals):
    """The totals of games that are all at hand."""

    def __init__(self, games: Games, kind: str, today: str) -> None:
        super().__init__([tally(games, kind)], today)
