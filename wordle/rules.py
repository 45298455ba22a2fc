"""The rules of Wordle, written once. Runs on CPython and MicroPython."""

from __future__ import annotations

from wordle.errors import InputError
from wordle.text import counted, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Literal

    Row = tuple[str, str]  # a guess and its pattern
    Position = tuple[Row, ...]
    Status = Literal["open", "won", "lost"]
else:
    Row = Position = tuple  # MicroPython cannot subscript a type
    Status = str

# The classic game. The engine takes these from its vocabulary and its setting.
LENGTH = 5
MAX_ROWS = 6
FEWEST_ROWS, MOST_ROWS = 3, 20  # that a solver may be asked to win within
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
GREY, YELLOW, GREEN = "-", "y", "g"
COLOURS = GREY + YELLOW + GREEN  # from worst to best
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
WON = GREEN * LENGTH
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th")
_QUOTED_LENGTH = 24


def quoted(text: str) -> str:
    """A user's text, made short and safe to show in a one-line message."""
    shown = "".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in text[:_QUOTED_LENGTH])
    return '"' + shown + ('…"' if len(text) > _QUOTED_LENGTH else '"')


def checked_word(text: str, length: int = LENGTH, alphabet: str = ALPHABET) -> str:
    """The text in lower case, if it is that many letters of the alphabet."""
    capitals = alphabet.upper()
    for character in text:
        if character not in alphabet and character not in capitals:
            span = f"{capitals[0]} to {capitals[-1]}"
            raise InputError(f"{quoted(text)} holds {quoted(character)}: use the letters {span}.")
    if len(text) != length:
        letters = counted(len(text), "letter")
        raise InputError(f"{quoted(text)} has {letters}, but a word needs {spelled(length)}.")
    return text.lower()


def score(guess: str, answer: str) -> str:
    """The colours that a guess gets: `g` green, `y` yellow, `-` grey.

    >>> score("BRICK", "block")
    'g--gg'
    """
    if not (isinstance(guess, str) and isinstance(answer, str)):
        raise InputError("The guess and the answer must each be a str.")
    return pattern_of(checked_word(guess), checked_word(answer))


def pattern_of(guess: str, answer: str) -> str:
    """`score` for words that are already checked."""
    places = range(len(guess))
    unmatched = [answer[i] for i in places if guess[i] != answer[i]]
    pattern = ""
    for i in places:
        if guess[i] == answer[i]:
            pattern += GREEN
        elif guess[i] in unmatched:
            unmatched.remove(guess[i])
            pattern += YELLOW
        else:
            pattern += GREY
    return pattern


def fits(word: str, rows: Sequence[Row]) -> bool:
    """Whether the word, as the answer, would have given every row its colours."""
    return all(pattern_of(guess, word) == pattern for guess, pattern in rows)


def is_all_green(pattern: str) -> bool:
    return bool(pattern) and not pattern.strip(GREEN)


def is_won(rows: Sequence[Row]) -> bool:
    return bool(rows) and is_all_green(rows[-1][1])


def status_of(rows: Sequence[Row], max_rows: int = MAX_ROWS) -> Status:
    return "won" if is_won(rows) else "lost" if len(rows) >= max_rows else "open"


def rows_of(guesses: Sequence[str], answer: str) -> Position:
    return tuple((guess, pattern_of(guess, answer)) for guess in guesses)


def key_colours(rows: Sequence[Row]) -> dict[str, str]:
    """The best colour that each played letter has had."""
    colours: dict[str, str] = {}
    for guess, pattern in rows:
        for i in range(len(guess)):
            if COLOURS.index(pattern[i]) >= COLOURS.index(colours.get(guess[i], GREY)):
                colours[guess[i]] = pattern[i]
    return colours


def copies_shown(row: Row, letter: str) -> int:
    """How many copies of the letter are green or yellow in the row."""
    guess, pattern = row
    return sum(1 for i in range(len(guess)) if guess[i] == letter and pattern[i] != GREY)


def hard_mode_fault(word: str, rows: Sequence[Row], subject: str = "guess") -> str | None:
    """Why hard mode refuses the word, or None: greens stay, and shown letters are used."""
    for guess, pattern in rows:
        for i in range(len(guess)):
            if pattern[i] == GREEN and word[i] != guess[i]:
                return f"the {ORDINALS[i]} letter must be {guess[i].upper()}"
    for row in reversed(rows):
        for letter in row[0]:
            needed = copies_shown(row, letter)
            if word.count(letter) < needed:
                return f"the {subject} must contain {_copies(needed, letter)}"
    return None


def strict_mode_fault(word: str, rows: Sequence[Row], subject: str = "guess") -> str | None:
    """Why the word cannot be the answer, or None if it fits every clue."""
    fault = hard_mode_fault(word, rows, subject)
    if fault:
        return fault
    for row in rows:
        guess, pattern = row
        for i in range(len(guess)):
            letter, shown = guess[i], copies_shown(row, guess[i])
            if pattern[i] == GREY and word.count(letter) > shown:
                amount = "only one " if shown == 1 else "only " if shown else "no "
                return f"the answer has {amount}{_copies(shown, letter)}"
            if pattern[i] != GREEN and word[i] == letter:
                return f"the {ORDINALS[i]} letter cannot be {letter.upper()}"
    return None


def _copies(count: int, letter: str) -> str:
    return f"{spelled(count)} {letter.upper()}s" if count > 1 else letter.upper()
