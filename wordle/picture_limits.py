"""What is refused before a picture is decoded, by the browser and by Pillow alike."""

from __future__ import annotations

from wordle.alphabets import ALPHABET
from wordle.errors import InputError

MAX_BYTES = 25_000_000
MAX_PIXELS = 40_000_000  # an 8K screen has 33 million
# A picture is scaled down to this. The letters of a 4K desktop's board are then nine pixels tall.
LONGEST_SIDE = 1600
HEAD_BYTES = 12  # tell a HEIC

TOO_MANY_PIXELS = f"That picture has more than {MAX_PIXELS // 1_000_000} million pixels. Crop it."
_HEIC_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")


def check_bytes(count: int) -> None:
    if count > MAX_BYTES:
        raise InputError(f"That file is larger than {MAX_BYTES // 1_000_000} MB.")


def reading_size(width: int, height: int) -> tuple[int, int]:
    """The size to scale a picture to."""
    if width * height > MAX_PIXELS:
        raise InputError(TOO_MANY_PIXELS)
    scale = LONGEST_SIDE / max(width, height, LONGEST_SIDE)
    return max(1, round(width * scale)), max(1, round(height * scale))


def why_unopened(head: bytes) -> str:
    """What to say of a file that begins so, and could not be decoded."""
    if head[4:8] == b"ftyp" and head[8:HEAD_BYTES] in _HEIC_BRANDS:
        return "A HEIC picture cannot be opened here. Save it as JPEG or PNG, or take a screenshot."
    return "That file is no picture, or is damaged. Use a screenshot in PNG, JPEG or WebP."


def check_words(length: int, alphabet: str) -> None:
    """Refuses a list whose boards cannot be read from a picture."""
    if length != 5 or not all(letter in ALPHABET for letter in alphabet):
        raise InputError("Screenshots are read only for five letters from A to Z: type the rows.")
