"""`wordle.read_screenshot`: the rows of a board in a picture."""

import os
from dataclasses import dataclass
from pathlib import Path

from PIL.Image import Image

from wordle.errors import InputError
from wordle.jobs import finish
from wordle.picture_limits import MAX_BYTES
from wordle.reports.inputs import picture_files


@dataclass(frozen=True)
class Screenshot:
    """The scored rows of a board, as `advise` and `review` take them."""

    rows: tuple[tuple[str, str], ...]  # a word and its colours; "" for squares without letters
    doubtful: tuple[int, ...]  # the indexes of the rows that may have been misread


def read_screenshot(image: str | os.PathLike[str] | bytes | Image) -> Screenshot:
    """The board in a picture, given by its path, its file's bytes or as a Pillow image.

    Raises InputError if the picture cannot be opened, is too large or shows no board.

    >>> from PIL import Image
    >>> squares = Image.new("RGB", (330, 80), "white")
    >>> for left in range(10, 320, 62):
    ...     squares.paste("#6aaa64", (left, 10, left + 56, 66))
    >>> read_screenshot(squares)
    Screenshot(rows=(('', 'ggggg'),), doubtful=())
    """
    board = finish(picture_files.read(content=_content_of(image)))
    return Screenshot(board["rows"], tuple(board["doubtful"]))


def _content_of(image: object) -> bytes | Image:
    if isinstance(image, Image):
        return image
    if isinstance(image, bytes | bytearray | memoryview):
        return bytes(image)
    if not isinstance(image, str | os.PathLike):
        raise InputError("`image` must be a path, bytes or a Pillow image.", field="image")
    try:
        with Path(image).open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except (OSError, ValueError) as error:
        raise InputError(f"The picture cannot be read: {error}.", field="image") from error
