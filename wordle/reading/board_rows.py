"""Rows that several boards share: `crane:--y-g/g----//yy---`, where board 3 is already solved."""

import re
from collections.abc import Iterable

from wordle.engine.words.setting import Setting
from wordle.errors import InputError
from wordle.reading.plain import plain
from wordle.reading.rows import _MARKUP as MARKUP
from wordle.reading.rows import COLOUR_OF, checked_rows, closed_up, is_colours, read_pattern
from wordle.rules import BETWEEN_BOARDS, GREY, Position, Row, is_all_green
from wordle.text import counted, spelled

MAX_CHARACTERS = 5_000


def read_shared_rows(text: str, setting: Setting, boards: int) -> Position:
    """The rows in a text. Spaces or bars between the boards do as well as slashes."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(f"That is more than {MAX_CHARACTERS:,} characters: too long to be rows.")
    text = closed_up(plain(text), setting.vocabulary.length)
    # A slash alone would be taken for the bullet of a list.
    text = re.sub(r"(?<![|/\s])[ \t]*\|(?!\|)|[ \t]*/", "/", text)
    text = ":".join(part.strip() for part in re.split("[:=]", MARKUP.sub(" ", text)))
    pairs: list[list[str]] = []
    for token in re.findall(r"[^\s,;]+", text):
        if pairs and _continues(pairs[-1][1], token, setting, boards):
            colours = pairs[-1][1]
            is_joined = not colours or BETWEEN_BOARDS in (colours[-1], token[0])
            pairs[-1][1] += token if is_joined else BETWEEN_BOARDS + token
        elif token[0] != "." and (start := re.match(r"([^:./]*)[:.]?(.*)", token)):
            pairs.append(list(start.groups()))
        else:
            pairs.append(["", token])
    return checked_shared_rows(pairs, setting, boards)


def checked_shared_rows(pairs: Iterable[Iterable[str]], setting: Setting, boards: int) -> Position:
    """Rows from pairs of a word and its colours. Each has a place for every board."""
    pairs = list(map(tuple, pairs))
    words = checked_rows(
        [(word, "" if word else colours) for word, colours in pairs], setting, need_colours=False
    )
    solved_in: dict[int, int] = {}
    rows: list[Row] = []
    for index, ((guess, _), (_, colours)) in enumerate(zip(words, pairs, strict=True)):
        try:
            patterns = _patterns(setting, (guess, colours), solved_in, boards)
        except InputError as error:
            error.details["rows"] = [index]
            raise InputError(f"Row {index + 1}: {error.message}", **error.details) from None
        solved_in |= {board: index for board in range(boards) if is_all_green(patterns[board])}
        rows.append((guess, BETWEEN_BOARDS.join(patterns)))
    return tuple(rows)


def rows_of_board(rows: Position, board: int) -> Position:
    """One board's own rows, which end where it is solved."""
    own = ((guess, colours.split(BETWEEN_BOARDS)[board]) for guess, colours in rows)
    return tuple(row for row in own if row[1])


def _continues(colours: str, token: str, setting: Setting, boards: int) -> bool:
    """Whether the token is more of a row's colours, and not the next row's word."""
    head = token.partition(BETWEEN_BOARDS)[0].lower()
    if ":" in token:
        return False
    if not head or is_colours(head, setting):
        return True
    is_due = len(colours.rstrip(BETWEEN_BOARDS).split(BETWEEN_BOARDS)) < boards
    is_guess = head in setting.vocabulary or re.match(r"[^\W\d_]{3,}\.", head)
    return is_due and (set(head) <= COLOUR_OF.keys() or (head != token and not is_guess))


def _patterns(setting: Setting, row: Row, solved_in: dict[int, int], boards: int) -> list[str]:
    """A pattern for each board, and "" for one that was solved before."""
    guess, colours = row
    open_boards = [board for board in range(boards) if board not in solved_in]
    if not open_boards:
        raise InputError("Every board is solved before it, so the game ended there.")
    parts = colours.split(BETWEEN_BOARDS)
    given = [part for part in parts if part]
    if len(parts) != boards:
        if len(given) != len(open_boards):
            shown = [GREY * len(guess) * (board in open_boards) for board in range(boards)]
            verb = "is" if len(open_boards) == 1 else "are"
            raise InputError(
                f"{setting.capitals(guess)} has colours for {counted(len(given), 'board')}, but "
                f"{spelled(len(open_boards))} {verb} open. "
                f"Write it as {guess}:{BETWEEN_BOARDS.join(shown)}."
            )
        parts = [given.pop(0) if board in open_boards else "" for board in range(boards)]
    return [
        _pattern(part, len(guess), board, solved_in.get(board)) for board, part in enumerate(parts)
    ]


def _pattern(colours: str, length: int, board: int, solved_in: int | None) -> str:
    name = f"Board {board + 1}"
    if not colours:
        if solved_in is None:
            raise InputError(f"{name} is not solved yet, so it needs colours.", board=board)
        return ""
    try:
        pattern = read_pattern(colours, length)
    except InputError as error:
        raise InputError(f"On board {board + 1}, {error.message}", board=board) from None
    if solved_in is None:
        return pattern
    if is_all_green(pattern):  # as games that keep a solved board in sight show it
        return ""
    raise InputError(
        f"{name} was solved in row {solved_in + 1}, so leave its place empty.", board=board
    )
