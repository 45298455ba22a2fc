"""A decoded picture, and the flat stretches along a line of it."""

import re
from collections.abc import Iterable
from functools import cache

from wordle.errors import InputError
from wordle.picture_limits import LONGEST_SIDE

Rgb = tuple[int, int, int]
Run = tuple[int, int]  # from its first pixel to just past its last

_SHARES_OF_LIGHT = (0.30, 0.59, 0.11)
_DIMMED = [bytes(int(value * share) for value in range(256)) for share in _SHARES_OF_LIGHT]
_HALVED = bytes(value // 2 for value in range(256))
_QUARTERED = bytes((value + 1) // 4 for value in range(256))
_LINES_SAMPLED = 60
_CALM = 6  # the largest step in lightness within a flat stretch
_DITHERED = 0.1  # the share of a picture that a blur must make flat
_OPAQUE = bytes(128) + b"\xff" * 128
_FLAT = re.compile(b"\0{7,}")


class Picture:
    """RGB or RGBA bytes, line by line from the top. What is transparent counts as black."""

    def __init__(self, width: int, height: int, pixels: bytes) -> None:
        if max(width, height) > LONGEST_SIDE:
            raise InputError(f"Scale the picture to at most {LONGEST_SIDE:,} pixels a side.")
        area = width * height
        if min(width, height) < 1 or len(pixels) not in (3 * area, 4 * area):
            raise InputError(f"These are not the RGB or RGBA bytes of {width} × {height} pixels.")
        self.width, self.height = width, height
        depth = len(pixels) // area
        self._channels = [pixels[i::depth] for i in range(3)]
        if depth == 4 and 0 in (shown := pixels[3::4].translate(_OPAQUE)):
            mask = int.from_bytes(shown)
            self._channels = [(int.from_bytes(c) & mask).to_bytes(area) for c in self._channels]
        self._light = _light_of(self._channels)
        if self._is_dithered():
            self._channels = [_blurred(channel, width) for channel in self._channels]
            self._light = _light_of(self._channels)

    def _is_dithered(self) -> bool:
        """Whether a blur makes much more of the picture flat. A clean one only loses by it."""
        sharp = blurred = 0
        heights = range(0, self.height - 2, 1 + self.height // _LINES_SAMPLED)
        for y in heights:
            strip = self._light[y * self.width : (y + 3) * self.width]
            sharp += _flat_pixels(self.line(y + 1))
            blurred += _flat_pixels(_blurred(strip, self.width)[self.width : 2 * self.width])
        return blurred - sharp > _DITHERED * self.width * len(heights)

    def holds(self, x: float, y: float) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def colour(self, x: float, y: float) -> Rgb:
        at = int(y) * self.width + int(x)
        red, green, blue = self._channels
        return red[at], green[at], blue[at]

    def line(self, y: int) -> bytes:
        """The lightness of each pixel, from the left."""
        return self._light[y * self.width : (y + 1) * self.width]

    def column(self, x: int) -> bytes:
        """The lightness of each pixel, from the top."""
        return self._light[x :: self.width]


def _light_of(channels: list[bytes]) -> bytes:
    """Shapes are read from lightness alone, which a JPEG keeps sharp while it smears the hues."""
    parts = map(bytes.translate, channels, _DIMMED)
    return sum(map(int.from_bytes, parts)).to_bytes(len(channels[0]))


def _blurred(channel: bytes, width: int) -> bytes:
    """Each pixel mixed 1:2:1 with its neighbours, across and down."""
    for step in 1, width:
        # All pixels at once, as the bytes of one integer: their quarters add up without a carry.
        quarters = channel.translate(_QUARTERED)
        before, after = quarters[:step] + quarters[:-step], quarters[step:] + quarters[-step:]
        parts = before, channel.translate(_HALVED), after
        channel = sum(map(int.from_bytes, parts)).to_bytes(len(channel))
    return channel


def _flat_pixels(line: bytes) -> int:
    return sum(end - start for start, end in flat_runs(line, _CALM))


def lightness(colour: Rgb) -> int:
    return sum(table[value] for table, value in zip(_DIMMED, colour, strict=True))


def distance(one: Rgb, other: Rgb) -> int:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1]), abs(one[2] - other[2]))


def middle(values: Iterable[float]) -> float:
    """The median, without the start-up time of the statistics module."""
    ordered = sorted(values)
    return ordered[len(ordered) // 2]


def middle_colour(colours: Iterable[Rgb]) -> Rgb:
    red, green, blue = (int(middle(channel)) for channel in zip(*colours, strict=True))
    return red, green, blue


def flat_runs(line: bytes, tolerance: int) -> list[Run]:
    """The stretches of eight pixels or more in which no step is larger than the tolerance."""
    # Every step at once: with halved values and 128 lent to each byte, none borrows from the next.
    halves, count = line.translate(_HALVED), len(line) - 1
    steps = int.from_bytes(halves[1:]) + _lent(count) - int.from_bytes(halves[:-1])
    edges = steps.to_bytes(count).translate(_is_edge(tolerance))
    return [(run.start(), run.end() + 1) for run in _FLAT.finditer(edges)]


@cache
def _lent(count: int) -> int:
    return int.from_bytes(b"\x80" * count)


@cache
def _is_edge(tolerance: int) -> bytes:
    return bytes(2 * abs(step - 128) > tolerance for step in range(256))
