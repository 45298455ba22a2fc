"""One game. A move gives a new Game, and everything on the board is derived from it."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.game.days import puzzle_number
from wordle.rules import MAX_ROWS, hard_mode_fault, rows_of, status_of, strict_mode_fault
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.rules import Position, Status

DAILY, UNLIMITED, CHALLENGE, TIMES = "daily", "unlimited", "challenge", "times"
KINDS = (DAILY, UNLIMITED, CHALLENGE, TIMES)
NORMAL, HARD, STRICT = "normal", "hard", "strict"
MODES = (NORMAL, HARD, STRICT)
HINT_STEPS = 3
NO_HINTS = (0,) * MAX_ROWS
_PRAISE = ("Unbelievable", "Brilliant", "Excellent", "Well played", "Nicely done", "Just in time")


def id_of(kind: str, key: str) -> str:
    return kind + ":" + key


class Game:
    """`key` tells games of one kind apart: a date, a starting time, or a challenge code.

    The answer is kept with the game, so that a changed list cannot recolour it. `hints` holds the
    steps taken before each row. `late` marks a daily puzzle that was begun after its day.
    """

    def __init__(
        self,
        kind: str,
        key: str,
        answer: str,
        mode: str = NORMAL,
        guesses: tuple[str, ...] = (),
        hints: tuple[int, ...] = NO_HINTS,
        gave_up: bool = False,
        late: bool = False,
    ) -> None:
        self.id = id_of(kind, key)
        self.kind, self.key, self.answer, self.mode = kind, key, answer, mode
        self.guesses, self.hints, self.gave_up, self.late = guesses, hints, gave_up, late

    def fields(self) -> dict[str, Any]:
        return {
            "kind": self.kind,
            "key": self.key,
            "answer": self.answer,
            "mode": self.mode,
            "guesses": self.guesses,
            "hints": self.hints,
            "gave_up": self.gave_up,
            "late": self.late,
        }

    def changed(self, **changes: Any) -> Game:
        fields = self.fields()
        fields.update(changes)
        return Game(**fields)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.fields() == other.fields())

    @property
    def name(self) -> str:
        if self.kind == DAILY:
            number = puzzle_number(self.key)
            return str(number) if number > 0 else self.key
        if self.kind == TIMES:
            return f"{number_of(self.key):,}"
        return "Unlimited" if self.kind == UNLIMITED else "Challenge"

    @property
    def title(self) -> str:
        """A Times puzzle leaves out our name: with its number, it would pass for a daily one."""
        return ("Times puzzle " if self.kind == TIMES else "Wordpath ") + self.name

    @property
    def rows(self) -> Position:
        return rows_of(self.guesses, self.answer)

    @property
    def is_begun(self) -> bool:
        return bool(self.guesses) or any(self.hints)

    @property
    def is_won(self) -> bool:
        return self.answer in self.guesses

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up or len(self.guesses) == MAX_ROWS

    @property
    def status(self) -> Status:
        return "lost" if self.gave_up else status_of(self.rows)

    @property
    def hint_step(self) -> int:
        """How many hints have been shown for the row in play."""
        return 0 if self.is_over else self.hints[len(self.guesses)]

    def with_guess(self, word: str) -> Game:
        """The game after a word from the list, or an InputError that says why it is refused."""
        self._check_open()
        if self.mode == HARD:
            fault = hard_mode_fault(word, self.rows)
            if fault:
                raise InputError(f"Hard mode: {fault}.")
        if self.mode == STRICT:
            fault = strict_mode_fault(word, self.rows)
            if fault:
                raise InputError(f"Strict mode: {fault}.")
        return self.changed(guesses=self.guesses + (word,))  # noqa: RUF005 (MicroPython)

    def with_mode(self, mode: str) -> Game:
        """The game in that mode, unless its first guess has fixed another."""
        return self if self.guesses or self.is_over else self.changed(mode=mode)

    def with_hint(self) -> Game:
        self._check_open()
        hints = list(self.hints)
        hints[len(self.guesses)] = min(self.hint_step + 1, HINT_STEPS)
        return self.changed(hints=tuple(hints))

    def given_up(self) -> Game:
        self._check_open()
        return self.changed(gave_up=True)

    def verdict(self) -> str:
        """How a finished game ended, in a sentence or two."""
        if not self.is_won:
            return f"The word was {self.answer.upper()}."
        count = len(self.guesses)
        return f"{_PRAISE[count - 1]}! You found {self.answer.upper()} in {count}/{MAX_ROWS}."

    def _check_open(self) -> None:
        if self.is_over:
            raise InputError("This game is over.")
