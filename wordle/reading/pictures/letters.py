"""How much each tile looks like each letter."""

from collections.abc import Generator
from dataclasses import dataclass
from functools import cache
from math import ceil, floor

from wordle.reading.pictures.colours import UNSEEN, Tile
from wordle.reading.pictures.pixels import Picture, lightness, middle
from wordle.reading.pictures.shapes import SIDE, Ink, InkBox, bounds_of, ink_table, shape_of
from wordle.reading.pictures.templates import likeness
from wordle.rules import ALPHABET

_WINDOW = 0.41  # of a tile, each way from its centre
_ENOUGH_PIXELS = 56  # across a tile; of a larger one, only every second or third is read
_FAINTEST_INK = 36
LEGIBLE = 0.72


@dataclass(frozen=True)
class Letter:
    likeness: list[float]  # to each letter from A to Z; all 0 if nothing can be seen
    is_clear: bool


@dataclass(frozen=True)
class Mark:
    """What is written on a tile."""

    ink: Ink
    bounds: InkBox
    open_lines: list[bool]  # where nothing covers the letter


_HIDDEN = Letter([0.0] * len(ALPHABET), is_clear=False)


def mark_on(picture: Picture, tile: Tile) -> Mark | None:
    box = tile.box
    step = max(int(box.width / _ENOUGH_PIXELS), 1)
    left = max(round(box.x - _WINDOW * box.width), 0)
    right = round(box.x + _WINDOW * box.width)
    top, count = round(box.y - _WINDOW * box.height), round(2 * _WINDOW * box.height / step)
    heights = range(top, top + count * step, step)
    lines = {y: picture.line(y)[left:right:step] for y in heights if picture.holds(left, y)}
    if not lines:
        return None
    fill = lightness(tile.fill)
    if tile.colour == UNSEEN:  # a tile that has not turned yet still shows its letter
        fill = int(middle(b"".join(lines.values())))
    spans = {y: span for y, line in lines.items() if (span := _open_span(line, fill))}
    central = [y for y in spans if abs(y - box.y) < 0.25 * box.height]
    values = b"".join(lines[y][spans[y]][1:-1] for y in central) or bytes([fill])
    letter = max(min(values), max(values), key=lambda value: abs(value - fill))
    if abs(letter - fill) < _FAINTEST_INK:
        return None
    width, table = len(lines[central[0]]), ink_table(fill, letter)
    shown = {y: bytes(span.start) + lines[y][span].translate(table) for y, span in spans.items()}
    ink = [shown.get(y, b"").ljust(width, b"\0") for y in heights]
    bounds = bounds_of(ink)
    return Mark(ink, bounds, [y in spans for y in heights]) if bounds else None


def _open_span(line: bytes, fill: int) -> slice | None:
    """The line less what reaches in from either side; None if that may touch the letter."""
    foreign = line.translate(_unlike(fill))
    start, stop = foreign.find(0), foreign.rfind(0) + 1
    if start < 0 or max(start, len(line) - stop) >= 0.22 * len(line):
        return None
    return slice(start + 1, stop - 1)  # an edge fades over one more pixel


@cache
def _unlike(fill: int) -> bytes:
    return bytes(abs(value - fill) >= 24 for value in range(256))


def letters_of(
    rows: list[list[Tile]], marks: list[list[Mark | None]]
) -> Generator[None, None, list[list[Letter]]]:
    found = [mark.bounds for row in marks for mark in row if mark]
    top, height = middle(b.top for b in found), middle(b.height for b in found)
    letters = []
    for tiles, row in zip(rows, marks, strict=True):
        pairs = zip(tiles, row, strict=True)
        letters.append([_letter(t, mark, top, height) if mark else _HIDDEN for t, mark in pairs])
        yield None
    return letters


def _letter(tile: Tile, mark: Mark, top: float, height: float) -> Letter:
    """`top` and `height` are those of this board's capitals."""
    scores = likeness(shape_of(mark.ink, mark.bounds, height))
    is_in_place = abs(mark.bounds.top - top) < 0.2 * height + 1
    is_full_size = 0.88 * height - 1 < mark.bounds.height < 1.35 * height + 1
    is_open = tile.is_whole or all(mark.open_lines[max(int(top) - 1, 0) : int(top + height) + 2])
    if is_in_place and is_full_size and is_open and max(scores) > LEGIBLE:
        return Letter(scores, is_clear=True)
    is_turning = not mark.open_lines[0] and not mark.open_lines[-1]
    if (
        (tile.is_whole or is_turning)
        and max(scores) > LEGIBLE
        and mark.bounds.height < 1.5 * height
    ):
        return Letter(scores, is_clear=False)
    return _half_covered(mark, top, height)


def _half_covered(mark: Mark, top: float, height: float) -> Letter:
    """Compare only the lines that show, where the other tiles say that the letter must be."""
    shown = [y for y, is_open in enumerate(mark.open_lines) if is_open and top <= y < top + height]
    if not shown:
        return _HIDDEN
    first, last = (SIDE * (y - top) / height for y in (shown[0], shown[-1] + 1))
    lines = range(ceil(first + 0.5) if first > 1 else 0, floor(last - 0.5) if last < 11 else SIDE)
    if len(lines) < 3:
        return _HIDDEN
    centre = len(mark.ink[0]) / 2
    reach = max(centre - mark.bounds.left, mark.bounds.right - centre, 0.36 * height)
    shape = shape_of(mark.ink, InkBox(centre - reach, top, centre + reach, top + height), height)
    return Letter(likeness(shape, lines), is_clear=False)
