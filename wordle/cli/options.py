"""The options that commands share."""

from collections.abc import Callable
from datetime import date
from functools import wraps
from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.output import use_alphabet, use_masks
from wordle.errors import InputError
from wordle.list_names import DEFAULT_LIST, SHIPPED_LISTS, TODAY, english_list
from wordle.reports.settings import Setting, WordList, named_list
from wordle.rules import FEWEST_ROWS, LENGTH, LENGTHS, MAX_ROWS, MOST_ROWS
from wordle.running.cores import MOST_CORES, all_cores, on_cores

Command = Callable[..., None]

FILE = click.Path(allow_dash=True, readable=False, path_type=Path)  # `read_input` names any fault

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
prove_option = click.option(
    "--prove", is_flag=True, help="Search at full width, however long it takes."
)
common_option = click.option(
    "--common", is_flag=True, help="Suggest only everyday words, and possible answers."
)
rows_option = click.option(
    "--rows",
    "max_rows",
    type=click.IntRange(FEWEST_ROWS, MOST_ROWS),
    metavar="N",
    help=f"Win within this many rows, {FEWEST_ROWS} to {MOST_ROWS}.  [default: {MAX_ROWS}]",
)
unmask_option = click.option(
    "--unmask",
    is_flag=True,
    expose_value=False,
    callback=lambda _context, _option, unmask: use_masks(not unmask),
    help="Spell out slurs and obscenities in lists of words.",
)
column_option = click.option(
    "--column", metavar="NAME", help="The column or list to read in a file, by name or number."
)
jobs_option = click.option(
    "--jobs",
    "run_all",
    type=click.IntRange(1, MOST_CORES),
    default=all_cores,
    callback=lambda _context, _option, cores: on_cores(cores),
    metavar="N",
    help="How many cores to use.  [default: all]",
)


def setting_options(
    default: str = DEFAULT_LIST, default_help: str = "", reads_table: bool = False
) -> Callable[[Command], Command]:
    """Adds the options that choose the words and the mode, and gives the command its `setting`.

    A command that reads a table of its own gets `column` too. `common_option` and `rows_option`,
    if the command has them, go into the setting.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--list",
            "list_name",
            type=click.Choice(SHIPPED_LISTS, case_sensitive=False),
            metavar="NAME",
            help=f"The word list: {', '.join(SHIPPED_LISTS)}.  "
            f"[default: {default_help or default}]",
        )
        @_file_option("--words", "Your own list of answers, in place of --list.")
        @_file_option("--guesses", "Further valid guesses, to go with --words.")
        @column_option
        @click.option(
            "--length",
            type=click.IntRange(LENGTHS[0], LENGTHS[-1]),
            metavar="N",
            help="The length of the words to take from --words, 4 to 8.",
        )
        @click.option(
            "--alphabet", metavar="A", help="For --words: its letters, a language, or auto."
        )
        @click.option(
            "--weighted", is_flag=True, help="Take the numbers in --words as the answers' weights."
        )
        @click.option(
            "--hard",
            is_flag=True,
            help="Hard mode: greens stay in place, and shown letters are used.",
        )
        @wraps(command)
        def with_setting(
            list_name: str | None,
            words: Path | None,
            guesses: Path | None,
            column: str | None,
            length: int | None,
            alphabet: str | None,
            weighted: bool,
            hard: bool,
            common: bool = False,
            max_rows: int | None = None,
            **options: object,
        ) -> None:
            if words and list_name:
                raise InputError("Give --list or --words, not both.")
            if guesses and not words:
                raise InputError("--guesses adds to your own list: give --words too.")
            if column is not None and not (words or reads_table):
                raise InputError("--column chooses within your own list: give --words too.")
            if not words:
                _refuse_without_words(length, alphabet, weighted)
            if words:
                from wordle.cli.table_files import list_in  # slow to import

                word_list = list_in(
                    words,
                    guesses,
                    column,
                    alone=not reads_table,
                    length=length,
                    alphabet=alphabet,
                    weighted=weighted,
                )
            else:
                word_list = _shipped_list(list_name or default)
            use_alphabet(word_list.vocabulary.alphabet)
            if reads_table:
                options["column"] = column
            command(setting=Setting(word_list, hard, max_rows or MAX_ROWS, common), **options)

        return with_setting

    return decorate


def is_list_chosen() -> bool:
    """Whether the setting's list is the user's choice, and not just the default."""
    given = click.get_current_context().params
    return bool(given["list_name"] or given["words"])


def is_limit_chosen() -> bool:
    """Whether the setting's number of rows is the user's choice, and not just the default."""
    return click.get_current_context().params["max_rows"] is not None


def _refuse_without_words(length: int | None, alphabet: str | None, weighted: bool) -> None:
    if length:
        shipped = DEFAULT_LIST if length == LENGTH else english_list(length)
        raise InputError(f"--length goes with --words. Or use --list {shipped}.")
    if weighted or alphabet is not None:
        flag = "--weighted" if weighted else "--alphabet"
        raise InputError(f"{flag} is for your own list: give --words too.")


def _file_option(flag: str, description: str) -> Callable[[Command], Command]:
    return click.option(flag, type=FILE, metavar="FILE", help=description)


def _shipped_list(name: str) -> WordList:
    history = history_store.current() if name == TODAY else None
    return named_list(name, history, date.today().isoformat())  # an answer counts from the next day
