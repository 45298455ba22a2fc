"""The board in a picture file. Pillow decodes it, as the browser does for the page."""

import io
import warnings

from PIL import Image, ImageOps

from wordle.errors import InputError
from wordle.jobs import Job
from wordle.picture_limits import TOO_MANY_PIXELS, check_bytes, reading_size, why_unopened
from wordle.reports.inputs import pictures
from wordle.rules import MAX_ROWS

# What browsers open. Some of Pillow's other formats would run a program, such as Ghostscript.
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")


def read(
    *,
    content: bytes | Image.Image,
    needs_letters: bool = False,
    max_rows: int = MAX_ROWS,
    boards: int = 1,
) -> Job[pictures.ScreenshotRows]:
    """Of an animated picture it reads the first frame."""
    if isinstance(content, bytes):
        check_bytes(len(content))
    try:
        with warnings.catch_warnings(action="ignore"):  # of sizes and of odd metadata
            picture = _scaled(_opened(content) if isinstance(content, bytes) else content)
    except Image.DecompressionBombError as error:
        raise InputError(TOO_MANY_PIXELS) from error
    except (OSError, SyntaxError, ValueError) as error:
        raise InputError(why_unopened(content if isinstance(content, bytes) else b"")) from error
    width, height = picture.size
    return pictures.read(
        width=width,
        height=height,
        content=picture.tobytes(),
        needs_letters=needs_letters,
        max_rows=max_rows,
        boards=boards,
    )


def _opened(content: bytes) -> Image.Image:
    Image.init()
    return Image.open(io.BytesIO(content), formats=[f for f in _FORMATS if f in Image.OPEN])


def _scaled(image: Image.Image) -> Image.Image:
    reading_size(*image.size)  # refuses from the header alone
    upright = ImageOps.exif_transpose(image).convert("RGBA")
    return upright.resize(reading_size(*upright.size), reducing_gap=2)
