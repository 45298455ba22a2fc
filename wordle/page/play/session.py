"""What Play is showing: a game, and the row that is being typed. No DOM in here."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import collection, days, times
from wordle.game.state import DAILY, NORMAL, TIMES, Game, id_of, is_unlimited, own_kind
from wordle.list_names import OWN
from wordle.page.play import route
from wordle.rules import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Protocol

    from wordle.game.words import Words
    from wordle.page.core.addresses import Params
    from wordle.page.play.store import GameStore
    from wordle.page.stored_save import Storage

    class Clock(Protocol):
        """clock.py, or a test's stand-in for it."""

        def today(self) -> str: ...
        def utc_now(self) -> str: ...
        def chance(self) -> float: ...


_DRAFT = "typed-1:"


class Session:
    """`game` is None while a new game waits for `words`, or for the answer of `awaited_day`.

    `blank` then has its kind and shape. `words` are those of the link, and are set before `open`.
    A refused move is an InputError.
    """

    def __init__(self, store: GameStore, storage: Storage, clock: Clock) -> None:
        self._store, self._storage, self._clock = store, storage, clock
        self.words: Words | None = None
        self.mode = NORMAL  # for a game with no guess yet
        self.today = clock.today()
        self.params: Params = {}
        self.game: Game | None = None
        self.blank = Game(DAILY, self.today, "?" * LENGTH)
        self.typed = ""
        self._id = ""

    def open(self, params: Params) -> None:
        """Turn to the game of a link. A bad link changes nothing."""
        today = self._clock.today()
        kind, key = route.kind_and_key(params, today)
        if kind == TIMES:
            key = times.named_day(key)
        if kind == OWN and self.words:
            kind = own_kind(self.words.length)
        blank = Game(kind, key, "?" * route.length_of(kind, key))
        game = self._game_of(kind, key, today)
        typed_ahead = "" if self.game or params != self.params else self.typed
        if typed_ahead:
            self._type("")
        self.today, self.params, self.game, self.blank = today, params, game, blank
        shown, self._id = self._id, game.id if game else id_of(kind, key)
        if typed_ahead or self._id != shown:
            draft = typed_ahead or self._storage.read_draft(_DRAFT + self._id)
            shape = game or blank
            self._type("".join(c for c in draft if c in shape.alphabet)[: shape.length])
        self._update_game()

    @property
    def awaited_day(self) -> str:
        """The day of a new Times puzzle, whose answer only the engine can give; or ""."""
        kind, _, key = self._id.partition(":")
        return key if kind == TIMES and not self.game else ""

    def take_answer(self, answer: str) -> None:
        """It is stored with the first move. Until then a corrected history can still change it."""
        self.game = Game(TIMES, self.awaited_day, answer)
        self._update_game()

    def refresh(self) -> None:
        """Take in a new mode, an import, or another tab's moves."""
        self._update_game()
        game = self.game
        if game and is_unlimited(game.kind) and not (game.is_begun or game.is_over or self.typed):
            self.open(self.params)

    def letter(self, letter: str) -> None:
        if self._has_room() and not (self.game and self.game.is_over):
            self._type(self.typed + letter)

    def backspace(self) -> None:
        self._type(self.typed[:-1])

    def check_row(self) -> None:
        if self._has_room():
            raise InputError("Not enough letters.")

    def guess(self, shown: Game, words: Words) -> Game:
        """Play the typed row in the game as the player saw it."""
        self.check_row()
        game = self._stored(shown)
        if game.guesses != shown.guesses or game.is_over:
            self._update_game()
            raise InputError("This game went on in another tab.")
        game = words.played(game, self.typed)
        self._type("")
        self.keep(game)
        return game

    def give_up(self, asked_about: Game) -> Game:
        game = self._stored(asked_about)
        if not game.is_over:
            game = game.given_up()
        self.keep(game)
        return game

    def keep(self, game: Game) -> None:
        self._store.add([game])
        self._update_game()

    def next_unlimited(self, words: Words) -> None:
        """Go on from a finished game of Unlimited, or of a variant, to the next of its kind."""
        game = self._unlimited_to_show(self.blank.kind)
        if not game or game.is_over:  # else another tab has drawn one, or an import brought one
            self._new_unlimited(self.blank.kind, words)
        self.open(self.params)

    def follow_day(self, leave_finished: bool = False) -> bool:
        """Move on to a new day's puzzle, unless that would take a game from under the player.

        Returns whether the board has changed. If not, `params` may have, to hold on to the game.
        """
        today, game = self._clock.today(), self.game
        is_new_day, self.today = today != self.today, today
        if not is_new_day or not game or game.kind != DAILY or "day" in self.params:
            return False
        if (game.is_over and leave_finished) or not (game.is_begun or self.typed):
            self.open(self.params)
            return True
        self.params = {"day": game.key}
        self.keep(game)  # a row that is only typed has begun it on its day too
        return False

    def day_to_offer(self) -> str:
        """Today, beside a game left from an earlier day; or yesterday, if it is unfinished."""
        game, yesterday = self.game, days.day_before(self.today)
        if not game or game.kind != DAILY:
            return ""
        if game.key == self.today:
            left = self._store.get(id_of(DAILY, yesterday))
            return yesterday if left and left.guesses and not left.is_over else ""
        todays = self._store.get(id_of(DAILY, self.today))
        is_left_over = game.key == yesterday or not game.late
        return self.today if is_left_over and not (todays and todays.is_over) else ""

    def _has_room(self) -> bool:
        return len(self.typed) < (self.game or self.blank).length

    def _type(self, typed: str) -> None:
        self.typed = typed
        self._storage.write_draft(_DRAFT + self._id, typed)

    def _stored(self, game: Game) -> Game:
        return (self._store.get(game.id) or game).with_mode(self.mode)

    def _update_game(self) -> None:
        if self.game:
            self.game = self._stored(self.game)
            if self.game.is_over:
                self._type("")

    def _game_of(self, kind: str, key: str, today: str) -> Game | None:
        words = self.words
        if kind == OWN:  # its words will tell their length
            return None
        if is_unlimited(kind):
            game = self._unlimited_to_show(kind)
            return game if game or not words else self._new_unlimited(kind, words)
        game = self._store.get(id_of(kind, key))
        if kind == TIMES and not game:
            times.check_ended(key, today)
            return None
        if game or not words:
            return game
        if kind == DAILY:
            return collection.daily_game({}, words, key, today)
        game = collection.challenge_game({}, words, key)
        self._store.add([game])  # at once, so that it can be found again without its link
        return game

    def _unlimited_to_show(self, kind: str) -> Game | None:
        games, words = self._store.latest(kind), self.words
        recent = collection.merged(games, self._store.unfinished(kind))
        playable = {name: g for name, g in recent.items() if not words or words.can_play(g)}
        return collection.unlimited_to_show(playable, kind)

    def _new_unlimited(self, kind: str, words: Words) -> Game:
        store, clock = self._store, self._clock
        played = store.answers(collection.sharing_words(kind))
        game = collection.new_unlimited(
            store.latest(kind), words, clock.utc_now(), clock.chance, played, kind
        )
        store.add([game])  # at once, so that a reload or another tab gets the same word
        return game
