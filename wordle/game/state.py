"""One game. A move gives a new Game, and everything on the board is derived from it."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, capitals
from wordle.errors import InputError
from wordle.game import challenge
from wordle.game.days import puzzle_number
from wordle.game.kinds import CHALLENGE, DAILY, TIMES
from wordle.rules import MAX_ROWS, hard_mode_fault, rows_of, strict_mode_fault
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.game.challenge import Challenge
    from wordle.game.kinds import Kind
    from wordle.rules import Position, Status

NORMAL, HARD, STRICT = "normal", "hard", "strict"
MODES = (NORMAL, HARD, STRICT)
HINT_STEPS = 3
NO_HINTS = (0,) * MAX_ROWS
_PRAISE = ("Unbelievable", "Brilliant", "Excellent", "Well played", "Nicely done", "Just in time")


def id_of(kind: Kind, key: str) -> str:
    return kind.name + ":" + key


class Game:
    """`key` tells games of one kind apart: a date, a starting time, or a challenge code.

    The answer is kept with the game, so that a changed list cannot recolour it. It has a word for
    each board, with spaces between. `hints` holds the steps taken before each row. `late` marks a
    daily puzzle that was begun after its day.
    """

    def __init__(
        self,
        kind: Kind,
        key: str,
        answer: str,
        mode: str = NORMAL,
        guesses: tuple[str, ...] = (),
        hints: tuple[int, ...] = NO_HINTS,
        gave_up: bool = False,
        late: bool = False,
        alphabet: str = ALPHABET,
    ) -> None:
        self.id = id_of(kind, key)
        self.kind, self.key, self.answer, self.mode = kind, key, answer, mode
        self.guesses, self.hints, self.gave_up, self.late = guesses, hints, gave_up, late
        self.alphabet, self.answers = alphabet, answer.split(" ")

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
            "alphabet": self.alphabet,
        }

    def changed(self, **changes: Any) -> Game:
        fields = self.fields()
        fields.update(changes)
        return Game(**fields)

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Game) and self.fields() == other.fields())

    @property
    def name(self) -> str:
        if self.kind is DAILY:
            number = puzzle_number(self.key)
            return str(number) if number > 0 else self.key
        if self.kind is TIMES:
            return f"{number_of(self.key):,}"
        return self.kind.label

    @property
    def title(self) -> str:
        """A Times puzzle leaves out our name: with its number, it would pass for a daily one."""
        return ("Times puzzle " if self.kind is TIMES else "Wordpath ") + self.name

    @property
    def challenge(self) -> Challenge | None:
        return challenge.read(self.key) if self.kind is CHALLENGE else None

    @property
    def has_coach(self) -> bool:
        """The coach, a review and paths all count listed words, so the answer must be one."""
        given = self.challenge
        return given.is_listed if given else self.kind.has_help

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def boards(self) -> list[Position]:
        return [self.rows_on(board) for board in range(len(self.answers))]

    def rows_on(self, board: int) -> Position:
        """A board's rows, which end where it is solved."""
        answer = self.answers[board]
        return rows_of(self.guesses[: self.row_of(answer) or None], answer)

    @property
    def rows(self) -> Position:
        """Of a game with one board."""
        return rows_of(self.guesses, self.answers[0])

    def row_of(self, answer: str) -> int:
        """The number of the guess that found it, or 0."""
        return self.guesses.index(answer) + 1 if answer in self.guesses else 0

    @property
    def is_begun(self) -> bool:
        return bool(self.guesses) or any(self.hints)

    @property
    def is_won(self) -> bool:
        return all(word in self.guesses for word in self.answers)

    @property
    def is_over(self) -> bool:
        return self.is_won or self.gave_up or len(self.guesses) == self.kind.rows

    @property
    def status(self) -> Status:
        return "won" if self.is_won else "lost" if self.is_over else "open"

    @property
    def hint_step(self) -> int:
        """How many hints have been shown for the row in play."""
        return 0 if self.is_over or not self.kind.has_help else self.hints[len(self.guesses)]

    def with_guess(self, word: str) -> Game:
        """The game after a word from the list, or an InputError that says why it is refused."""
        self._check_open()
        if self.mode == HARD:
            fault = hard_mode_fault(word, self.rows, alphabet=self.alphabet)
            if fault:
                raise InputError(f"Hard mode: {fault}.")
        if self.mode == STRICT:
            fault = strict_mode_fault(word, self.rows, alphabet=self.alphabet)
            if fault:
                raise InputError(f"Strict mode: {fault}.")
        return self.changed(guesses=self.guesses + (word,))  # noqa: RUF005 (MicroPython)

    def with_mode(self, mode: str) -> Game:
        """The game in that mode, unless its first guess has fixed another."""
        is_fixed = self.guesses or self.is_over or not self.kind.has_help
        return self if is_fixed else self.changed(mode=mode)

    def with_hint(self) -> Game:
        self._check_open()
        if not self.has_coach:
            raise InputError("This game has no hints.")
        hints = list(self.hints)
        hints[len(self.guesses)] = min(self.hint_step + 1, HINT_STEPS)
        return self.changed(hints=tuple(hints))

    def given_up(self) -> Game:
        self._check_open()
        return self.changed(gave_up=True)

    def verdict(self) -> str:
        """How a finished game ended, in a sentence or two."""
        return (self.praise + " " + self.outcome).strip()

    @property
    def praise(self) -> str:
        """A word for a win within a limit of rows, and otherwise ""."""
        is_earned = self.is_won and self.kind.rows
        return _PRAISE[len(self.guesses) - len(self.answers)] + "!" if is_earned else ""

    @property
    def outcome(self) -> str:
        """A sentence that names the word of a finished game, or its missed words."""
        count, limit = len(self.guesses), self.kind.rows
        missed = [word for word in self.answers if word not in self.guesses]
        words = capitals(", ".join(missed or self.answers), self.alphabet)
        if not limit:
            return f"It could have been {words}." if missed else f"You cornered {words} in {count}."
        if missed:
            return f"You missed {words}." if self.answers[1:] else f"The word was {words}."
        if self.answers[1:]:
            words = "both words" if len(self.answers) == 2 else f"all {len(self.answers)} words"
        return f"You found {words} in {count}/{limit}."

    def _check_open(self) -> None:
        if self.is_over:
            raise InputError("This game is over.")
