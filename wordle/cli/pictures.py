"""`--image`: a game's rows from a screenshot."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle.cli.options import FILE
from wordle.cli.user_files import name_of, read_input
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.picture_limits import MAX_BYTES, check_words
from wordle.reports.settings import Setting

if TYPE_CHECKING:
    from wordle.reports.pictures import ScreenshotRows

image_option = click.option(
    "--image", type=FILE, metavar="FILE", help="Read the rows from a screenshot of the board."
)


def board_in(image: Path, setting: Setting, needs_letters: bool = False) -> "ScreenshotRows":
    check_words(setting.vocabulary.length, setting.alphabet)
    from wordle.reports.picture_files import read  # slow to import

    content = read_input(image, MAX_BYTES)
    try:
        return finish(read(content=content, needs_letters=needs_letters, max_rows=setting.max_rows))
    except InputError as error:
        raise InputError(f"{name_of(image)}: {error.message}", **error.details) from error
