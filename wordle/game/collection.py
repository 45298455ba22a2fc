"""A player's games, by id. Statistics are derived from these, so none can count twice."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import challenge
from wordle.game.days import checked_day
from wordle.game.kinds import CHALLENGE, CLASSIC_KINDS, DAILY, UNLIMITED
from wordle.game.state import Game, id_of
from wordle.text import counted

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable

    from wordle.game.kinds import Kind
    from wordle.game.words import Words

    Games = dict[str, Game]

_RULE = (
    "A finished game counts first, then one played on its day, then the one with the worse score,"
    " since a second try knows the word. Export here and import there, and both will agree."
)


def merged(kept: Games, incoming: Iterable[Game]) -> Games:
    """Both sets of games. Two devices that merge each other's games end equal."""
    games = dict(kept)
    for game in incoming:
        known = games.get(game.id)
        games[game.id] = game if known is None else max(known, game, key=_precedence)
    return games


def portable(games: Games) -> Games:
    """The games without any Unlimited word that was only drawn, which each device draws anew."""
    return {
        name: game
        for name, game in games.items()
        if game.is_begun or game.is_over or not game.kind.is_unlimited
    }


def _precedence(game: Game) -> tuple[tuple[int, ...], tuple[object, ...]]:
    """_RULE, and then every other field, so that the order of merging decides nothing."""
    is_over, on_time = game.is_over, not game.late
    rule = (is_over, is_over and on_time, is_over and not game.is_won, len(game.guesses), on_time)
    return rule, (game.guesses, game.answer, game.hints, game.mode, game.gave_up, game.alphabet)


def _went_apart(one: Game, other: Game) -> bool:
    """Whether neither copy is an earlier moment of the other."""
    if one.is_over and other.is_over:
        return one.guesses != other.guesses or one.is_won != other.is_won
    earlier, later = sorted((one, other), key=_precedence)
    return later.guesses[: len(earlier.guesses)] != earlier.guesses


def import_summary(before: Games, after: Games, incoming: Games | None = None) -> str:
    """What an import did. `incoming` is the file's games."""
    count = sum(1 for name, game in after.items() if before.get(name) != game)
    imported = f"Imported {counted(count, 'game')}."
    both = [(before[name], game) for name, game in (incoming or {}).items() if name in before]
    apart = [own for own, other in both if _went_apart(own, other)]
    if not apart:
        return imported if count else "Imported. Every game in the file was already here."
    kept = sum(1 for own in apart if after[own.id].guesses == own.guesses)
    clash = f"{counted(len(apart), 'game')} went differently in the file"
    outcome = f"kept {kept:,} from here and {len(apart) - kept:,} from the file"
    return f"{imported} {clash}: {outcome}. {_RULE}"


def of_kind(games: Games, kind: Kind) -> list[Game]:
    """Oldest first."""
    return [games[name] for name in sorted(games) if games[name].kind is kind]


def daily_game(games: Games, words: Words, day: str, today: str) -> Game:
    """That day's game, resumed or new."""
    known = games.get(id_of(DAILY, day))
    if known:  # even if it lies ahead, as it can after a flight to the west
        return known
    return Game(DAILY, day, words.daily(checked_day(day, today)), late=day != today)


def challenge_game(games: Games, words: Words, code: str) -> Game:
    given = challenge.read(code)
    # A game that was begun goes on, even if its word would no longer be set.
    known = games.get(id_of(CHALLENGE, given.code))
    return known or Game(
        CHALLENGE, given.code, words.checked_answer(given), alphabet=given.alphabet
    )


def latest_unlimited(games: Games, kind: Kind = UNLIMITED) -> Game | None:
    earlier = [game.id for game in games.values() if game.kind is kind]
    return games[max(earlier)] if earlier else None


def unlimited_to_show(games: Games, kind: Kind = UNLIMITED) -> Game | None:
    """The latest that is begun and unfinished, as an import can bring one, or else the latest."""
    begun = {name: game for name, game in games.items() if game.is_begun and not game.is_over}
    return latest_unlimited(begun, kind) or latest_unlimited(games, kind)


def new_unlimited(
    games: Games,
    words: Words,
    utc_now: str,
    chance: Callable[[], float],
    other_answers: Iterable[str] = (),
    kind: Kind = UNLIMITED,
) -> Game:
    """A game that sorts after every earlier one, even if the clock has been set back.

    `utc_now` is an ISO time to the millisecond, and `chance` gives random numbers in [0, 1).
    `other_answers` are those of the games that are not among `games`.
    """
    moment = int("".join(digit for digit in utc_now[:23] if digit.isdigit()))
    latest = latest_unlimited(games, kind)
    start = max(moment, int(latest.key) + 1 if latest else 0)
    boards = kind.boards
    if words.puzzle_count < boards:
        raise InputError(f"{boards} boards need a list of at least {boards} answers.")
    played = set(other_answers)
    played.update(game.answer for game in games.values() if game.kind in sharing_words(kind))
    answers: list[str] = []
    for _ in range(boards):  # several boards would soon use up the list, so their words may return
        answers.append(words.unplayed(chance(), answers if boards > 1 else played))
    return Game(kind, str(start), " ".join(answers), alphabet=words.alphabet)


def sharing_words(kind: Kind) -> tuple[Kind, ...]:
    """The kinds whose words a new game of this kind avoids."""
    return CLASSIC_KINDS if kind is UNLIMITED else (kind,)
