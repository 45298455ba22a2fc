"""`--image`: a game's rows from a screenshot."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle.cli.options import FILE
from wordle.cli.output import note
from wordle.cli.user_files import name_of, read_input
from wordle.errors import InputError, WordleError
from wordle.jobs import finish
from wordle.picture_limits import MAX_BYTES, check_words
from wordle.reports.settings import Setting

if TYPE_CHECKING:
    from wordle.reports.inputs.pictures import ScreenshotRows

image_option = click.option(
    "--image", type=FILE, metavar="FILE", help="Read the rows from a screenshot of the board."
)


def board_in(
    image: Path, setting: Setting, needs_letters: bool = False, boards: int = 1
) -> "ScreenshotRows":
    check_words(setting.vocabulary.length, setting.alphabet)
    from wordle.reports.inputs.picture_files import read  # slow to import

    content = read_input(image, MAX_BYTES)
    try:
        limit = setting.max_rows
        return finish(
            read(content=content, needs_letters=needs_letters, max_rows=limit, boards=boards)
        )
    except InputError as error:
        raise InputError(f"{name_of(image)}: {error.message}", **error.details) from error


@contextmanager
def rows_named_at_fault(board: "ScreenshotRows") -> Iterator[None]:
    """So that the rows can be mended, and typed."""
    try:
        yield
    except WordleError:
        note("The picture was read as " + " ".join(map(":".join, board["rows"])))
        raise
