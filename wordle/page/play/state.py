"""What Play is showing, and how it follows its link, the storage and the day."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game import challenge, collection, days
from wordle.game.kinds import CHALLENGE, DAILY, TIMES
from wordle.game.state import Game, id_of
from wordle.list_names import OWN
from wordle.page import game_words
from wordle.page.core import effects, notices, router, stored
from wordle.page.core.values import Value, replace
from wordle.page.phrases import date
from wordle.page.play import route
from wordle.page.stores import games, own_list, settings
from wordle.rules import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.kinds import Kind
    from wordle.game.statistics import Totals
    from wordle.game.words import Words
    from wordle.page.core.addresses import Params

_NO_OWN_LIST = "This browser has no list of your own: add one in Solve, under Word list."
_drafts = stored.Shelf("typed-1:", lambda name: stored.text_entry(name, stored.TAB))


class Playing(Value):
    # The link. The key is "" for today's puzzle, whichever day that is, and for an unlimited game.
    kind: Kind = DAILY
    key: str = ""
    length: int = LENGTH
    own_text: str = ""  # the player's own list, if the game is played on it

    words: Words | None = None  # until they have been fetched
    game: Game | None = None  # while a new one waits for the words, or for the Times' answer
    typed: str = ""
    is_entered: bool = False  # the typed row is played as soon as the game can take it
    wants_hint: bool = False  # the coach has been asked, and has yet to answer
    asks_to_keep: bool = False  # the browser is being asked not to clear the games

    today: str = ""
    has_day_changed: bool = False  # since the link was followed
    declined_day: str = ""
    outside_changes: int = 0  # as core/stored.py had counted them

    # These are read from the storage whenever it or the game changes.
    offered_day: str = ""
    totals: Totals | None = None  # once the game is over, if its kind has statistics
    is_today_done: bool = False

    @property
    def shown(self) -> Game:
        """The game, or an empty one of its shape."""
        if self.game:
            return self.game
        empty = Game(self.kind, _key_of(self), " ".join(["?" * self.length] * self.kind.boards))
        return empty.changed(alphabet=empty.challenge.alphabet) if empty.challenge else empty


def follow(state: Playing | None, params: Params) -> Playing:
    before = state or Playing()
    try:
        return _opened(before, *route.kind_and_key(params, own_list.current().spelling.length))
    except InputError as error:
        return fall_back(before, error.message)


def link(state: Playing) -> Params:
    return route.params_of(state.kind, state.key)


def refresh(state: Playing) -> Playing:
    """Take in a new day, a new mode, an import, another own list or another tab's moves."""
    if state.own_text and state.own_text != own_list.current().text:
        return follow(state, link(state))
    is_back = state.outside_changes != stored.outside_changes
    state = replace(state, outside_changes=stored.outside_changes)
    return caught_up(following_day(state, leaves_finished=is_back))


def save(state: Playing) -> None:
    if state.game or _key_of(state):
        _drafts[state.shown.id].put(state.typed)


def take_words(state: Playing, words: Words) -> Playing:
    state = replace(state, words=words)
    try:
        return caught_up(state)
    except InputError as error:  # only the words can tell that a challenge holds none of them
        return fall_back(state, error.message)


def take_own_words(state: Playing, avoided: str) -> Playing:
    try:
        return take_words(state, game_words.own(state.own_text, avoided))
    except InputError as error:
        return fall_back(state, error.message)


def fall_back(state: Playing, reason: str) -> Playing:
    """Turn to today's puzzle, since the link's game cannot be played."""
    notices.banner(notices.LINK, reason + " Here is today's puzzle from Wordpath.")
    router.amend()
    return _opened(state, DAILY, "")


def following_day(state: Playing, leaves_finished: bool = False) -> Playing:
    """Move on to a new day's puzzle, unless that would take a game from under the player."""
    today, game = effects.today(), state.shown
    if today == state.today:
        return state
    if state.kind is DAILY and not state.key:
        if (game.is_over and leaves_finished) or not (game.is_begun or state.typed):
            effects.toast(f"Here is the puzzle for {date(today)}.")
            return _opened(state, DAILY, "")
        if state.game:
            games.add([game])  # a row that is only typed has begun it on its day too
        state = replace(state, key=game.key)
        router.amend()
    return caught_up(replace(state, today=today, has_day_changed=True))


def caught_up(state: Playing) -> Playing:
    """The state with its game as it is stored now, or with a new game if it needs one."""
    return with_game(state, _game_for(state))


