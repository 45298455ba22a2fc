"""What the player's keys and taps do to the game, and what arrives for it."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.kinds import TIMES
from wordle.game.state import Game
from wordle.list_names import english_list
from wordle.page.core import dialogs, effects, engine, notices, stored
from wordle.page.core.values import replace
from wordle.page.parts.tiles import spoken_boards
from wordle.page.play import state as states
from wordle.page.stores import games, settings
from wordle.rules import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.game.words import Words
    from wordle.page.play.state import Playing
    from wordle.reports.history.answers import Puzzle

_NOT_LOADED = "The words have not loaded yet."
_WAITING = _NOT_LOADED + " This row is played once they have."
_WORTH_KEEPING = 3  # games. Firefox puts the request to the player, so a newcomer is spared it
_REMINDER = "This browser may clear your games. Export a copy in Settings."
_reminded = stored.Stored("reminded-1", "", str, str, is_cache=True)


def press(state: Playing, key: str) -> Playing:
    """The key is a letter, "enter", "backspace" or "escape"."""
    state = states.following_day(state)
    if key == "escape" or (state.game and state.game.is_over):
        return state
    if key == "enter":
        return _enter(state)
    if key == "backspace":
        return replace(state, typed=state.typed[:-1], is_entered=False)
    if state.is_entered:
        return _refuse(state, _WAITING)
    _show_open_row(state)
    return replace(state, typed=(state.typed + key)[: state.length])


def take_words(state: Playing, words: Words) -> Playing:
    if state.length != LENGTH:
        engine.lists_used.add(english_list(state.length))
    return _play_entered(states.take_words(state, words))


def take_own_words(state: Playing, avoided: str) -> Playing:
    return _play_entered(states.take_own_words(state, avoided))


def take_puzzle(state: Playing, puzzle: Puzzle) -> Playing:
    """The answer is stored with the first move. Until then a corrected history can change it."""
    return _play_entered(states.with_game(state, Game(TIMES, puzzle["day"], puzzle["answer"])))


def lack_puzzle(state: Playing, failure: Failure) -> Playing:
    """A failure that a retry can mend stays on the screen."""
    if failure.get("field") != "day":
        return state
    from wordle.page.play.archive import not_offered  # kept out of the start-up

    return states.fall_back(state, not_offered(state.key) + " Add past answers under Archive.")


def keep(state: Playing, game: Game) -> Playing:
    games.add([game])
    return states.caught_up(state)


def give_up(state: Playing, asked_about: Game) -> Playing:
    dialogs.close_all()
    game = games.as_stored(asked_about)
    game = game if game.is_over else game.with_mode(asked_about.mode).given_up()
    effects.announce(game.verdict())
    effects.focus(".play-ending")
    return keep(state, game)


def next_game(state: Playing) -> Playing:
    if not state.words:
        raise InputError(_NOT_LOADED)
    game = states.next_unlimited(state, state.words)
    if game.is_begun:
        effects.toast("First, here is a game that you had not finished.")
    else:
        effects.announce("A new word is ready.")
    return states.with_game(state, game)


def choose_setting(state: Playing, name: str, value: str | bool) -> Playing:
    settings.put(name, value)
    return state


def decline_day(state: Playing) -> Playing:
    return replace(state, declined_day=state.offered_day)


def remind_to_export(state: Playing, is_kept: bool) -> Playing:
    if not is_kept:
        notices.banner("keeping", _REMINDER, "good")
    return replace(state, asks_to_keep=False)


def _enter(state: Playing) -> Playing:
    shown = state.game
    if len(state.typed) < state.length:
        return _refuse(state, "Not enough letters.")
    if not (shown and state.words):
        effects.toast(_WAITING)
        return replace(state, is_entered=True)
    game = games.as_stored(shown)
    if game.guesses != shown.guesses or game.is_over:
        return _refuse(states.caught_up(state), "This game went on in another tab.")
    try:
        game = state.words.played(game.with_mode(shown.mode), state.typed)
    except InputError as error:
        return _refuse(state, error.message)
    state = keep(replace(state, typed=""), game)
    _reveal(game)
    _show_open_row(state)
    if state.totals and state.totals.played >= _WORTH_KEEPING and not _reminded.get():
        _reminded.put("yes")
        return replace(state, asks_to_keep=True)
    return state


def _play_entered(state: Playing) -> Playing:
    if not (state.is_entered and state.game and state.words):
        return state
    return press(replace(state, is_entered=False), "enter")


def _refuse(state: Playing, reason: str) -> Playing:
    effects.animate(_row(len(state.shown.guesses)), "shake")
    effects.toast(reason)
    return state


def _reveal(game: Game) -> None:
    """Flip the last row. Meanwhile the style sheet holds back the keys' colours and the ending."""
    count = len(game.guesses)
    effects.animate(".play-area", "celebrate" if game.is_won else "reveal")
    effects.animate(_row(count - 1), "win" if game.is_won else "flip")
    patterns = [rows[-1][1] if len(rows) == count else "" for rows in game.boards]
    effects.announce(spoken_boards(game.guesses[-1], patterns, game.alphabet))
    if game.is_over:
        effects.announce(game.verdict())


def _show_open_row(state: Playing) -> None:
    """Without a limit of rows, the board can outgrow the screen."""
    if not state.kind.rows:
        effects.scroll_to(_row(len(state.shown.guesses)))


def _row(index: int) -> str:
    return f'.play [data-row="{index}"]'
