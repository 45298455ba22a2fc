"""The values that several views keep in their links: rows, a word, a list and switches."""

from __future__ import annotations

from wordle.alphabets import small
from wordle.errors import InputError
from wordle.game.own_list import could_be_letters
from wordle.list_names import DEFAULT_LIST, LISTS, OWN, english_list
from wordle.page.core.addresses import link_to
from wordle.page.stores.own_list import spelling_of
from wordle.rules import (
    BETWEEN_BOARDS,
    BOARD_COUNTS,
    COLOURS,
    FEWEST_ROWS,
    LENGTH,
    LENGTHS,
    MAX_ROWS,
    MOST_ROWS,
    checked_word,
    quoted,
)
from wordle.text import rot13, spelled

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from wordle.page.core.addresses import Params
    from wordle.rules import Position, Row


CIPHER = (
    "rot13"  # a link with this `cipher` has its words scrambled, so it spoils nothing in a chat
)


def rows_text(rows: Sequence[Row]) -> str:
    return ",".join(guess + ":" + pattern for guess, pattern in rows)


def to_solve(
    list_name: str, hard: bool, own: str | None, rows: Sequence[Row], word: str = ""
) -> str:
    """The link that opens a position in Solve, with `word` in its next row."""
    params = {"rows": rows_text(rows), "word": word, "list": list_name, "hard": hard, "own": own}
    return link_to("solve", params)


def scrambled(rows: Sequence[Row]) -> Position:
    """The rows as a link with the cipher has them. Scrambling them again gives them back."""
    return tuple((rot13(word), pattern) for word, pattern in rows)


def is_scrambled(params: Params) -> bool:
    cipher = params.get("cipher", "")
    if cipher not in ("", CIPHER):
        raise InputError(f"There is no cipher called {quoted(cipher)}.")
    return bool(cipher)


def read_rows(params: Params, max_rows: int = MAX_ROWS, boards: int = 1) -> Position:
    rows, name = [], read_list(params)
    length = (name == OWN and _length_of_rows(params)) or spelling_of(name).length
    for row in params.get("rows", "").split(","):
        if row:
            guess, _, pattern = row.partition(":")
            if not is_pattern(pattern.lower(), length, boards):
                colours = f"{spelled(length)} colours, each g, y or -"
                if boards > 1:
                    colours += f", for each of {spelled(boards)} boards, with / between them"
                raise InputError(f"The row {quoted(row)} needs {colours}.")
            rows.append((read_word(guess, name, length), pattern.lower()))
    if len(rows) > max_rows:
        raise InputError(f"It has {len(rows)} rows, but a game has at most {spelled(max_rows)}.")
    return scrambled(rows) if is_scrambled(params) else tuple(rows)


def is_pattern(text: str, length: int, boards: int = 1) -> bool:
    """Whether it has a place for every board. That of a solved one is empty."""
    parts = text.split(BETWEEN_BOARDS)
    given = [part for part in parts if part]
    are_colours = all(len(part) == length and not part.strip(COLOURS) for part in given)
    return len(parts) == boards and bool(given) and are_colours


def read_word(text: str, list_name: str, length: int | None = None) -> str:
    """On "own" any list's word will do, since its player may have yet to load the link's list."""
    spelt = spelling_of(list_name)
    if list_name == OWN and len(text) <= 2 * LENGTHS[-1]:
        word = small(text, spelt.alphabet)
        if len(word) in ([length] if length else LENGTHS) and could_be_letters(word):
            return word
    return checked_word(text, length or spelt.length, spelt.alphabet)


def read_boards(params: Params) -> int:
    value = params.get("boards") or "1"
    if value != "1" and value not in map(str, BOARD_COUNTS):
        raise InputError(f'"boards" must be 1, 2, 4 or 8, not {quoted(value)}.')
    return int(value)


def read_max_rows(params: Params, default: int = MAX_ROWS) -> int:
    value = params.get("max") or str(default)
    if value not in map(str, range(FEWEST_ROWS, MOST_ROWS + 1)):
        span = f"from {FEWEST_ROWS} to {MOST_ROWS}"
        raise InputError(f'"max" must be a number of rows {span}, not {quoted(value)}.')
    return int(value)


def read_list(params: Params, default: str = DEFAULT_LIST) -> str:
    """A link that names none gets the default, or else the shipped list that fits its rows."""
    name = params.get("list") or _fitting(default, _length_of_rows(params))
    if name not in LISTS:
        raise InputError(f"There is no word list called {quoted(name)}.")
    return name


def read_flag(params: Params, key: str) -> bool:
    value = params.get(key, "")
    if value not in ("", "0", "1"):
        raise InputError(f"{quoted(key)} must be 0 or 1, not {quoted(value)}.")
    return value == "1"


def _length_of_rows(params: Params) -> int | None:
    guess, _, colours = params.get("rows", "").lstrip(",").partition(",")[0].partition(":")
    pattern = colours.partition(BETWEEN_BOARDS)[0]
    return len(pattern) if len(pattern) in LENGTHS and len(small(guess)) == len(pattern) else None


def _fitting(list_name: str, length: int | None) -> str:
    if not length or length == spelling_of(list_name).length:
        return list_name
    return DEFAULT_LIST if length == LENGTH else english_list(length)
