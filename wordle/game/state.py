"""One game. A move gives a new Game, and everything on the board is derived from it."""

from __future__ import annotations

from wordle.alphabets import ALPHABET, capitals
from wordle.errors import InputError
from wordle.game.days import puzzle_number
from wordle.list_names import ENGLISH_LISTS
from wordle.rules import (
    BOARD_COUNTS,
    LENGTH,
    LENGTHS,
    MAX_ROWS,
    default_rows,
    hard_mode_fault,
    rows_of,
    strict_mode_fault,
)
from wordle.times_days import number_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from wordle.rules import Position, Status

DAILY, UNLIMITED, CHALLENGE, TIMES = "daily", "unlimited", "challenge", "times"
CLASSIC_KINDS = (DAILY, UNLIMITED, CHALLENGE, TIMES)
# Each variant of Unlimited is a kind of its own, and so has its own statistics.
ADVERSARY = "adversary"
BOARD_KINDS = tuple(f"boards-{count}" for count in BOARD_COUNTS)
OWN_KINDS = tuple(f"own-{length}" for length in LENGTHS)
VARIANTS = ENGLISH_LISTS + BOARD_KINDS + (ADVERSARY,) + OWN_KINDS
KINDS = CLASSIC_KINDS + VARIANTS
NORMAL, HARD, STRICT = "normal", "hard", "strict"
MODES = (NORMAL, HARD, STRICT)
HINT_STEPS = 3
NO_HINTS = (0,) * MAX_ROWS
_PRAISE = ("Unbelievable", "Brilliant", "Excellent", "Well played", "Nicely done", "Just in time")


def id_of(kind: str, key: str) -> str:
    return kind + ":" + key


def is_unlimited(kind: str) -> bool:
    return kind == UNLIMITED or kind in VARIANTS


def own_kind(length: int) -> str:
    return OWN_KINDS[LENGTHS.index(length)]


def boards_in(kind: str) -> int:
    return int(kind[-1]) if kind in BOARD_KINDS else 1


def length_in(kind: str) -> int:
    """Of a stored game's words, unless it is a challenge."""
    return int(kind[-1]) if kind in ENGLISH_LISTS or kind in OWN_KINDS else LENGTH


def rows_in(kind: str) -> int | None:
    """None is no limit."""
    return None if kind == ADVERSARY else default_rows(boards_in(kind))


def has_help(kind: str) -> bool:
    """Whether hard mode, the coach and a review apply: all three need one hidden word."""
    return kind != ADVERSARY and kind not in BOARD_KINDS


def label_of(kind: str) -> str:
    """What a kind that has statistics is called."""
    if kind in BOARD_KINDS:
        return f"{boards_in(kind)} boards"
    if kind in OWN_KINDS:
        return f"Own list, {length_in(kind)} letters"
    return f"{length_in(kind)} letters" if kind in ENGLISH_LISTS else kind[0].upper() + kind[1:]


class Game:
    """`key` tells games of one kind apart: a date, a starting time, or a challenge code.

    The answer is kept with the game, so that a changed list cannot recolour it. It has a word for
    each board, with spaces between. `hints` holds the steps taken before each row. `late` marks a
    daily puzzle that was begun after its day.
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
        if self.kind == DAILY:
            number = puzzle_number(self.key)
            return str(number) if number > 0 else self.key
        if self.kind == TIMES:
            return f"{number_of(self.key):,}"
        return label_of(self.kind)

    @property
    def title(self) -> str:
        """A Times puzzle leaves out our name: with its number, it would pass for a daily one."""
        return ("Times puzzle " if self.kind == TIMES else "Wordpath ") + self.name

    @property
    def length(self) -> int:
        return len(self.answers[0])

    @property
    def boards(self) -> list[Position]:
        """Each board's rows, which end where it is solved."""
        guesses = self.guesses
        return [rows_of(guesses[: self.row_of(word) or None], word) for word in self.answers]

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
        return self.is_won or self.gave_up or len(self.guesses) == rows_in(self.kind)

    @property
    def status(self) -> Status:
        return "won" if self.is_won else "lost" if self.is_over else "open"

    @property
    def hint_step(self) -> int:
        """How many hints have been shown for the row in play."""
        return 0 if self.is_over or not has_help(self.kind) else self.hints[len(self.guesses)]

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
        is_fixed = self.guesses or self.is_over or not has_help(self.kind)
        return self if is_fixed else self.changed(mode=mode)

    def with_hint(self) -> Game:
        self._check_open()
        if not has_help(self.kind):
            raise InputError("This game has no hints.")
        hints = list(self.hints)
        hints[len(self.guesses)] = min(self.hint_step + 1, HINT_STEPS)
        return self.changed(hints=tuple(hints))

    def given_up(self) -> Game:
        self._check_open()
        return self.changed(gave_up=True)

    def verdict(self) -> str:
        """How a finished game ended, in a sentence or two."""
        count, limit = len(self.guesses), rows_in(self.kind)
        missed = [word for word in self.answers if word not in self.guesses]
        words = capitals(", ".join(missed or self.answers), self.alphabet)
        if not limit:
            return f"It could have been {words}." if missed else f"You cornered {words} in {count}."
        if missed:
            return f"You missed {words}." if self.answers[1:] else f"The word was {words}."
        if self.answers[1:]:
            words = "both words" if len(self.answers) == 2 else f"all {len(self.answers)} words"
        return f"{_PRAISE[count - len(self.answers)]}! You found {words} in {count}/{limit}."

    def _check_open(self) -> None:
        if self.is_over:
            raise InputError("This game is over.")
