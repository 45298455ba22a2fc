"""From a picture to the rows of boards that share their guesses.

A band is the boards that stand side by side. Bands that begin with one word belong together.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass

from wordle.errors import InputError
from wordle.reading.pictures.board import PicturedBoard
from wordle.reading.pictures.colours import UNSEEN, Tile, colours_by_hue, plain_tile
from wordle.reading.pictures.grid import Grid
from wordle.reading.pictures.letters import LEGIBLE, Letter, letters_of, mark_on
from wordle.reading.pictures.pixels import Picture, distance, middle_colour
from wordle.reading.pictures.side_by_side import likely_layouts, rows_across
from wordle.reading.pictures.words import MOST_ROWS, choose_words, spelling_of
from wordle.rules import BETWEEN_BOARDS, GREY, LENGTH, WON, pattern_of

_ROW_REACH = 1.8  # from a row to the next at most, in tile heights
_UNSCORED = 10  # how far a typed row's fill is from that of grey tiles


@dataclass(frozen=True)
class _Row:
    """One board's row that has letters."""

    tiles: list[Tile]
    letters: list[Letter]


@dataclass(frozen=True)
class SeenBoard:
    patterns: list[str]  # up to the one that solves it
    letters: list[list[Letter]]
    is_whole: bool  # as far as can be told


def find_boards(picture: Picture, enough: int) -> Generator[None, None, list[SeenBoard]]:
    """From the left and the top; none unless the picture shows boards side by side."""
    best: list[SeenBoard] = []
    for across in (yield from likely_layouts(picture)):
        rows = yield from rows_across(picture, across)
        best = max(best, (yield from _boards_in(picture, rows)), key=len)
        if len(best) >= enough:
            break
    return best


def shared_rows(
    boards: list[SeenBoard], words: Sequence[str]
) -> Generator[None, None, PicturedBoard]:
    """Rows with the colours of every board, as in "--y-g//g----/-----"."""
    leader = max(boards, key=lambda board: (len(board.patterns), WON not in board.patterns))
    depth = len(leader.patterns)
    if not leader.is_whole:
        raise InputError("A row of these boards is covered or cannot be read. Type the rows.")
    for number, board in enumerate(boards, 1):
        if len(board.patterns) < depth and WON not in board.patterns:
            raise InputError(f"Board {number} is cut off, covered or illegible in this picture.")
    copies = [[b.letters[row] for b in boards if row < len(b.letters)] for row in range(depth)]
    letters = list(map(_merged, copies))
    spelt = list(map(spelling_of, letters))
    patterns = _patterns(leader, spelt)
    chosen = []
    for start in range(0, depth, MOST_ROWS):
        part = slice(start, start + MOST_ROWS)
        chosen += yield from choose_words(letters[part], patterns[part], words)
    guesses = [word for (word, _), _ in chosen]
    each = [_patterns(board, guesses) for board in boards]
    rows, doubtful = [], []
    for row, guess in enumerate(guesses):
        colours = BETWEEN_BOARDS.join(own[row] if row < len(own) else "" for own in each)
        rows.append((guess, colours.replace(UNSEEN, GREY)))
        if chosen[row][1] or UNSEEN in colours or not all(_agrees(c, guess) for c in copies[row]):
            doubtful.append(row)
    return PicturedBoard(tuple(rows), tuple(doubtful))


def _lettered(picture: Picture, boards: Grid) -> Generator[None, None, list[_Row | None]]:
    """One row of each board of a band, where it has letters."""
    tiles = [[plain_tile(picture, box) for box in board] for board in boards]
    marks = [[mark_on(picture, tile) for tile in row] for row in tiles]
    yield None
    missing = [row.count(None) for row in marks]
    if min(missing) > 1:
        return [None] * len(boards)
    letters = yield from letters_of(tiles, marks)
    return [_Row(tiles[i], letters[i]) if missing[i] < 4 else None for i in range(len(boards))]


