"""`--boards`, and the defaults that come with it."""

from dataclasses import replace

import click

from wordle.cli.options import is_limit_chosen, is_list_chosen
from wordle.list_names import BOARDS_LIST, DEFAULT_LIST
from wordle.reports.settings import Setting, named_list
from wordle.rules import BOARD_COUNTS, default_rows

boards_option = click.option(
    "--boards",
    type=click.Choice([str(count) for count in (1, *BOARD_COUNTS)]),
    default="1",
    callback=lambda _context, _option, count: int(count),
    metavar="N",
    help=f"2, 4 or 8 boards at once, by default on {BOARDS_LIST} and with N + 5 rows.",
)


def for_boards(setting: Setting, boards: int) -> Setting:
    """The setting, with the list and the rows of several boards unless the user chose others."""
    if setting.list_name == DEFAULT_LIST and not is_list_chosen():
        setting = replace(setting, word_list=named_list(BOARDS_LIST))
    return setting if is_limit_chosen() else replace(setting, max_rows=default_rows(boards))
