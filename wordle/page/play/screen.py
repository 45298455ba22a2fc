"""Draws a game. State changes at once; only what would spoil a flip waits for it."""

from __future__ import annotations

import js

from wordle.game.state import (
    ADVERSARY,
    CHALLENGE,
    DAILY,
    NORMAL,
    TIMES,
    UNLIMITED,
    Game,
    is_unlimited,
    rows_in,
)
from wordle.list_names import OWN
from wordle.page import dom, links, notices
from wordle.page.board import Keyboard
from wordle.page.play import route
from wordle.page.play.one_board import OneBoard
from wordle.page.text import brief_date, date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element
    from wordle.page.play.several_boards import SeveralBoards

_FLIP_MS = 1050  # a row's flips, as 4-board.css times them


class Screen:
    def __init__(self, root: Element, on_new_word: Callable[[], object]) -> None:
        self._root = root
        self._keyboard = Keyboard(root)
        self._one = OneBoard(root, self._keyboard)
        self._several: SeveralBoards | None = None
        self._on_new_word = on_new_word
        self._game = Game(DAILY, "", "")
        self._stop_flip: Callable[[], object] | None = None

    def show(self, game: Game, typed: str) -> None:
        self._show_boards(game, typed)
        self._show_title(game)

    def show_awaited(self, blank: Game, typed: str, activity: str) -> None:
        """An empty board, while a game's words or its answer are on their way."""
        self._show_boards(blank, typed)
        if blank.kind not in (DAILY, CHALLENGE):  # whose links the words may yet show to be bad
            self._show_title(blank)
            self._part("subtitle").textContent = activity
            self._part("give-up").hidden = True

    def show_typed(self, typed: str) -> None:
        self._boards().show_typed(self._game, typed)

    def refuse(self, reason: str) -> None:
        self._boards().animate(self._game, len(self._game.guesses), "shake")
        notices.toast(reason)

    def reveal(self, game: Game) -> None:
        """Flip the game's last row. Call this before `show`, which then holds back the rest."""
        row, boards = len(game.guesses) - 1, self._boards()

        def flipped() -> None:
            self._stop_flip = None
            self._show_foot()
            if game.is_won:
                boards.animate(game, row, "dance")

        notices.announce(boards.spoken(game))
        if game.is_over:
            notices.announce(game.verdict())
        if js.matchMedia("(prefers-reduced-motion: reduce)").matches:
            return
        if self._stop_flip:
            self._stop_flip()
            self._show_foot()
        boards.animate(game, row, "flip")
        self._stop_flip = dom.later(_FLIP_MS, flipped)

    def _part(self, name: str) -> Element:
        return dom.part(self._root, name)

    def _boards(self) -> OneBoard | SeveralBoards:
        return self._several or self._one

    def _show_boards(self, game: Game, typed: str) -> None:
        if self._stop_flip and game.id != self._game.id:
            self._stop_flip()
            self._stop_flip = None
        self._game, has_several = game, len(game.answers) > 1
        if self._several and not (has_several and self._several.kind == game.kind):
            self._several.remove()
            self._several = None
        self._keyboard.fit(game.alphabet)
        if has_several and not self._several:
            from wordle.page.play.several_boards import SeveralBoards  # kept out of the start-up

            self._several = SeveralBoards(self._root, self._keyboard, game)
        self._boards().show(game, typed)
        if not self._stop_flip:
            self._show_foot()

    def _show_title(self, game: Game) -> None:
        tab = UNLIMITED if is_unlimited(game.kind) or game.kind == OWN else game.kind
        for kind in (DAILY, UNLIMITED, CHALLENGE):
            dom.set_attribute(self._part(kind), "aria-current", kind == tab and "true")
        if tab == UNLIMITED:  # so that it leads back to the same variant
            self._part(tab).setAttribute("href", links.link_to("play", route.params_of(game.kind)))
        title, subtitle = _titles(game)
        self._part("title").textContent = title
        self._part("subtitle").textContent = subtitle
        self._part("mode").textContent = game.mode + " mode"
        self._part("mode").hidden = game.mode == NORMAL
        is_dated = game.kind in (DAILY, TIMES)
        self._part("archive").hidden = not is_dated
        self._part("choose").hidden = tab != UNLIMITED
        self._part("give-up").hidden = is_dated or game.is_over

    def _show_foot(self) -> None:
        game, panel = self._game, self._part("ending")
        self._boards().show_keys(game)
        had_focus = bool(self._root.querySelector(".play-foot :focus"))
        panel.hidden = not game.is_over
        if game.is_over:
            from wordle.page.play.ending import ending  # kept out of the start-up

            dom.fill(panel, ending(game, self._on_new_word))
            if had_focus:
                panel.focus()


def _titles(game: Game) -> tuple[str, str]:
    if game.kind == DAILY:
        return f"No. {game.name} · {brief_date(game.key)}", "Not the Times' puzzle"
    if game.kind == TIMES:
        return game.title, date(game.key)
    if game.kind in (UNLIMITED, CHALLENGE):
        return "A random word" if game.kind == UNLIMITED else "A friend's word", ""
    if game.kind == ADVERSARY:
        return game.name, "No row limit"
    if len(game.answers) > 1 and not game.is_over:
        return game.name, f"Guess {len(game.guesses) + 1} of {rows_in(game.kind)}"
    return "Your own list" if game.kind.startswith(OWN) else game.name, ""
