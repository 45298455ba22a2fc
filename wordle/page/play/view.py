"""The Play view: chooses the game, takes the keys, and follows the day and other tabs."""

from __future__ import annotations

import js

from wordle.errors import InputError
from wordle.game import collection, days
from wordle.game.state import CHALLENGE, DAILY, id_of
from wordle.page import dom, links, notices, router, settings
from wordle.page.dialog import open_dialog
from wordle.page.dom import el
from wordle.page.play import clock, games, route, word_lists
from wordle.page.play.archive import open_archive
from wordle.page.play.challenge import open_challenge
from wordle.page.play.coach import Coach
from wordle.page.play.help import open_help
from wordle.page.play.screen import Screen
from wordle.page.play.statistics import open_statistics
from wordle.page.text import date
from wordle.page.view import View
from wordle.rules import LENGTH

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.game.state import Game
    from wordle.game.words import Words
    from wordle.page.dom import Element
    from wordle.page.links import Params


class Play(View):
    takes_keys = True

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._screen = Screen(root, lambda: word_lists.when_loaded(self._new_word))
        self._coach = Coach(root, self._keep)
        self._params: Params = {}
        self._today = clock.today()
        self._game: Game | None = None
        self._typed = ""
        self._early_keys: list[Callable[[], object]] = []  # from an Enter before the words came
        self._is_showing = False
        dom.on_click(dom.part(root, "help"), open_help)
        dom.on_click(dom.part(root, "challenge"), open_challenge)
        dom.on_click(dom.part(root, "statistics"), lambda: open_statistics(self._game))
        dom.on_click(dom.part(root, "archive"), self._open_archive)
        dom.on_click(dom.part(root, "give-up"), self._ask_to_give_up)
        games.watch(self._redraw)
        settings.watch(self._redraw)
        clock.watch(self._on_return, self._follow_day)
        word_lists.when_loaded(self._on_words)

    def show(self, params: Params) -> None:
        self._is_showing, self._today = True, clock.today()
        self._open(params)
        if not settings.flag("help_seen"):
            settings.put("help_seen", True)
            open_help()

    def hide(self) -> None:
        self._is_showing = False
        self._early_keys = []
        self._coach.show(None)
        games.on_board = None
        notices.clear_banner("day")

    def letter(self, letter: str) -> None:
        if self._early_keys:
            self._early_keys.append(lambda: self.letter(letter))
            return
        if not self._typed:
            self._follow_day()
        self._type(self._typed + letter)

    def backspace(self) -> None:
        if self._early_keys:
            self._early_keys.append(self.backspace)
        else:
            self._type(self._typed[:-1])

    def enter(self) -> None:
        if not word_lists.words:
            self._early_keys.append(self.enter)
            word_lists.fetch()
        elif self._game and not self._game.is_over:
            try:
                self._guess(self._game, word_lists.words)
            except InputError as error:
                self._screen.refuse(error.message)

    def _type(self, typed: str) -> None:
        if len(typed) <= LENGTH and not (self._game and self._game.is_over):
            self._typed = typed
            self._screen.show_typed(typed)

    def _guess(self, game: Game, words: Words) -> None:
        if len(self._typed) < LENGTH:
            raise InputError("Not enough letters.")
        stored = games.current().get(game.id, game)
        if stored.guesses != game.guesses or stored.is_over:
            self._redraw()
            notices.toast("This game went on in another tab.")
            return
        game = game.with_guess(words.checked_guess(self._typed))
        self._follow_day()
        self._typed = ""
        self._screen.reveal(game)
        self._keep(game)

    def _keep(self, game: Game) -> None:
        games.add([game])  # which redraws

    def _on_words(self, _: Words) -> None:
        self.root.setAttribute("data-words", "ready")
        if self._is_showing:
            self._open(self._params)
        keys, self._early_keys = self._early_keys, []
        for key in keys:
            key()

    def _open(self, params: Params) -> None:
        try:
            game = self._game_of(params)
        except InputError as error:
            notices.banner("link", error.message + " Here is today's puzzle.")
            router.save({}, replace=True)
            params, game = {}, self._game_of({})
        if self._game and not (game and game.id == self._game.id):
            self._typed = ""
        self._params, self._game = params, game
        self._redraw()
        self._point_to_other_day()

    def _game_of(self, params: Params) -> Game | None:
        """None for a new game, until the words have come."""
        kind, key = route.kind_and_key(params, self._today)
        known, words = games.current(), word_lists.words
        game = route.stored_game(known, kind, key)
        if game or not words:
            return game
        if kind == DAILY:
            return collection.daily_game(known, words, key, self._today)
        if kind == CHALLENGE:
            return collection.challenge_game(known, words, key)
        return self._random_game(words)

    def _random_game(self, words: Words) -> Game:
        game = collection.new_unlimited(games.current(), words, clock.utc_now(), js.Math.random())
        games.add([game])  # at once, so that a reload or another tab gets the same word
        return game

    def _new_word(self, words: Words) -> None:
        latest = collection.latest_unlimited(games.current())
        if not latest or latest.is_over:  # another tab may have drawn one already
            self._random_game(words)
        self._open(self._params)
        notices.announce("A new word is ready.")

    def _redraw(self) -> None:
        if not self._is_showing:
            return
        game = self._game
        if game:
            game = games.current().get(game.id, game).with_mode(settings.text("mode"))
            if game.is_over:
                self._typed = ""
        self._game = games.on_board = game
        self._screen.show(game, self._typed)
        self._coach.show(game)

    def _on_return(self) -> None:
        self._follow_day(leave_finished=True)

    def _follow_day(self, leave_finished: bool = False) -> None:
        """Move on to a new day's puzzle, unless that would take a game from under the player."""
        today, game = clock.today(), self._game
        if today == self._today or not self._is_showing:
            return
        self._today = today
        if not game or (game.kind == DAILY and "day" not in self._params):
            is_begun = game and (game.guesses or self._typed)
            if not game or not is_begun or (game.is_over and leave_finished):
                self._open(self._params)
                notices.toast(f"Here is the puzzle for {date(today)}.")
                return
            self._params = {"day": game.key}
            router.save(self._params, replace=True)
        self._redraw()
        self._offer_day("A new day's puzzle is ready.", "Play it", route.TODAY_LINK)

    def _point_to_other_day(self) -> None:
        notices.clear_banner("day")
        yesterday = days.day_before(self._today)
        left = games.current().get(id_of(DAILY, yesterday))
        if not self._params and left and left.guesses and not left.is_over:
            link = links.link_to("play", {"day": yesterday})
            self._offer_day("Yesterday's game is unfinished.", "Finish it", link)

    def _offer_day(self, text: str, label: str, link: str) -> None:
        notices.banner("day", text, el("a", label, cls="button small", href=link), "good")

    def _open_archive(self) -> None:
        open_archive(self._game.key if self._game else self._today)

    def _ask_to_give_up(self) -> None:
        def give_up() -> None:
            dialog.close()
            if self._game and not self._game.is_over:
                game = self._game.given_up()
                self._keep(game)
                notices.announce(game.verdict())
                dom.part(self.root, "ending").focus()

        buttons = [
            dom.button("Show the word", give_up, "button primary"),
            dom.button("Keep playing", lambda: dialog.close()),
        ]
        text = el("p", "You will see the word, and the game counts as lost.")
        dialog = open_dialog("Give up?", text, el("div", buttons, cls="cluster"))


def create(root: Element) -> View:
    return Play(root)