def with_game(state: Playing, game: Game | None) -> Playing:
    shown, typed = state.game, state.typed
    if game:
        game = game.with_mode(settings.text("mode"))
        if not shown or shown.id != game.id:  # letters typed ahead of a game go into it
            typed = ("" if shown else typed) or _drafts[game.id].get()
            typed = "".join(letter for letter in typed if letter in game.alphabet)[: game.length]
    is_over, is_same = bool(game and game.is_over), game == shown
    has_totals = is_over and (state.kind is DAILY or state.kind.is_unlimited)
    is_today_done = bool(games.finished_daily(state.today))
    return replace(
        state,
        game=game,
        typed="" if is_over else typed,
        wants_hint=state.wants_hint and is_same,
        offered_day=_day_to_offer(state, game, is_today_done),
        totals=games.totals(state.kind, state.today) if has_totals else None,
        is_today_done=is_today_done,
    )


def next_unlimited(state: Playing, words: Words) -> Game:
    """The game that waits, as one from another tab or an import may, or else a new one."""
    game = _unlimited_to_show(state)
    if game and not game.is_over:
        return game
    kind = state.kind
    played = games.answers(collection.sharing_words(kind))
    game = collection.new_unlimited(
        games.latest(kind), words, effects.utc_now(), effects.chance, played, kind
    )
    games.add([game])  # at once, so that a reload or another tab gets the same word
    return game


def _opened(before: Playing, kind: Kind, key: str) -> Playing:
    """The state for a link's game. An InputError says why it cannot be played."""
    today, own_text = effects.today(), own_list.current().text if kind.list_name == OWN else ""
    if kind.list_name == OWN and not own_text:
        raise InputError(_NO_OWN_LIST)
    if kind.is_dated and key and not games.get(kind, key):
        _check_day(kind, key, today)
    state = Playing(
        kind=kind,
        key=key,
        length=len(challenge.read(key).word) if kind is CHALLENGE else kind.length,
        own_text=own_text,
        asks_to_keep=before.asks_to_keep,
        today=today,
        declined_day=before.declined_day,
        outside_changes=stored.outside_changes,
    )
    words = before.words if _source_of(before) == _source_of(state) else None
    draft = _drafts[id_of(kind, _key_of(state))].get()[: state.length]
    return caught_up(replace(state, words=words, typed=draft))


def _check_day(kind: Kind, day: str, today: str) -> None:
    if kind is TIMES:
        from wordle.game.times import check_ended  # kept out of the start-up

        check_ended(day, today)
    else:
        days.checked_day(day, today)


def _source_of(state: Playing) -> object:
    """What a game's words depend on."""
    return state.own_text or game_words.for_game(state.kind, state.length)


def _key_of(state: Playing) -> str:
    return state.key or (state.today if state.kind is DAILY else "")


def _game_for(state: Playing) -> Game | None:
    kind, game, words = state.kind, state.game, state.words
    if kind.is_unlimited:
        game = game and (games.get(kind, game.key) or game)
        if game and (game.is_begun or game.is_over or state.typed):
            return game
        if state.own_text and not words:  # which tell whether a stored game is of this list
            return None
        return _unlimited_to_show(state) or (next_unlimited(state, words) if words else None)
    game = games.get(kind, _key_of(state)) or game
    if game or not words or kind is TIMES:
        return game
    if kind is DAILY:
        return collection.daily_game({}, words, _key_of(state), state.today)
    game = collection.challenge_game({}, words, state.key)
    games.add([game])  # at once, so that it can be found again without its link
    return game


def _unlimited_to_show(state: Playing) -> Game | None:
    kind, words = state.kind, state.words
    recent = collection.merged(games.latest(kind), games.unfinished(kind))
    playable = {name: game for name, game in recent.items() if not words or words.can_play(game)}
    return collection.unlimited_to_show(playable, kind)


def _day_to_offer(state: Playing, game: Game | None, is_today_done: bool) -> str:
    """Today, beside a game left from an earlier day; or yesterday, if it is unfinished."""
    yesterday = days.day_before(state.today)
    is_left_over = state.has_day_changed
    if game and game.kind is DAILY:
        if game.key == state.today:
            left = games.get(DAILY, yesterday)
            return yesterday if left and left.guesses and not left.is_over else ""
        is_left_over = is_left_over or game.key == yesterday or not game.late
    return state.today if is_left_over and not is_today_done else ""
