"""What is on Solve's board: the confirmed rows, the row being entered, and the way back."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.rules import COLOURS, GREEN, GREY, LENGTH, MAX_ROWS, YELLOW, is_won

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.rules import Position

COLOUR_KEYS = {"g": GREEN, "2": GREEN, "y": YELLOW, "1": YELLOW}
COLOUR_KEYS.update(dict.fromkeys("-._bxwn0", GREY))
COLOUR_HELP = "Type g or 2 for green, y or 1 for yellow, and - or 0 for grey."
_UNDO_STEPS = 200


class Sheet:
    """The open row shows the suggestion until the player types a word or sets a colour."""

    def __init__(self, rows: Position = ()) -> None:
        self.suggestion = ""
        self.rows = rows
        self._past: list[Position] = []
        self.drop_draft()

    def drop_draft(self) -> None:
        self.index = len(self.rows)  # the open row: the next one, or an earlier one being edited
        self._word: str | None = None
        self._pattern = ""  # empty until a colour is set
        self._colours_typed = 0
        self._types_over = False  # the word was put here whole, so a letter starts a new one

    def is_open(self) -> bool:
        return self.is_editing() or not (is_won(self.rows) or len(self.rows) == MAX_ROWS)

    def is_editing(self) -> bool:
        return self.index < len(self.rows)

    def has_draft(self) -> bool:
        return self._word is not None

    def can_undo(self) -> bool:
        return bool(self.has_draft() or self._past or self.rows)

    def word(self) -> str:
        return self.suggestion if self._word is None else self._word

    def pattern(self) -> str:
        return self._pattern[: len(self.word())]

    def awaits_colours(self) -> bool:
        """Whether a letter key now means a colour."""
        typed_whole = self.has_draft() and not self._types_over
        return len(self.word()) == LENGTH and (typed_whole or self._colours_typed > 0)

    def type_letter(self, letter: str) -> None:
        if self.awaits_colours():
            self.type_colour(letter)
        elif self._word is None or self._types_over:
            self._word, self._types_over = letter, False
        else:
            self._word += letter

    def type_colour(self, key: str) -> None:
        """Colour the tiles from left to right."""
        self._require_word()
        if key not in COLOUR_KEYS:
            raise InputError("The word is complete, so keys now set colours. " + COLOUR_HELP)
        if self._colours_typed < LENGTH:
            self._paint(self._colours_typed, COLOUR_KEYS[key])
            self._colours_typed += 1

    def backspace(self) -> None:
        if self._colours_typed:
            self._colours_typed -= 1
            self._paint(self._colours_typed, GREY)
        elif self._word:
            self._word, self._types_over = self._word[:-1], False
            if not self._word and not self.is_editing():
                self.drop_draft()

    def tap(self, index: int, place: int) -> None:
        """Give a tile its next colour: grey, yellow, green, and round again."""
        if index == self.index:
            self._paint(place, _next_colour(self._pattern[place] if self._pattern else GREY))
        else:
            pattern = self.rows[index][1]
            self.recolour(index, _with_colour(pattern, place, _next_colour(pattern[place])))

    def put_word(self, word: str) -> None:
        """Set a whole word in the next row."""
        self.drop_draft()
        self._word, self._types_over = word, True

    def edit(self, index: int) -> None:
        self.drop_draft()
        self.index, self._types_over = index, True
        self._word, self._pattern = self.rows[index]

    def confirm(self) -> None:
        self._require_word()
        self.replace(self._with_row(self.index, self.word(), self._pattern or GREY * LENGTH))

    def recolour(self, index: int, pattern: str) -> None:
        """Change a confirmed row's colours. What is being typed in another row stays."""
        self._move_to(self._with_row(index, self.rows[index][0], pattern))
        if index == self.index or not self.is_open():
            self.drop_draft()

    def remove(self, index: int) -> None:
        keeps_draft = not self.is_editing()
        self._move_to(self.rows[:index] + self.rows[index + 1 :])
        self.index = len(self.rows)
        if not (keeps_draft and self.is_open()):
            self.drop_draft()

    def replace(self, rows: Sequence[tuple[str, str]]) -> None:
        if len(rows) > MAX_ROWS:
            raise InputError(f"That makes {len(rows)} rows, but a game has at most six.")
        self._move_to(tuple(rows))
        self.drop_draft()

    def undo(self) -> None:
        """Drop the draft, else take back the last change, else (after a reload) the last row."""
        if not self.has_draft():
            self.rows = self._past.pop() if self._past else self.rows[:-1]
        self.drop_draft()

    def _move_to(self, rows: Position) -> None:
        if rows != self.rows:
            self._past.append(self.rows)
            self._past = self._past[-_UNDO_STEPS:]
            self.rows = rows

    def _with_row(self, index: int, word: str, pattern: str) -> Position:
        rows = list(self.rows)
        rows[index : index + 1] = [(word, pattern)]
        return tuple(rows)

    def _paint(self, place: int, colour: str) -> None:
        if self._word is None:  # a better suggestion must not change a word being coloured
            self._word, self._types_over = self.suggestion, True
        self._pattern = _with_colour(self._pattern or GREY * LENGTH, place, colour)

    def _require_word(self) -> None:
        if len(self.word()) < LENGTH:
            raise InputError("Not enough letters: a word needs five.")


def _next_colour(colour: str) -> str:
    return COLOURS[(COLOURS.index(colour) + 1) % len(COLOURS)]


def _with_colour(pattern: str, place: int, colour: str) -> str:
    return pattern[:place] + colour + pattern[place + 1 :]
