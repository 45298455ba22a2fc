"""The Play view: hands keys and taps to the session, and tells the player what came of them."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.state import has_help
from wordle.list_names import OWN
from wordle.page import (
    clock,
    dom,
    engine,
    keeping,
    links,
    notices,
    own_list,
    questions,
    router,
    settings,
    storage,
)
from wordle.page.dom import el
from wordle.page.play import dialogs, games, route, word_lists
from wordle.page.play.help import open_help
from wordle.page.play.screen import Screen
from wordle.page.play.session import Session
from wordle.page.text import date
from wordle.page.view import View

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.errors import Failure
    from wordle.game.state import Game
    from wordle.game.words import Words
    from wordle.page.dom import Element
    from wordle.page.links import Params
    from wordle.page.play.coach import Coach

_WAITING = "The words have not loaded yet. This row is played once they have."
_PUZZLE = "times-puzzle"  # the engine's channel


class Play(View):
    takes_keys = True

    def __init__(self, root: Element) -> None:
        super().__init__(root)
        self._session = session = Session(games.store, storage, clock)
        self._screen = Screen(root, self._next_unlimited)
        self._coach: Coach | None = None
        self._is_showing = False
        self._words_name = route.CLASSIC
        self._is_row_waiting = False  # it was entered before the words had come
        dialogs.wire(root, session, self._draw)
        own_list.watch(self._follow_own_list)
        games.watch(self._refresh)
        settings.watch(self._refresh)
        clock.watch(lambda: self._follow_day(leave_finished=True), self._follow_day)

    def show(self, params: Params) -> None:
        self._is_showing, self._is_row_waiting = True, False
        self._open(params)
        if not settings.flag("help_seen"):
            settings.put("help_seen", True)
            open_help(self._session.blank)

    def hide(self) -> None:
        self._is_showing = self._is_row_waiting = False
        if self._coach:
            self._coach.show(None)
        engine.cancel(_PUZZLE)
        games.on_board = None
        notices.clear_banner("day")

    def letter(self, letter: str) -> None:
        if self._is_row_waiting:
            self._screen.refuse(_WAITING)
            return
        if not self._session.typed:
            self._follow_day()
        self._session.letter(letter)
        self._show_typed()

    def backspace(self) -> None:
        self._is_row_waiting = False
        self._session.backspace()
        self._show_typed()

    def enter(self) -> None:
        session = self._session
        if session.game and session.game.is_over:
            return
        try:
            session.check_row()
            if session.game and session.words:
                self._follow_day()
                self._guess(session.game, session.words)
            else:
                self._is_row_waiting = True
                notices.toast(_WAITING)
                word_lists.fetch()
        except InputError as error:
            self._draw()
            self._screen.refuse(error.message)

    def _guess(self, shown: Game, words: Words) -> None:
        game = self._session.guess(shown, words)
        self._screen.reveal(game)
        self._draw()
        if game.is_over:
            keeping.remind(lambda: games.store.totals(game.kind, self._session.today).played)

    def _keep(self, game: Game) -> None:
        self._session.keep(game)
        self._draw()

    def _take_words(self, params: Params) -> None:
        kind, key = route.kind_and_key(params, clock.today())
        name = self._words_name = route.words_name(kind, route.length_of(kind, key))
        self._session.words = word_lists.loaded(name)
        dom.set_attribute(self.root, "data-words", self._session.words and "ready")

    def _on_words(self) -> None:
        session = self._session
        if not self._is_showing or session.words:
            return
        if session.game or session.awaited_day:
            self._take_words(session.params)
        elif word_lists.has_come(self._words_name):
            self._open(session.params)
        if session.words:
            self._enter_waiting_row()

    def _follow_own_list(self) -> None:
        if self._is_showing and self._words_name == OWN:
            self._open(self._session.params)

    def _on_answer(self, answer: str) -> None:
        self._session.take_answer(answer)
        self._draw()
        self._enter_waiting_row()

    def _enter_waiting_row(self) -> None:
        if self._is_row_waiting:
            self._is_row_waiting = False
            self.enter()

    def _open(self, params: Params) -> None:
        self._session.mode = settings.text("mode")
        engine.cancel(_PUZZLE)
        try:
            self._take_words(params)
            self._session.open(params)
        except InputError as error:
            self._fall_back(error.message)
            return
        self._draw()
        self._offer(self._session.day_to_offer())
        if self._session.awaited_day:
            engine.ask(
                _PUZZLE,
                questions.history.puzzle(questions.whole_history(), day=self._session.awaited_day),
                lambda puzzle: self._on_answer(puzzle["answer"]),
                self._on_no_answer,
            )
        if not self._session.words:
            word_lists.when_fetched(self._words_name, self._on_words)

    def _on_no_answer(self, failure: Failure) -> None:
        from wordle.page.play.times_archive import lacking_text  # kept out of the start-up

        # The engine's advice is for the command too, and would fill half a phone's screen.
        advice = lacking_text(self._session.awaited_day) + " Add past answers under Archive."
        self._fall_back(advice if failure.get("field") == "day" else failure["message"])

    def _fall_back(self, reason: str) -> None:
        notices.banner("link", reason + " Here is today's puzzle from Wordpath.")
        router.save({}, replace=True)
        self._is_row_waiting = False
        self._open({})

    def _next_unlimited(self) -> None:
        words, params = self._session.words, self._session.params

        def again() -> None:
            if self._is_showing and self._session.params == params:  # unless the player has left
                self._next_unlimited()

        if not words:
            word_lists.when_fetched(self._words_name, again)
            return
        self._session.next_unlimited(words)
        self._draw()
        if self._session.game and self._session.game.is_begun:
            notices.toast("First, here is a game that you had not finished.")
        else:
            notices.announce("A new word is ready.")

    def _refresh(self) -> None:
        if self._is_showing:
            self._session.mode = settings.text("mode")
            self._session.refresh()
            self._draw()

    def _draw(self) -> None:
        session = self._session
        game = games.on_board = session.game
        if game:
            self._screen.show(game, session.typed)
        else:
            activity = engine.activity("Loading…") if session.awaited_day else "Loading…"
            self._screen.show_awaited(session.blank, session.typed, activity)
        if settings.flag("coach") and not self._coach:
            from wordle.page.play.coach import Coach  # kept out of the start-up

            self._coach = Coach(self.root, self._keep)
        if self._coach:
            self._coach.show(game, has_help(session.blank.kind))

    def _show_typed(self) -> None:
        game = self._session.game
        if not (game and game.is_over):
            self._screen.show_typed(self._session.typed)

    def _follow_day(self, leave_finished: bool = False) -> None:
        session = self._session
        if not self._is_showing or clock.today() == session.today:
            return
        if session.follow_day(leave_finished):
            notices.toast(f"Here is the puzzle for {date(session.today)}.")
            self._offer(session.day_to_offer())
        else:
            router.save(session.params, replace=True)
            self._offer(session.today)
        self._draw()

    def _offer(self, day: str) -> None:
        if not day:
            notices.clear_banner("day")
            return
        if day == self._session.today:
            text, label, link = "A new day's puzzle is ready.", "Play it", route.TODAY_LINK
        else:
            text, label = "Yesterday's game is unfinished.", "Finish it"
            link = links.link_to("play", {"day": day})
        notices.banner("day", text, el("a", label, cls="button small", href=link), "good")


def create(root: Element) -> View:
    return Play(root)
