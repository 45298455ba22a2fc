"""Words and rows as people type them: `crane:--y-g`, `CRANE 00102`, `crane=bbybg` and their kin."""

import re
from collections.abc import Iterable

from wordle.errors import InputError
from wordle.reading.text import plain
from wordle.rules import GREEN, GREY, LENGTH, MAX_ROWS, YELLOW, Position, Row, checked_word, quoted
from wordle.text import counted

MAX_CHARACTERS = 2_000
MAX_WORD_CHARACTERS = 200
COLOUR_OF = {
    **dict.fromkeys("g2🟩🟧", GREEN),
    **dict.fromkeys("y1🟨🟦", YELLOW),
    **dict.fromkeys("-._bxwn0⬛⬜", GREY),
}
ACCEPTED_FORMS = "Green is g or 2, yellow is y or 1, and grey is - . _ b x w n or 0."

_LONG_DASH = re.compile("[\u2010-\u2015\u2212]")
_ROW = re.compile(r"(?=[^\s,;])([^\s,;:=.]*)(?:[^\S\n]*[:=][^\S\n]*|\.|[^\S\n]+)?([^\s,;]*)")


def read_rows(text: str) -> Position:
    """The rows in a text, which are split by spaces, commas or lines."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is more than {MAX_CHARACTERS:,} characters: too long to be rows.")
    return checked_rows(match.groups() for match in _ROW.finditer(plain(text)))


def checked_rows(pairs: Iterable[Iterable[str]]) -> Position:
    """Rows from pairs of a word and its colours, in any accepted form."""
    rows: list[Row] = []
    for index, (word, colours) in enumerate(pairs):
        if index == MAX_ROWS:
            raise InputError("A game has at most six rows.")
        try:
            if not word:
                raise InputError(f"{quoted(colours)} has no word. Write a row as crane:--y-g.")
            guess = checked_word(word)
            if not colours:
                raise InputError(f"{guess.upper()} has no colours. Write it as {guess}:--y-g.")
            rows.append((guess, read_pattern(colours)))
        except InputError as error:
            raise InputError(f"Row {index + 1}: {error.message}", rows=[index]) from None
    return tuple(rows)


def read_pattern(text: str) -> str:
    """Five colours as `g`, `y` and `-`."""
    # Phones make one long dash of two hyphens; editors make it of one, or of three.
    readings = [_LONG_DASH.sub(GREY * count, plain(text)) for count in (2, 1, 3)]
    symbols = next((reading for reading in readings if len(reading) == LENGTH), readings[0])
    for symbol in symbols:
        if symbol.lower() not in COLOUR_OF:
            raise InputError(f"{quoted(symbol)} in {quoted(text)} is no colour. {ACCEPTED_FORMS}")
    if len(symbols) != LENGTH:
        colours = counted(len(symbols), "colour")
        raise InputError(f"{quoted(text)} has {colours}, but a row needs five.")
    return "".join(COLOUR_OF[symbol.lower()] for symbol in symbols)


def typed_words(text: str) -> list[str]:
    """The words of "arose until", "AROSE, UNTIL", "arose+until", "arose then until" and so on."""
    if len(text) > MAX_WORD_CHARACTERS:
        raise InputError(f"That is more than {MAX_WORD_CHARACTERS} characters: too long for words.")
    return [word for word in re.findall(r"[^\s,;+/&>→-]+", plain(text)) if word.lower() != "then"]


def read_guesses(text: str, most: int) -> tuple[str, ...]:
    """`typed_words`, if there are 1 to `most` and each has five letters."""
    words = typed_words(text)
    if not words:
        raise InputError("Type a word of five letters.")
    if len(words) > most:
        raise InputError(f"That is {len(words)} words, but the limit is {most}.")
    return tuple(map(checked_word, words))