def _boards_in(picture: Picture, rows: list[Grid]) -> Generator[None, None, list[SeenBoard]]:
    bands: list[list[list[_Row]]] = []
    opener, last_y, height, is_whole = "", 0.0, 0.0, True
    for boxes in rows:
        shown, y = (yield from _lettered(picture, boxes)), boxes[0][0].y
        copies = [row.letters for row in shown if row]
        word, is_near = _word_shared_by(copies), bands and y - last_y <= _ROW_REACH * height
        if not word:
            continue
        # A later guess may look much like the opener, but then it follows a row closely.
        is_opener = word == opener if is_near else _agrees(_merged(copies), opener or word)
        if is_opener and all(shown):
            if not (opener or any(all(letter.is_clear for letter in copy) for copy in copies)):
                break  # these columns are off by a tile, or the first row is covered
            opener = opener or word
            bands.append([[] for _ in shown])
        elif not is_near:
            is_whole = is_whole and len(copies) < 2  # or else a row before it was missed
            continue
        height = max(height, boxes[0][0].height)
        last_y, depth = y, max(map(len, bands[-1]))
        for board, row in zip(bands[-1], shown, strict=True):
            if row and len(board) == depth:
                board.append(row)
    boards = [board for band in bands for board in band]
    patterns = _scored(boards)
    if not all(patterns):
        return []
    return [
        SeenBoard(own, [row.letters for row in board[: len(own)]], is_whole)
        for board, own in zip(boards, patterns, strict=True)
    ]


def _word_shared_by(copies: list[list[Letter]]) -> str:
    """Or "" unless most boards show it, as the halves of a keyboard never do."""
    letters = _merged(copies)
    word = spelling_of(letters)
    is_legible = sum(max(letter.likeness) > LEGIBLE for letter in letters) >= LENGTH - 1
    is_shared = 2 * sum(_agrees(copy, word) for copy in copies) > len(copies)
    return word if is_legible and is_shared else ""


def _scored(boards: list[list[_Row]]) -> list[list[str]]:
    """Each board's patterns, less a row that is only typed."""
    colour_of = colours_by_hue([tile for rows in boards for row in rows for tile in row.tiles])
    patterns = []
    for rows in boards:
        own = ["".join(colour_of[tile.fill] for tile in row.tiles) for row in rows]
        patterns.append(own[: own.index(WON) + 1] if WON in own else own)
    depth = max(map(len, patterns), default=0)
    last = [
        rows[depth - 1] for rows, own in zip(boards, patterns, strict=True) if len(own) == depth
    ]
    if any(own[-1].strip(GREY + UNSEEN) for own in patterns if len(own) == depth):
        return patterns
    open_boards = [rows for rows, own in zip(boards, patterns, strict=True) if WON not in own]
    earlier = [tile.fill for rows in open_boards for row in rows[: depth - 1] for tile in row.tiles]
    greys = [fill for fill in earlier if colour_of[fill] == GREY]
    fills = [tile.fill for row in last for tile in row.tiles]
    if greys and distance(middle_colour(greys), middle_colour(fills)) <= _UNSCORED:
        return patterns
    return [own[: depth - 1] for own in patterns]


def _patterns(board: SeenBoard, guesses: list[str]) -> list[str]:
    """A solved board's follow from its word, since games fade them."""
    if WON not in board.patterns:
        return board.patterns
    own = guesses[: len(board.patterns)]
    return [pattern_of(guess, own[-1]) for guess in own]


def _merged(copies: list[list[Letter]]) -> list[Letter]:
    """One row as all its boards show it: by the clear letters, where there are any."""
    merged = []
    for letters in zip(*copies, strict=True):
        clear = [letter for letter in letters if letter.is_clear]
        scores = zip(*(letter.likeness for letter in clear or letters), strict=True)
        merged.append(Letter([sum(each) / len(each) for each in scores], bool(clear)))
    return merged


def _agrees(row: list[Letter], word: str) -> bool:
    return sum(a == b for a, b in zip(spelling_of(row), word, strict=True)) > LENGTH / 2
