"""Draw the capitals that the letters of a screenshot are compared with."""

from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from wordle.builder import node
from wordle.engine.words.data_files import digest
from wordle.reading.pictures.shapes import SIDE, Ink, InkBox, bounds_of, shape_of
from wordle.reading.pictures.templates import DARKEST
from wordle.rules import ALPHABET

# Like the Times' Franklin, the first game's Clear Sans, Helvetica and Arial, Android's font, and
# the round letters of many clones.
FONTS = (
    ("libre-franklin", 700),
    ("clear-sans", 700),
    ("arimo", 700),
    ("roboto", 500),
    ("montserrat", 700),
)
_METHOD = 1  # raise it when shapes are made differently
SHAPES_HASH = digest((*FONTS, SIDE, DARKEST, _METHOD))
_SIZE = 96


def font_file(family: str, weight: int) -> Path:
    """A font of the pinned npm packages."""
    return node.packages() / f"@fontsource/{family}/files/{family}-latin-{weight}-normal.woff"


def shapes_payload() -> bytes:
    payload = bytearray()
    for family, weight in FONTS:
        font = ImageFont.truetype(font_file(family, weight), _SIZE)
        height = _drawn("H", font)[1].height
        for letter in ALPHABET.upper():
            shape = shape_of(*_drawn(letter, font), height)
            payload += bytes(round(ink * DARKEST / 255) for ink in shape)
    return bytes(payload)


def _drawn(letter: str, font: ImageFont.FreeTypeFont) -> tuple[Ink, InkBox]:
    side = 2 * _SIZE
    image = Image.new("L", (side, side))
    ImageDraw.Draw(image).text((_SIZE, _SIZE), letter, 255, font, anchor="mm")
    pixels = image.tobytes()
    ink = [pixels[at : at + side] for at in range(0, len(pixels), side)]
    bounds = bounds_of(ink)
    assert bounds, f"the font has no {letter}"
    return ink, bounds
