"""Played, won, streaks and the distribution, for one kind of game."""

from __future__ import annotations

from wordle.game.collection import of_kind
from wordle.game.days import ordinal
from wordle.game.kinds import ADVERSARY, DAILY

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import TypedDict

    from wordle.game.collection import Games
    from wordle.game.kinds import Kind
    from wordle.game.state import Game

    class Tally(TypedDict):
        """All that statistics need of a stretch of games, so that the games can stay unread."""

        scores: str  # a character for each finished game: its guesses in hexadecimal, or "X"
        streak: str  # _WIN or _BREAK for each game that counts, and a _BREAK for missed days
        first: int  # the ordinals of the first and last day that count, or 0
        last: int


_WIN, _BREAK = "w", "."
_MOST_COUNTED = 12  # guesses, where a game has no limit: longer wins count with these


def tally(games: Games, kind: Kind) -> Tally:
    return _joined(_tally_of(game) for game in of_kind(games, kind) if game.is_over)


def _tally_of(game: Game) -> Tally:
    score, streak = (f"{_counted_guesses(game):x}", _WIN) if game.is_won else ("X", _BREAK)
    if game.kind is DAILY and game.late:  # the archive does not mend a streak
        streak = ""
    day = ordinal(game.key) if game.kind is DAILY and streak else 0
    return {"scores": score, "streak": streak, "first": day, "last": day}


def _counted_guesses(game: Game) -> int:
    return min(len(game.guesses), game.kind.rows or _MOST_COUNTED)


def bar_of(game: Game) -> int:
    """Where a finished game counts in `Totals.bars`."""
    scores = _scores(game.kind)
    return _counted_guesses(game) - scores[0] if game.is_won else len(scores)


def _scores(kind: Kind) -> range:
    return range(kind.boards, (kind.rows or _MOST_COUNTED) + 1)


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
    def __init__(self, tallies: Iterable[Tally], today: str, kind: Kind) -> None:
        """The tallies are of that kind of game, oldest first."""
        self._kind = kind
        whole = _joined(tallies)
        self.played = len(whole["scores"])
        # Wins in one guess, in two, ...
        self.distribution = [
            whole["scores"].count(f"{n:x}") for n in range(1, _scores(kind)[-1] + 1)
        ]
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

    def fields(self) -> dict[str, object]:
        names = ("played", "distribution", "won", "current_streak", "longest_streak")
        return {name: getattr(self, name) for name in names}

    def figures(self) -> list[tuple[str, str]]:
        return [
            ("Played", str(self.played)),
            ("Win rate", f"{self.win_percent}%"),
            ("Current streak", str(self.current_streak)),
            ("Longest streak", str(self.longest_streak)),
        ]

    def bars(self) -> list[tuple[str, int]]:
        bars = [(str(score), self.distribution[score - 1]) for score in _scores(self._kind)]
        if self._kind is ADVERSARY:
            bars[-1] = (f"{_MOST_COUNTED}+", bars[-1][1])
        bars.append(("X", self.played - self.won))
        return bars


class Statistics(Totals):
    """The totals of games that are all at hand."""

    def __init__(self, games: Games, kind: Kind, today: str) -> None:
        super().__init__([tally(games, kind)], today, kind)
