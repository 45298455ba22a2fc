"""The game to review: its rows made whole and checked, and the list that it is measured on."""

from collections.abc import Sequence
from dataclasses import dataclass

from wordle.engine.analysis.contradictions import check_position
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.reading.rows import read_pattern
from wordle.rules import (
    MAX_ROWS,
    WON,
    Position,
    Row,
    checked_word,
    hard_mode_fault,
    is_won,
    pattern_of,
)


@dataclass(frozen=True)
class Game:
    rows: Position
    answer: str | None  # unknown for a game that was not won, unless it was given
    hard: bool
    word_list: WordList  # with the extra answers
    extra_answers: tuple[str, ...]

    @property
    def status(self) -> str:
        return "won" if is_won(self.rows) else "lost" if len(self.rows) == MAX_ROWS else "open"


def checked_game(word_list: WordList, rows: Sequence[Row], answer: str | None, hard: bool) -> Game:
    """A row's colours may be "". The answer is the last guess, unless its colours deny that."""
    if not rows:
        raise InputError("There is no guess to review.")
    if len(rows) > MAX_ROWS:
        raise InputError(f"That is {len(rows)} guesses, but a game has at most six.")
    given = tuple(_checked_row(index, *row) for index, row in enumerate(rows))
    answer = _checked_answer(answer, given)
    whole = _coloured(given, answer) if answer else given
    for index, (guess, pattern) in enumerate(whole):
        if not pattern:
            raise _fault(index, guess, "has no colours: give them, or the answer")
        if pattern == WON and index < len(whole) - 1:
            raise _fault(index, guess, "is the answer, so the game ended there")
    for index, (guess, _) in enumerate(whole):
        if hard and (broken := hard_mode_fault(guess, whole[:index])):
            raise _fault(index, guess, f"breaks hard mode ({broken}): review it in normal mode")
    if answer:
        extra = [] if answer in word_list.weights else [answer]
    else:
        check_position(word_list, whole)
        extra = [] if word_list.candidates(whole) else word_list.rare(whole)
    for word in extra:
        word_list = word_list.with_answer(word)
    return Game(whole, answer, hard, word_list, tuple(extra))


def _checked_row(index: int, word: str, colours: str) -> Row:
    if not word.strip():
        raise InputError(f"Row {index + 1} has no word.", rows=[index])
    try:
        return checked_word(word.strip()), colours and read_pattern(colours)
    except InputError as error:
        raise InputError(f"Row {index + 1}: {error.message}", rows=[index]) from None


def _checked_answer(answer: str | None, rows: Position) -> str | None:
    if answer and answer.strip():
        try:
            return checked_word(answer.strip())
        except InputError as error:
            raise InputError(f"The answer {error.message}", field="answer") from None
    last, pattern = rows[-1]
    return last if pattern in ("", WON) else None


def _coloured(rows: Position, answer: str) -> Position:
    whole = tuple((guess, pattern_of(guess, answer)) for guess, _ in rows)
    wrong = [index for index, (_, shown) in enumerate(rows) if shown not in ("", whole[index][1])]
    if wrong:
        first, *others = wrong
        also = f" Check row {' and '.join(str(index + 1) for index in others)} too." * bool(others)
        raise InputError(
            f"Row {first + 1} ({rows[first][0].upper()}) shows {rows[first][1]}, but with "
            f"{answer.upper()} as the answer it would be {whole[first][1]}.{also}",
            rows=wrong,
        )
    return whole


def _fault(index: int, guess: str, text: str) -> InputError:
    return InputError(f"Row {index + 1} ({guess.upper()}) {text}.", rows=[index])
