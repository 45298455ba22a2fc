import struct
import zlib

import pytest
from PIL import Image

import wordle
from tests.reading.drawn_boards import THEMES, Look, draw, encoded
from wordle.picture_limits import MAX_BYTES

ROWS = (("stare", "-----"), ("cloud", "-g---"), ("fling", "-ggg-"))


@pytest.fixture(scope="module")
def board():
    return draw(ROWS, Look(THEMES["dark"]))


def sideways(board):
    exif = Image.Exif()
    exif[0x0112] = 6  # turn it clockwise to show it
    return encoded(board.rotate(90, expand=True), "JPEG", exif=exif, quality=90)


def see_through(board):
    """The ground is transparent, over a green that would swallow the tiles."""
    ground = board.convert("L").point(lambda light: 255 * (light < 30))
    picture = board.convert("RGBA")
    picture.paste((0x53, 0x8D, 0x4E, 0), mask=ground)
    return encoded(picture)


def animated(board):
    return encoded(board, "GIF", save_all=True, append_images=[Image.new("RGB", board.size)])


def claiming(width, height):
    """A PNG's header, with no pixels to decode."""
    chunks = (b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


@pytest.mark.parametrize("form", [sideways, see_through, animated, Image.Image.quantize])
def test_a_picture_is_read_as_a_viewer_shows_it(board, form):
    assert wordle.read_screenshot(form(board)) == wordle.Screenshot(ROWS, doubtful=())


def test_the_rows_of_a_large_file_go_straight_to_advice(board, tmp_path):
    board.resize((board.width * 4, board.height * 4)).save(path := tmp_path / "board.bmp")
    assert "blink" in wordle.advise(wordle.read_screenshot(path).rows).candidates


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda _: b"", "no picture"),
        (lambda _: b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 9 9\n", "no picture"),
        (lambda board: encoded(board)[:2000], "damaged"),
        (lambda _: b"\0\0\0\x18ftypheic" + bytes(40), "HEIC .* JPEG or PNG"),
        (lambda _: bytes(MAX_BYTES + 1), "larger than 25 MB"),
        (lambda _: claiming(8000, 5001), "40 million pixels"),
        (lambda _: claiming(60000, 60000), "40 million pixels"),
        (lambda _: Image.new("RGB", (9000, 1)), "no Wordle board"),
        (lambda _: "no such file.png", "cannot be read"),
        (lambda _: 7, "must be a path"),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_cause(board, content, message):
    with pytest.raises(wordle.InputError, match=message):
        wordle.read_screenshot(content(board))
