"""Where boards stand side by side: groups of five columns, evenly spaced, and their rows."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from itertools import pairwise, product

from wordle.reading.pictures.grid import (
    TOLERANCES,
    Box,
    Columns,
    Grid,
    chains,
    is_row,
    lines_of_runs,
    rows_among,
    sides_of,
)
from wordle.reading.pictures.pixels import Picture, Run, flat_runs, middle
from wordle.rules import LENGTH

Across = list[Columns]  # of each board, from the left

_TRIED = 8
_WIDEST_STRIDE = 9  # from one board to the next, in tiles
_SHAPES = (0.33, 0.5, 1.6)  # as in grid.py, but many rows on a phone are flat
_PAST_THE_LETTER = (-0.42, -0.34, 0.34, 0.42)  # lines, in tile heights from its centre


def likely_layouts(picture: Picture) -> Generator[None, None, list[Across]]:
    """Those with the most boards first, since solved boards thin out the lower lines."""
    votes: dict[tuple[int, ...], list[Across]] = defaultdict(list)
    for found in lines_of_runs(picture, _across):
        for across in found:
            near = 1 + round(across[0].pitch / 8)
            votes[len(across), *(round(across[i].centre / near) for i in (0, -1))].append(across)
        yield None
    groups = sorted(votes.values(), key=lambda group: (-len(group[0]), -len(group)))
    return [_typical(group) for group in groups if len(group) > 2][:_TRIED]


def has_neighbours(picture: Picture, grid: Grid) -> bool:
    """Whether a board has another of its size beside it."""
    pitch = grid[0][1].x - grid[0][0].x

    def is_shared(box: Box) -> bool:
        heights = [int(box.y + down * box.height) for down in _PAST_THE_LETTER]
        lines = [picture.line(y) for y in heights if picture.holds(0, y)]
        layouts = (a for scan in product(lines, TOLERANCES) for a in _across(flat_runs(*scan)))
        return any(abs(across[0].pitch / pitch - 1) < 0.08 for across in layouts)

    return sum(is_shared(row[0]) for row in grid) >= min(2, len(grid))


def rows_across(picture: Picture, across: Across) -> Generator[None, None, list[Grid]]:
    """Each row of tiles, from the top, as five places on each board."""
    found = []
    for columns in across:
        sides = [sides_of(picture, columns, place) for place in range(LENGTH)]
        for start, end in rows_among(sides, columns.width, _SHAPES):
            if is_row(picture, columns, (start + end) / 2, end - start, _PAST_THE_LETTER):
                found.append((start, end))
        yield None

    def likeliest_first(run: Run) -> tuple[int, int]:
        """Round tiles look shorter than they are, and faint gaps join two rows on some boards."""
        agreeing = sum(abs(run[0] - a) + abs(run[1] - b) <= 3 for a, b in found)
        return -agreeing, run[0] - run[1]

    rows: list[Run] = []
    for start, end in sorted(found, key=likeliest_first):
        if all(end <= top or bottom <= start for top, bottom in rows):
            rows.append((start, end))
    return [
        [
            [Box(board.x(i), (top + bottom) / 2, board.width, bottom - top) for i in range(LENGTH)]
            for board in across
        ]
        for top, bottom in sorted(rows)
    ]


def _across(runs: list[Run]) -> list[Across]:
    """The longest series of boards on a line, for each stride: a gap can pass for a tile."""
    fives = sorted(_fives(runs), key=lambda five: five[1].centre) if len(runs) >= 2 * LENGTH else []
    best: dict[int, list[tuple[float, Columns]]] = {}
    for at, first in enumerate(fives):
        pitch, slack = first[1].pitch, 1.5 + 0.05 * first[1].pitch
        alike = [five for five in fives[at + 1 :] if abs(five[1].pitch - pitch) <= slack / 2]
        for second in alike:
            series, stride = [first], second[1].centre - first[1].centre
            if LENGTH * pitch - slack <= stride <= _WIDEST_STRIDE * pitch:
                for five in alike:
                    if abs(five[1].centre - series[-1][1].centre - stride) <= slack:
                        series.append(five)
                tiles = round(stride / pitch)
                best[tiles] = max(best.get(tiles, []), series, key=_merit)
    return [[columns for _, columns in series] for series in best.values()]


def _merit(series: list[tuple[float, Columns]]) -> tuple[int, float]:
    return len(series), -sum(off for off, _ in series)


def _fives(runs: list[Run]) -> Iterator[tuple[float, Columns]]:
    """Five runs in step, and how far off they are. Their centres decide: some tiles are round."""
    for chain in chains(runs):
        for at in range(len(chain) - LENGTH + 1):
            five = chain[at : at + LENGTH]
            centres = [sum(run) / 2 for run in five]
            pitch = (centres[-1] - centres[0]) / (LENGTH - 1)
            off = max(abs(right - left - pitch) for left, right in pairwise(centres))
            if off <= 1 + 0.04 * pitch:
                widths = [end - start for start, end in five]
                off += (max(widths) - min(widths)) / 4
                yield off, Columns(sum(centres) / LENGTH, pitch, middle(widths))


def _typical(group: list[Across]) -> Across:
    every = [columns for across in group for columns in across]
    pitch, width = middle(c.pitch for c in every), middle(c.width for c in every)
    return [
        Columns(middle(c.centre for c in own), pitch, width) for own in zip(*group, strict=True)
    ]
