"""The board and the keys of a game with one word. several_boards.py has the same methods."""

from __future__ import annotations

from wordle.game.state import rows_in
from wordle.page.board import Board, spoken_row
from wordle.rules import MAX_ROWS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.game.state import Game
    from wordle.page.board import Keyboard
    from wordle.page.dom import Element


class OneBoard:
    def __init__(self, root: Element, keyboard: Keyboard) -> None:
        self._board, self._keyboard = Board(root), keyboard

    def show(self, game: Game, typed: str) -> None:
        self._fit(game)
        self._board.show(game.rows, typed)
        self._board.scroll_to(len(game.guesses))

    def show_typed(self, game: Game, typed: str) -> None:
        self._board.show_row(len(game.guesses), typed)
        self._board.scroll_to(len(game.guesses))

    def show_keys(self, game: Game) -> None:
        self._keyboard.show(game.rows)

    def animate(self, game: Game, row: int, motion: str) -> None:
        self._fit(game)  # first, since a board that grows gets new rows
        self._board.animate(min(row, len(self._board.rows) - 1), motion)

    def spoken(self, game: Game) -> str:
        """What the last guess showed."""
        guess, pattern = game.rows[-1]
        return spoken_row(guess, pattern, game.alphabet)

    def _fit(self, game: Game) -> None:
        used = len(game.guesses) + (0 if game.is_over else 1)
        self._board.fit(game.length, rows_in(game.kind) or max(MAX_ROWS, used), game.alphabet)
