"""The rules of Wordle, written once. Runs on CPython and MicroPython."""

from __future__ import annotations

from wordle.alphabets import ALPHABET as ALPHABET
from wordle.alphabets import DOTLESS_I, capitals, folded, small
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
BOARD_COUNTS = (2, 4, 8)  # that may share their guesses
BETWEEN_BOARDS = "/"  # in the colours of a row that they share
NO_HARD_BOARDS = (
    "Hard mode is for one board: the clues of several soon demand more than any word has."
)
FEWEST_ROWS, MOST_ROWS = 3, 20  # that a solver may be asked to win within
LENGTHS = (4, 5, 6, 7, 8)  # that a word list may have
GREY, YELLOW, GREEN = "-", "y", "g"
COLOURS = GREY + YELLOW + GREEN  # from worst to best
COLOUR_NAMES = {GREY: "grey", YELLOW: "yellow", GREEN: "green"}
WON = GREEN * LENGTH
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th")
_QUOTED_LENGTH = 24
LONGEST_TYPED = 100  # composing a longer run of accents would be slow


def quoted(text: str) -> str:
    """A user's text, made short and safe to show in a one-line message."""
    shown = "".join("?" if c < " " or "\x7f" <= c <= "\x9f" else c for c in text[:_QUOTED_LENGTH])
    return '"' + shown + ('…"' if len(text) > _QUOTED_LENGTH else '"')


def checked_word(text: str, length: int = LENGTH, alphabet: str = ALPHABET) -> str:
    """The text in small letters, if it is that many of the alphabet's. A to Z takes no accents."""
    is_english = alphabet == ALPHABET
    word = text if is_english else folded(text[:LONGEST_TYPED], alphabet)
    allowed = alphabet + alphabet.upper() if is_english else alphabet
    for character in word:
        if character not in allowed:
            span = "A to Z" if is_english else capitals(alphabet, alphabet)
            raise InputError(f"{quoted(text)} holds {quoted(character)}: use the letters {span}.")
    if len(word) != length:
        letters = counted(len(text if len(text) > LONGEST_TYPED else word), "letter")
        raise InputError(f"{quoted(text)} has {letters}, but a word needs {spelled(length)}.")
    return word.lower() if is_english else word


def score(guess: str, answer: str) -> str:
    """The colours that a guess gets: `g` green, `y` yellow, `-` grey.

    The two words may be of any one length, and in any letters.

    >>> score("BRICK", "block")
    'g--gg'
    >>> score("niño", "nino")
    'gg-g'
    """
    if not (isinstance(guess, str) and isinstance(answer, str)):
        raise InputError("The guess and the answer must each be a str.")
    # Only these two letters show that a capital I is the Turkish one.
    alphabet = DOTLESS_I if DOTLESS_I in guess + answer or "İ" in guess + answer else ALPHABET
    played, hidden = _any_word(guess, alphabet), _any_word(answer, alphabet)
    if len(played) != len(hidden):
        raise InputError(
            f"{quoted(guess)} has {counted(len(played), 'letter')}, "
            f"but {quoted(answer)} has {counted(len(hidden), 'letter')}."
        )
    return pattern_of(played, hidden)


def _any_word(text: str, alphabet: str) -> str:
    if not 0 < len(text) <= LONGEST_TYPED:
        raise InputError(f"{quoted(text)} has {counted(len(text), 'letter')}: it is no word.")
    word = small(text, alphabet)
    for character in word:
        if not character.isalpha():
            raise InputError(f"{quoted(text)} holds {quoted(character)}: use only letters.")
    return word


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


def default_rows(boards: int) -> int:
    """Every further board brings one more row."""
    return MAX_ROWS - 1 + boards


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


def hard_mode_fault(
    word: str, rows: Sequence[Row], subject: str = "guess", alphabet: str = ALPHABET
) -> str | None:
    """Why hard mode refuses the word, or None: greens stay, and shown letters are used."""
    for guess, pattern in rows:
        for i in range(len(guess)):
            if pattern[i] == GREEN and word[i] != guess[i]:
                return f"the {ORDINALS[i]} letter must be {capitals(guess[i], alphabet)}"
    for row in reversed(rows):
        for letter in row[0]:
            needed = copies_shown(row, letter)
            if word.count(letter) < needed:
                return f"the {subject} must contain {_copies(needed, capitals(letter, alphabet))}"
    return None


def strict_mode_fault(
    word: str, rows: Sequence[Row], subject: str = "guess", alphabet: str = ALPHABET
) -> str | None:
    """Why the word cannot be the answer, or None if it fits every clue."""
    fault = hard_mode_fault(word, rows, subject, alphabet)
    if fault:
        return fault
    for row in rows:
        guess, pattern = row
        for i in range(len(guess)):
            letter, shown = guess[i], copies_shown(row, guess[i])
            if pattern[i] == GREY and word.count(letter) > shown:
                amount = "only one " if shown == 1 else "only " if shown else "no "
                return f"the answer has {amount}{_copies(shown, capitals(letter, alphabet))}"
            if pattern[i] != GREEN and word[i] == letter:
                return f"the {ORDINALS[i]} letter cannot be {capitals(letter, alphabet)}"
    return None


def _copies(count: int, letter: str) -> str:
    return f"{spelled(count)} {letter}s" if count > 1 else letter
