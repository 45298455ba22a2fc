"""The words of the games beyond the classic one, which the page imports only when one is chosen."""

from __future__ import annotations

from wordle.errors import DataError
from wordle.game.adversary import kept_after
from wordle.game.words import Words
from wordle.rules import ALPHABET, LENGTHS, fits
from wordle.text import rot13

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.game.state import Game
    from wordle.rules import Position


class ListWords(Words):
    """`guesses` and `avoided` are texts, in which the words may have other things between them."""

    def __init__(
        self, answers: Sequence[str], guesses: str, avoided: str, alphabet: str = ALPHABET
    ) -> None:
        self.length, self.alphabet = len(answers[0]) if answers else 0, alphabet
        is_even = all(len(word) == self.length for word in answers)
        if not (is_even and self.length in LENGTHS and answers[-1] in guesses):
            raise DataError("The game's word lists are damaged.")
        self._guesses, self._avoided = guesses, avoided
        never_set = set(map(rot13, avoided.split()))
        self._puzzles = [word for word in answers if word not in never_set] or answers
        self.puzzle_count = len(self._puzzles)

    def can_play(self, game: Game) -> bool:
        is_listed = all(word in self._guesses for word in game.answers)
        return is_listed and game.alphabet == self.alphabet

    def _puzzle(self, index: int) -> str:
        return self._puzzles[index % self.puzzle_count]


class AdversaryWords(ListWords):
    """A game's `answer` is then only a witness: one of the words that give its rows."""

    _last: tuple[Position, list[str]] | None = None  # some rows, and the words that fit them

    def played(self, game: Game, text: str) -> Game:
        word, rows = self.checked_guess(text), game.rows
        if not self._last or self._last[0] != rows:
            self._last = rows, [answer for answer in self._puzzles if fits(answer, rows)]
        kept = kept_after(word, self._last[1] or [game.answer])  # a list can lose a word
        game = game.with_guess(word).changed(answer=kept[0])
        self._last = game.rows, kept
        return game
