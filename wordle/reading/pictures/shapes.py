"""A letter's ink, cropped and scaled to a small square so that any two can be compared."""

from dataclasses import dataclass
from functools import cache
from operator import mul

SIDE = 12
_INKED = 128
_BLUR = 1.15  # how far a cell reaches for its ink, in cells


@dataclass(frozen=True)
class InkBox:
    left: float
    top: float
    right: float
    bottom: float

    @property
    def height(self) -> float:
        return self.bottom - self.top


Ink = list[bytes]  # lines of pixels, from 0 (none) to 255


def bounds_of(ink: Ink) -> InkBox | None:
    """The edges of the mark in the middle, apart from any dot or border, to a part of a pixel."""
    upright = _extent([max(line) for line in ink])
    if not upright:
        return None
    top, bottom = upright
    lines = ink[round(top) : max(round(bottom), round(top) + 1)]
    across = _extent([max(column) for column in zip(*lines, strict=True)])
    return across and InkBox(across[0], top, across[1], bottom)


def shape_of(ink: Ink, bounds: InkBox, letter_height: float) -> list[int]:
    """SIDE by SIDE amounts of ink. Widths are only partly evened out, so an I stays narrow."""
    width = 0.75 * max(bounds.right - bounds.left, 0.6 * letter_height) + 0.25 * letter_height
    across = _weights((bounds.left + bounds.right) / 2, 1.15 * width, len(ink[0]))
    down = _weights((bounds.top + bounds.bottom) / 2, 1.1 * bounds.height, len(ink))
    first, last = down[0][0], down[-1][0] + len(down[-1][1])
    columns = [
        [sum(map(mul, weights, line[start:])) for line in ink[first:last]]
        for start, weights in across
    ]
    return [
        round(sum(map(mul, weights, column[start - first :])))
        for start, weights in down
        for column in columns
    ]


@cache
def ink_table(fill: int, letter: int) -> bytes:
    """Turns lightness into ink. What is near either end is that end, which drops JPEG noise."""
    shares = ((value - fill) / (letter - fill) for value in range(256))
    return bytes(min(max(round(255 * (share - 0.12) / 0.76), 0), 255) for share in shares)


def _extent(peaks: list[int]) -> tuple[float, float] | None:
    """Where the inked stretch nearest the middle begins and ends."""
    centre = len(peaks) // 2
    inked = [at for at, peak in enumerate(peaks) if peak >= _INKED]
    if not inked:
        return None
    first = last = min(inked, key=lambda at: abs(at - centre))
    peaks = [*peaks, 0]  # stops the walk at either end
    while peaks[first - 1] >= _INKED * 0.5:
        first -= 1
    while peaks[last + 1] >= _INKED * 0.5:
        last += 1
    before, after = peaks[first] + peaks[first - 1], peaks[last] + peaks[last + 1]
    start, end = first + 1 - before / 255, last + after / 255
    return (max(start, 0), end) if end - start >= 1 else (first, last + 1)


def _weights(centre: float, size: float, limit: int) -> list[tuple[int, list[float]]]:
    """For each cell along one side, its first pixel and the weights from there on."""
    cell = size / SIDE
    reach = max(_BLUR * cell, 1)
    cells = []
    for i in range(SIDE):
        at = centre + (i + 0.5 - SIDE / 2) * cell - 0.5
        pixels = range(int(at - reach + limit) + 1 - limit, int(at + reach + limit) + 1 - limit)
        weights = {pixel: 1 - abs(pixel - at) / reach for pixel in pixels}
        total = sum(weights.values())
        inside = [weight / total for pixel, weight in weights.items() if 0 <= pixel < limit]
        cells.append((max(pixels.start, 0), inside))
    return cells
