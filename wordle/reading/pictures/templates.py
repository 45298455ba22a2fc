"""Compare a shape with the capitals of several fonts, which the build has drawn."""

import struct
from functools import cache
from operator import mul

from wordle.engine.words import built_files
from wordle.reading.pictures.shapes import SIDE
from wordle.rules import ALPHABET

BUILT_FILE = built_files.BUILT / "letter-shapes.xz"
KIND = "shapes"
DARKEST = 11  # the file holds A to Z for each font, a byte from 0 to this for each cell
_CELLS = SIDE * SIDE


def likeness(shape: list[int], lines: range = range(SIDE)) -> list[float]:
    """For each letter, its best correlation with these lines of the shape: 1 is the same."""
    cells = slice(lines.start * SIDE, lines.stop * SIDE)
    seen = shape[cells]
    total, spread = _total_and_spread(seen)
    moments = _moments(lines)
    packed = sum(map(mul, seen, _by_cell()[cells])).to_bytes(4 * len(moments), "little")
    products = struct.unpack(f"<{len(moments)}I", packed)
    scores = [
        (product - total * own_total / len(seen)) / (spread * own_spread or 1)
        for product, (own_total, own_spread) in zip(products, moments, strict=True)
    ]
    return [max(scores[letter :: len(ALPHABET)]) for letter in range(len(ALPHABET))]


@cache
def _templates() -> list[bytes]:
    payload = built_files.read(BUILT_FILE, KIND, None)
    return [payload[at : at + _CELLS] for at in range(0, len(payload), _CELLS)]


@cache
def _by_cell() -> list[int]:
    """A cell of every template in one integer, 32 bits each, so one product serves them all."""
    layout = f"<{len(_templates())}I"
    cells = zip(*_templates(), strict=True)
    return [int.from_bytes(struct.pack(layout, *cell), "little") for cell in cells]


@cache
def _moments(lines: range) -> list[tuple[int, float]]:
    cells = slice(lines.start * SIDE, lines.stop * SIDE)
    return [_total_and_spread(template[cells]) for template in _templates()]


def _total_and_spread(values: bytes | list[int]) -> tuple[int, float]:
    total = sum(values)
    return total, max(sum(map(mul, values, values)) - total * total / len(values), 0) ** 0.5
