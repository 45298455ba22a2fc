"""Find the board: the largest stack of rows of five flat squares.

A line of pixels that passes above or below the letters crosses five equal flat runs, evenly spaced.
Every such line votes for its columns. Lines down the margins of the likely columns show where the
rows are, and lines across confirm them.
"""

from collections import Counter
from collections.abc import Callable, Generator, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise, product
from typing import TypeVar

from wordle.reading.pictures.pixels import Picture, Run, flat_runs, middle
from wordle.rules import LENGTH, MAX_ROWS

MARGIN = 0.37  # this far from a tile's centre, in tile widths, there is neither letter nor border
_HALVES = ((-MARGIN, -0.29), (MARGIN, 0.29))  # lines that pass above the letter, and below
_LINES = (*_HALVES[0], *_HALVES[1])
_KEYBOARD_ROWS = 3
_SHAPES = (0.62, 1, 1.3)  # the least, usual and most height of a tile, in widths; keys are taller

T = TypeVar("T")

TOLERANCES = (6, 14, 30)  # for a dimmed or blurred board, a plain one, and a rough JPEG
_LINES_SCANNED = 400
_COLUMNS_TRIED = 10
_LONGEST_CHAIN = LENGTH + 3  # the space on either side can be as wide as a tile; keys are more


