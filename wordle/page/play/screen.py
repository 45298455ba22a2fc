"""Draws a game. State changes at once; only what would spoil a flip waits for it."""

from __future__ import annotations

import js

from wordle.game.state import CHALLENGE, DAILY, NORMAL, TIMES, UNLIMITED, Game
from wordle.page import dom, notices
from wordle.page.board import Board, Keyboard, spoken_row
from wordle.page.text import brief_date, date

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from wordle.page.dom import Element

_FLIP_MS = 1050  # five flips, as 4-board.css times them


class Screen:
    def __init__(self, root: Element, on_new_word: Callable[[], object]) -> None:
        self._root = root
        self._board, self._keyboard = Board(root), Keyboard(root)
        self._on_new_word = on_new_word
        self._game: Game | None = None
        self._stop_flip: Callable[[], object] | None = None

    def show(self, game: Game | None, typed: str) -> None:
        """None is an empty board, while the words are on their way."""
        if self._stop_flip and not (game and self._game and game.id == self._game.id):
            self._stop_flip()
            self._stop_flip = None
        self._game = game
        self._board.show(game.rows if game else (), typed)
        if game:
            self._show_title(game)
        if not self._stop_flip:
            self._show_foot()

    def show_awaited(self, day: str, activity: str) -> None:
        """Name the Times puzzle whose answer is on its way."""
        self._show_title(Game(TIMES, day, ""))
        self._part("subtitle").textContent = activity

    def show_typed(self, typed: str) -> None:
        self._board.show_row(len(self._game.guesses) if self._game else 0, typed)

    def refuse(self, reason: str) -> None:
        self._board.animate(len(self._game.guesses) if self._game else 0, "shake")
        notices.toast(reason)

    def reveal(self, game: Game) -> None:
        """Flip the game's last row. Call this before `show`, which then holds back the rest."""
        row = len(game.guesses) - 1

        def flipped() -> None:
            self._stop_flip = None
            self._show_foot()
            if game.is_won:
                self._board.animate(row, "dance")

        notices.announce(spoken_row(*game.rows[row]))
        if game.is_over:
            notices.announce(game.verdict())
        if js.matchMedia("(prefers-reduced-motion: reduce)").matches:
            return
        if self._stop_flip:
            self._stop_flip()
            self._show_foot()
        self._board.animate(row, "flip")
        self._stop_flip = dom.later(_FLIP_MS, flipped)

    def _part(self, name: str) -> Element:
        return dom.part(self._root, name)

    def _show_title(self, game: Game) -> None:
        for kind in (DAILY, UNLIMITED, CHALLENGE):
            dom.set_attribute(self._part(kind), "aria-current", kind == game.kind and "true")
        title, subtitle = _titles(game)
        self._part("title").textContent = title
        self._part("subtitle").textContent = subtitle
        self._part("mode").textContent = game.mode + " mode"
        self._part("mode").hidden = game.mode == NORMAL
        is_dated = game.kind in (DAILY, TIMES)
        self._part("archive").hidden = not is_dated
        self._part("give-up").hidden = is_dated or game.is_over

    def _show_foot(self) -> None:
        game, panel = self._game, self._part("ending")
        self._keyboard.show(game.rows if game else ())
        had_focus = bool(self._root.querySelector(".play-foot :focus"))
        panel.hidden = not (game and game.is_over)
        if game and game.is_over:
            from wordle.page.play.ending import ending  # kept out of the start-up

            dom.fill(panel, ending(game, self._on_new_word))
            if had_focus:
                panel.focus()


def _titles(game: Game) -> tuple[str, str]:
    if game.kind == DAILY:
        return f"No. {game.name} · {brief_date(game.key)}", "Not the Times' puzzle"
    if game.kind == TIMES:
        return game.title, date(game.key)
    return "A random word" if game.kind == UNLIMITED else "A friend's word", ""
