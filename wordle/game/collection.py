"""A player's games, by id. Statistics are derived from these, so none can count twice."""

from __future__ import annotations

from wordle.game import challenge
from wordle.game.days import checked_day
from wordle.game.state import CHALLENGE, DAILY, UNLIMITED, Game, id_of
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable

    from wordle.game.words import Words

    Games = dict[str, Game]


def merged(kept: Games, incoming: Iterable[Game]) -> Games:
    """Both sets of games. Of two copies the one further along stays, and a result is final."""
    games = dict(kept)
    for game in incoming:
        known = games.get(game.id)
        games[game.id] = game if known is None else _further(known, game)
    return games


def _further(known: Game, other: Game) -> Game:
    if known is other or known.is_over:
        return known
    ahead = other if other.is_over or len(other.guesses) > len(known.guesses) else known
    hints = tuple(max(known.hints[row], other.hints[row]) for row in range(len(known.hints)))
    return ahead.changed(hints=hints)


def import_summary(before: Games, after: Games) -> str:
    count = sum(1 for name, game in after.items() if before.get(name) != game)
    if not count:
        return "Imported. Every game in the file was already here."
    return f"Imported {counted(count, 'game')}."


def of_kind(games: Games, kind: str) -> list[Game]:
    """Oldest first."""
    return [games[name] for name in sorted(games) if games[name].kind == kind]


def daily_game(games: Games, words: Words, day: str, today: str) -> Game:
    """That day's game, resumed or new."""
    known = games.get(id_of(DAILY, day))
    if known:  # even if it lies ahead, as it can after a flight to the west
        return known
    return Game(DAILY, day, words.daily(checked_day(day, today)), late=day != today)


def challenge_game(games: Games, words: Words, code: str) -> Game:
    word = challenge.word_of(code)
    game = Game(CHALLENGE, challenge.code_of(word), words.checked_answer(word))
    return games.get(game.id, game)


def latest_unlimited(games: Games) -> Game | None:
    earlier = [game.id for game in games.values() if game.kind == UNLIMITED]
    return games[max(earlier)] if earlier else None


def new_unlimited(games: Games, words: Words, utc_now: str, chance: float) -> Game:
    """A game that sorts after every earlier one, even if the clock has been set back.

    `utc_now` is an ISO time to the millisecond, and `chance` a random number in [0, 1).
    """
    moment = int("".join(digit for digit in utc_now[:23] if digit.isdigit()))
    latest = latest_unlimited(games)
    start = max(moment, int(latest.key) + 1 if latest else 0)
    played = {game.answer for game in games.values()}
    return Game(UNLIMITED, str(start), words.unplayed(chance, played))
