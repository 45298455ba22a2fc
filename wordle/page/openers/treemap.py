"""Rectangles whose areas show sizes, as near to squares as rows allow."""

from __future__ import annotations

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    Box = tuple[float, float, float, float]  # left, top, width, height


def treemap(sizes: Sequence[int], width: float, height: float) -> list[Box]:
    """A box for each size, in order. Sizes that fall give the best shapes."""
    scale = width * height / sum(sizes)
    areas = [size * scale for size in sizes]
    boxes: list[Box] = []
    left = top = 0.0
    while areas:
        is_column = width - left >= height - top
        side = height - top if is_column else width - left
        length = 1
        while length < len(areas) and _skew(areas[: length + 1], side) <= _skew(
            areas[:length], side
        ):
            length += 1
        strip, areas = areas[:length], areas[length:]
        depth, along = sum(strip) / side, 0.0
        for area in strip:
            extent = area / depth
            boxes.append(
                (left, top + along, depth, extent)
                if is_column
                else (left + along, top, extent, depth)
            )
            along += extent
        left, top = (left + depth, top) if is_column else (left, top + depth)
    return boxes


def _skew(strip: Sequence[float], side: float) -> float:
    """The worst ratio of sides among these areas, laid along a side."""
    square = (sum(strip) / side) ** 2
    return max(max(strip) / square, square / min(strip))
