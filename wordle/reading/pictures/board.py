"""From a picture to the rows of its board."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from wordle.errors import InputError
from wordle.reading.pictures.colours import UNSEEN, Tile, pattern_shown, scored_rows
from wordle.reading.pictures.grid import find_grid
from wordle.reading.pictures.letters import Mark, letters_of, mark_on
from wordle.reading.pictures.pixels import Picture
from wordle.reading.pictures.side_by_side import has_neighbours
from wordle.reading.pictures.words import MOST_ROWS, choose_words
from wordle.rules import GREY, LENGTH, Position

_NO_BOARD = "This picture shows no Wordle board with a coloured row of five tiles."
_SEVERAL = "This picture shows boards side by side. Crop it to one board."
_ILLEGIBLE = "The letters in this picture cannot be read. Use a sharper or larger screenshot."


@dataclass(frozen=True)
class PicturedBoard:
    rows: Position  # from the top; every word is "" if the squares hold no letters
    doubtful: tuple[int, ...]  # the rows that the user should check, counted from 0


def read_board(picture: Picture, words: Sequence[str]) -> Generator[None, None, PicturedBoard]:
    """The scored rows. `words` are the valid five-letter guesses, most familiar first."""
    grid = yield from find_grid(picture)
    if grid and has_neighbours(picture, grid):
        raise InputError(_SEVERAL)
    rows = scored_rows(picture, grid) if grid else []
    if not 0 < len(rows) <= MOST_ROWS:
        raise InputError(_NO_BOARD)
    yield None
    marks = [[mark_on(picture, tile) for tile in row] for row in rows]
    if not _has_letters(rows, marks):
        # Without letters to vouch for them, squares count only if nearly all are clean.
        whole = sum(tile.is_whole for row in rows for tile in row)
        if whole < 0.8 * LENGTH * len(rows) or all(_is_all_grey(row) for row in rows):
            raise InputError(_NO_BOARD)
        return _colours_only([pattern_shown(row) for row in rows])
    while len(rows) > 1 and _is_all_grey(rows[-1]) and marks[-1].count(None) > 1:
        del rows[-1], marks[-1]  # some games fill their empty tiles with grey
    patterns = [pattern_shown(row) for row in rows]
    letters = yield from letters_of(rows, marks)
    if sum(letter.is_clear for row in letters for letter in row) < LENGTH * len(rows) / 2:
        raise InputError(_ILLEGIBLE)
    chosen = yield from choose_words(letters, patterns, words)
    return PicturedBoard(
        tuple(row for row, _ in chosen),
        tuple(number for number, (_, is_doubtful) in enumerate(chosen) if is_doubtful),
    )


def _colours_only(patterns: list[str]) -> PicturedBoard:
    return PicturedBoard(
        tuple(("", pattern.replace(UNSEEN, GREY)) for pattern in patterns),
        tuple(number for number, pattern in enumerate(patterns) if UNSEEN in pattern),
    )


def _is_all_grey(row: list[Tile]) -> bool:
    return all(tile.colour in (GREY, UNSEEN) for tile in row)


def _has_letters(rows: list[list[Tile]], marks: list[list[Mark | None]]) -> bool:
    """Wordpath's letterless squares have a dot on green and yellow, but nothing on grey."""
    played = max((i for i, row in enumerate(rows) if not _is_all_grey(row)), default=0) + 1
    pairs = [pair for i in range(played) for pair in zip(rows[i], marks[i], strict=True)]
    everywhere = [mark for _, mark in pairs]
    on_grey = [mark for tile, mark in pairs if tile.colour == GREY]
    return all(2 * some.count(None) <= len(some) for some in (everywhere, on_grey))
