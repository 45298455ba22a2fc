"""The colours of a grid's tiles, and which of its rows are scored."""

import colorsys
from collections import defaultdict
from dataclasses import dataclass

from wordle.reading.pictures.grid import MARGIN, Box, Grid
from wordle.reading.pictures.pixels import Picture, Rgb, distance, lightness, middle_colour
from wordle.rules import GREEN, GREY, LENGTH, WON, YELLOW

UNSEEN = "?"  # in a pattern, a tile that is covered or has not turned yet

_ALONG = [MARGIN * i / 4 for i in range(-4, 5)]
_RING = sorted({at for a in _ALONG for b in (-MARGIN, MARGIN) for at in ((a, b), (b, a))})
_SAME = 14  # colours this close are one, even in a JPEG
_ALIKE = 30


@dataclass(frozen=True)
class Tile:
    box: Box
    colour: str
    fill: Rgb
    is_whole: bool  # nothing covers it, and it faces the front


def scored_rows(picture: Picture, grid: Grid) -> list[list[Tile]]:
    """The rows that have their colours, up to a win; none if the colours are not a game's."""
    rings = {box: _ring(picture, box) for row in grid for box in row}
    fills = {box: middle_colour(ring) for box, ring in rings.items() if ring}
    flat = {box: fill for box, fill in fills.items() if _share(rings[box], fill) > 0.5}
    ground = _ground(picture, grid)
    palette = _hues(flat, grid)
    coloured = [i for i, row in enumerate(grid) if any(_hue(flat.get(b, (0, 0, 0))) for b in row)]
    played = grid[: coloured[-1] + 1] if coloured else grid[:1]
    greys = [flat[box] for row in played for box in row if box in flat and not _hue(flat[box])]
    # Without any grey in the rows that have hues, the next row may still be all grey.
    following = [flat[box] for row in grid[len(played) :][:1] for box in row if box in flat]
    if grey := _grey(greys, ground, len(coloured)) or _grey(following, ground, 0):
        palette[GREY] = grey
    rows: list[list[Tile]] = []
    for number, boxes in enumerate(grid):
        row = [_tile(box, rings[box], palette, ground) for box in boxes]
        pattern = pattern_shown(row)
        is_scored = pattern.count(UNSEEN) < (LENGTH if number in coloured else 3)
        if is_scored or (rows and number < len(played)):
            rows.append(row)
        elif rows:
            break
        if pattern == WON:
            break
    whole = sum(tile.is_whole for row in rows for tile in row)
    return rows if whole >= LENGTH * len(rows) / 2 else []


def pattern_shown(row: list[Tile]) -> str:
    return "".join(tile.colour for tile in row)


def plain_tile(picture: Picture, box: Box) -> Tile:
    """With its fill, before it is known what that means."""
    ring = _ring(picture, box) or [(0, 0, 0)]
    fill = middle_colour(ring)
    return Tile(box, GREY, fill, is_whole=_share(ring, fill) > 0.5)


def colours_by_hue(tiles: list[Tile]) -> dict[Rgb, str]:
    """What each fill means, where greys differ from board to board."""
    hues = _hues({tile.box: tile.fill for tile in tiles}, [[tile.box for tile in tiles]])
    return {
        fill: next(
            (colour for colour, own in hues.items() if distance(fill, own) <= _ALIKE),
            UNSEEN if _hue(fill) else GREY,
        )
        for fill in {tile.fill for tile in tiles}
    }


def _ring(picture: Picture, box: Box) -> list[Rgb]:
    """Colours from all round the letter."""
    points = ((box.x + dx * box.width, box.y + dy * box.height) for dx, dy in _RING)
    return [picture.colour(x, y) for x, y in points if picture.holds(x, y)]


def _share(ring: list[Rgb], colour: Rgb, within: int = _ALIKE) -> float:
    return sum(distance(sample, colour) <= within for sample in ring) / len(_RING)


def _ground(picture: Picture, grid: Grid) -> Rgb:
    """The colour behind the tiles: beside the board, or else in its gaps."""
    first, second, *_, last = grid[0]
    pitch = second.x - first.x
    outside = [max(first.x - 0.65 * pitch, 0), min(last.x + 0.65 * pitch, picture.width - 1)]
    columns = [x for x in outside if not first.x - pitch / 2 < x < last.x + pitch / 2]
    columns = columns or [first.x + pitch / 2]
    heights = [min(max(row[0].y, 0), picture.height - 1) for row in grid]
    return middle_colour(picture.colour(x, y) for x in columns for y in heights)


def _hue(colour: Rgb) -> str:
    """The colour's name, or "" for a grey. Many greys are bluish, so blue must be vivid."""
    degrees = 360 * colorsys.rgb_to_hsv(*colour)[0]
    chroma = max(colour) - min(colour)
    if 180 <= degrees < 270:
        return "blue" if chroma > (46 if degrees < 213 else 70) else ""
    if chroma < 20:
        return ""
    if 66 <= degrees < 180:
        return "green"
    return "orange" if 10 <= degrees < 29 else "yellow" if 29 <= degrees < 66 else "red"


def _hues(flat: dict[Box, Rgb], grid: Grid) -> dict[str, Rgb]:
    """This board's colours for green and yellow. High contrast has orange and blue for them."""
    named = defaultdict(list)
    for fill in flat.values():
        named[_hue(fill)].append(fill)
    green, blue, orange, yellow = (named[name] for name in ("green", "blue", "orange", "yellow"))
    if green:
        meant = {GREEN: green, YELLOW: yellow + orange or blue, GREY: named["red"]}
    elif blue or all(box in flat and _hue(flat[box]) == "yellow" for box in grid[-1]):
        meant = {GREEN: orange + yellow, YELLOW: blue}  # the orange emoji is nearly yellow
    else:
        meant = {GREEN: orange, YELLOW: yellow}
    return {colour: _commonest(fills) for colour, fills in meant.items() if fills}


def _grey(fills: list[Rgb], ground: Rgb, coloured_rows: int) -> Rgb | None:
    """The colour of a grey tile. One that looks like the ground is unscored, unless many do."""
    apart = [fill for fill in fills if distance(fill, ground) > _SAME and not _hue(fill)]
    if coloured_rows > 1 and len(fills) - len(apart) > max(4, len(apart)):
        return _commonest(fills)
    return _commonest(apart) if apart else None


def _commonest(fills: list[Rgb]) -> Rgb:
    groups = ([other for other in fills if distance(fill, other) <= _SAME] for fill in fills)
    largest: list[Rgb] = max(groups, key=len)
    return middle_colour(largest)


def _tile(box: Box, ring: list[Rgb], palette: dict[str, Rgb], ground: Rgb) -> Tile:
    best = Tile(box, UNSEEN, ground, is_whole=False)
    most = 0.15
    for colour, fill in palette.items():
        # A dark grey lies close to a dark ground, and a dimmed green close to a dimmed yellow.
        others = [other for other in (ground, *palette.values()) if distance(fill, other) > _SAME]
        within = min([_ALIKE, *(distance(fill, other) // 2 for other in others)])
        light = lightness(fill)
        if (share := _share(ring, fill, within)) > most:
            steady = sum(abs(lightness(sample) - light) <= _ALIKE for sample in ring) / len(_RING)
            best, most = Tile(box, colour, fill, is_whole=share > 0.5 and steady > 0.8), share
    return best
