"""The words that the game accepts and sets."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, capitals, folded
from wordle.errors import DataError, InputError
from wordle.game.challenge import Challenge
from wordle.game.days import puzzle_number
from wordle.rules import LENGTH, checked_word
from wordle.text import rot13

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Container

    from wordle.game.state import Game

FILES = ("valid-guesses", "schedule.rot13", "avoided.rot13")  # in data/words/, as Words takes them
_LINE = LENGTH + 1


class Words:
    """The texts of FILES, a word a line. They stay unsplit, which spares a phone 17,000 objects."""

    length, alphabet = LENGTH, ALPHABET

    def __init__(self, guesses: str, schedule: str, avoided: str) -> None:
        for text in (guesses, schedule, avoided):
            if not text or len(text) != text.count("\n") * _LINE:
                raise DataError("The game's word lists are damaged.")
        self._guesses, self._schedule, self._avoided = guesses, schedule, avoided
        self.puzzle_count = len(schedule) // _LINE

    def checked_guess(self, text: str) -> str:
        word = checked_word(text, self.length, self.alphabet)
        if word not in self._guesses:
            raise InputError(f"{capitals(word, self.alphabet)} is not in the word list.")
        return word

    def checked_answer(self, challenge: Challenge) -> str:
        """The challenge's word, if one player may set it for another."""
        word = self.checked_guess(challenge.word) if challenge.is_listed else challenge.word
        if rot13(folded(word)) in self._avoided.split():
            raise InputError("That word is never set as a puzzle: choose another.")
        return word

    def settable(self, draft: Challenge) -> Challenge:
        """The drafted challenge, knowing whether its word is listed, unless that is refused."""
        word = self.checked_answer(draft)
        return Challenge(word, draft.language, draft.clue, word in self._guesses)

    def played(self, game: Game, text: str) -> Game:
        """The game after this guess, or an InputError that says why it is refused."""
        word = checked_word(text, game.length, game.alphabet)
        needs_no_list = game.challenge and (word == game.answer or game.alphabet != ALPHABET)
        return game.with_guess(word if needs_no_list else self.checked_guess(text))

    def can_play(self, game: Game) -> bool:
        """Whether a stored game goes with these words. A player's own list can be replaced."""
        return True

    def daily(self, day: str) -> str:
        return self._puzzle(puzzle_number(day) - 1)

    def unplayed(self, chance: float, played: Container[str]) -> str:
        """A puzzle word picked by a random number in [0, 1), and a new one while any is left."""
        start = int(chance * self.puzzle_count)
        for index in range(start, start + self.puzzle_count):
            if self._puzzle(index) not in played:
                return self._puzzle(index)
        return self._puzzle(start)

    def _puzzle(self, index: int) -> str:
        start = index % self.puzzle_count * _LINE
        return rot13(self._schedule[start : start + LENGTH])