@dataclass(frozen=True)
class Columns:
    centre: float
    pitch: float
    width: float

    def x(self, place: float) -> float:
        return self.centre + (place - LENGTH // 2) * self.pitch


@dataclass(frozen=True)
class Box:
    """A tile's place, by its centre."""

    x: float
    y: float
    width: float
    height: float


@dataclass(frozen=True)
class _Stack:
    centres: list[float]
    height: float
    tiles: int  # that show in full


Grid = list[list[Box]]


def find_grid(picture: Picture) -> Generator[None, None, Grid]:
    """The rows of the largest grid, from the top; none if there is no grid."""
    best: Grid = []
    largest = 0.0
    for columns in (yield from _likely_columns(picture)):
        if LENGTH * MAX_ROWS * columns.pitch**2 <= largest:
            continue
        yield None
        stack = _stack_on(picture, columns)
        if not stack or (area := stack.tiles * columns.pitch**2) <= largest:
            continue
        if not _goes_on_sideways(picture, columns, stack):
            best, largest = _completed(picture, columns, stack), area
        elif len(stack.centres) > _KEYBOARD_ROWS:  # a game with longer words: no part of it will do
            best, largest = [], 1.2 * area
    return best


def _stack_on(picture: Picture, columns: Columns) -> _Stack | None:
    sides = [sides_of(picture, columns, place) for place in range(LENGTH)]
    rows = [
        (start, end)
        for start, end in rows_among(sides, columns.width)
        if all(is_row(picture, columns, (start + end) / 2, end - start, half) for half in _HALVES)
    ]
    if not rows:
        return None
    height = middle(end - start for start, end in rows)
    alike = [(a + b) / 2 for a, b in rows if abs(b - a - height) <= 2 + 0.12 * height]
    centres = _longest_stack(alike, height + columns.pitch - columns.width)
    if len(centres) <= _KEYBOARD_ROWS and height > 1.15 * columns.width + 1:
        return None
    counts = [len(_reached(centres, height, side)) for side in sides]
    return _Stack(centres, height, sum(counts)) if min(counts) or len(centres) == 1 else None


def _goes_on_sideways(picture: Picture, columns: Columns, stack: _Stack) -> bool:
    for place in (-1, LENGTH):
        beside = _reached(stack.centres, stack.height, sides_of(picture, columns, place))
        seen = sum(_tiles_seen(picture, columns, y, stack.height, [place], _LINES) for y in beside)
        if seen > 0.6 * stack.tiles / LENGTH:
            return True
    return False


def _completed(picture: Picture, columns: Columns, stack: _Stack) -> Grid:
    """With the rows above and below, which are blurred, or partly covered or cropped."""
    centres, height = list(stack.centres), stack.height
    steps = [below - above for above, below in pairwise(centres)]
    pitch = middle(steps or [height + columns.pitch - columns.width])
    for end, step in ((0, -pitch), (-1, pitch)):
        while True:
            y = centres[end] + step
            near = (y + shift * height / 16 for shift in range(-4, 5))
            lettered = [at for at in near if _is_lettered(picture, columns, at, height)]
            if is_row(picture, columns, y, height, _LINES):
                centres = sorted([*centres, y])
            elif lettered and len(centres) < MAX_ROWS:
                centres = sorted([*centres, middle(lettered)])
            else:
                break
    return [[Box(columns.x(i), y, columns.width, height) for i in range(LENGTH)] for y in centres]


def _reached(centres: list[float], height: float, side: list[Run]) -> list[float]:
    """The rows in which a column has a tile."""
    slack = 3 + 0.15 * height
    return [
        y for y in centres if any(abs(a + b - 2 * y) + abs(b - a - height) < slack for a, b in side)
    ]


def sides_of(picture: Picture, columns: Columns, place: int) -> list[Run]:
    """The flat runs down both margins of a column."""
    margins = (int(columns.x(place) + side * columns.width) for side in (-MARGIN, MARGIN))
    lines = [picture.column(x) for x in margins if picture.holds(x, 0)]
    runs = {run for line in lines for most in TOLERANCES for run in flat_runs(line, most)}
    return sorted(runs)


def rows_among(
    sides: list[list[Run]], width: float, shapes: tuple[float, float, float] = _SHAPES
) -> list[Run]:
    """The runs on which three columns or more agree, without overlaps, from the top."""
    slack, (lowest, usual, highest) = 1.5 + 0.05 * width, shapes
    support = {
        (start, end): sum(
            any(abs(a - start) <= slack and abs(b - end) <= slack for a, b in side)
            for side in sides
        )
        for start, end in set().union(*sides)
        if lowest <= (end - start) / width <= highest
    }
    rows: list[Run] = []
    for run in sorted(support, key=lambda r: (-support[r], abs(r[1] - r[0] - usual * width), r)):
        if support[run] >= 3 and all(run[1] <= start or end <= run[0] for start, end in rows):
            rows.append(run)
    return sorted(rows)


def _longest_stack(centres: list[float], pitch: float) -> list[float]:
    """The most rows that follow each other closely. One that was missed between two is put in."""
    stacks = [[centres[0]]]
    for above, y in pairwise(centres):
        rows_apart = (y - above) / pitch
        if 1.85 < rows_apart < 2.15:
            stacks[-1] += [(above + y) / 2, y]
        elif 0.9 < rows_apart < 1.45:
            stacks[-1].append(y)
        else:
            stacks.append([y])
    return max(stacks, key=len)


def is_row(
    picture: Picture, columns: Columns, centre: float, height: float, lines: Sequence[float]
) -> bool:
    return _tiles_seen(picture, columns, centre, height, range(LENGTH), lines) >= 3


def _tiles_seen(
    picture: Picture,
    columns: Columns,
    centre: float,
    height: float,
    places: Sequence[int],
    lines: Sequence[float],
) -> int:
    """How many of these places, up to three, have a flat run from one side to the other."""
    slack, half = 1.5 + 0.07 * columns.width, columns.width / 2
    unseen = {columns.x(place) for place in places}
    heights = [int(centre + down * height) for down in lines]
    for tolerance, y in product(TOLERANCES, heights):
        for start, end in flat_runs(picture.line(y), tolerance) if picture.holds(0, y) else ():
            if abs(end - start - columns.width) <= 2 * slack:
                unseen -= {
                    x for x in unseen if abs(x - half - start) <= slack >= abs(x + half - end)
                }
        if len(places) - len(unseen) >= min(3, len(places)):
            break
    return len(places) - len(unseen)


def _is_lettered(picture: Picture, columns: Columns, centre: float, height: float) -> bool:
    """Whether each column has something written here, with calm above and below it."""
    heights = [int(centre + down * height) for down in (-MARGIN, 0, MARGIN)]
    if not all(picture.holds(0, y) for y in heights):
        return False
    reach = 0.25 * columns.width
    for x in map(columns.x, range(LENGTH)):
        above, through, below = (picture.line(y)[int(x - reach) : int(x + reach)] for y in heights)
        rim = above + below
        if not rim or max(through) - min(through) < 30 + max(rim) - min(rim):
            return False
    return True


def _likely_columns(picture: Picture) -> Generator[None, None, list[Columns]]:
    votes: list[Columns] = []
    for found in lines_of_runs(picture, lambda runs: list(_fives(runs))):
        votes += found
        yield None
    return _most_voted(votes)


def lines_of_runs(picture: Picture, find: Callable[[list[Run]], list[T]]) -> Iterator[list[T]]:
    """For each tolerance, what is found on all the lines that are scanned."""
    step = 1 + picture.height // _LINES_SCANNED
    for tolerance in TOLERANCES:
        last_line, found, every = b"", [], []
        for y in range(0, picture.height, step):
            if (line := picture.line(y)) != last_line:
                last_line, found = line, find(flat_runs(line, tolerance))
            every += found
        yield every


def _fives(runs: list[Run]) -> Iterator[Columns]:
    """Five runs in step. The outer two may be cut short by a tight crop."""
    for chain in chains(runs):
        if len(chain) > _LONGEST_CHAIN:
            continue
        for at in range(2, len(chain) - 2):
            first, second, (start, end), fourth, fifth = chain[at - 2 : at + 3]
            pitch = (sum(fourth) - sum(second)) / 4
            centre = (sum(second) + sum(fourth) + start + end) / 6
            slack = 2 + (end - start) * 0.06
            starts = (second[0] + pitch, fourth[0] - pitch, fifth[0] - 2 * pitch)
            ends = (first[1] + 2 * pitch, second[1] + pitch, fourth[1] - pitch)
            if all(
                abs(a - start) <= slack >= abs(b - end) for a, b in zip(starts, ends, strict=True)
            ):
                yield Columns(centre, pitch, end - start)


def chains(runs: list[Run]) -> list[list[Run]]:
    """Runs of about one length with narrow gaps between, in which shorter runs may lie."""
    found: list[list[Run]] = []
    for start, end in runs:
        for back in range(1, min(len(found), 5) + 1):
            before, after = found[-back][-1]
            shorter, longer = sorted((end - start, after - before))
            if shorter >= 0.6 * longer and start - after <= 0.45 * longer + 2:
                found.append([*found.pop(-back), (start, end)])
                break
        else:
            found.append([(start, end)])
    return found


def _most_voted(votes: list[Columns]) -> list[Columns]:
    groups: list[list[Columns]] = []
    for vote, count in Counter(votes).most_common(200):
        for group in groups:
            near, first = 0.75 + vote.pitch * 0.02, group[0]
            if (
                abs(vote.centre - first.centre) <= 3 * near
                and abs(vote.pitch - first.pitch) <= near
            ):
                group += [vote] * count
                break
        else:
            groups.append([vote] * count)
    groups.sort(key=lambda group: -len(group) * group[0].pitch)
    return [
        Columns(
            middle(vote.centre for vote in group),
            middle(vote.pitch for vote in group),
            middle(vote.width for vote in group),
        )
        for group in groups[:_COLUMNS_TRIED]
    ]
