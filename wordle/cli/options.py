"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.output import note
from wordle.cli.user_files import name_of, read_input
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.list_names import DEFAULT_LIST, SHIPPED_LISTS, TODAY
from wordle.reports.settings import Setting, WordList, named_list, own_list
from wordle.running.cores import all_cores, on_cores

Command = Callable[..., None]

FILE = click.Path(allow_dash=True, readable=False, path_type=Path)  # `read_input` names any fault

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
prove_option = click.option(
    "--prove", is_flag=True, help="Search at full width, however long it takes."
)
jobs_option = click.option(
    "--jobs",
    "run_all",
    type=click.IntRange(1, 1024),
    default=all_cores,
    callback=lambda _context, _option, cores: on_cores(cores),
    metavar="N",
    help="How many cores to use.  [default: all]",
)


def setting_options(
    default: str = DEFAULT_LIST, default_help: str = ""
) -> Callable[[Command], Command]:
    """Adds the options that choose the words and the mode, and gives the command its `setting`."""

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
            hard: bool,
            **options: object,
        ) -> None:
            if words and list_name:
                raise InputError("Give --list or --words, not both.")
            if guesses and not words:
                raise InputError("--guesses adds to your own list: give --words too.")
            word_list = _own_list(words, guesses) if words else _shipped_list(list_name or default)
            command(setting=Setting(word_list, hard), **options)

        return with_setting

    return decorate


def is_list_chosen() -> bool:
    """Whether the setting's list is the user's choice, and not just the default."""
    given = click.get_current_context().params
    return bool(given["list_name"] or given["words"])


def _file_option(flag: str, description: str) -> Callable[[Command], Command]:
    return click.option(flag, type=FILE, metavar="FILE", help=description)


def _shipped_list(name: str) -> WordList:
    return named_list(name, history_store.current() if name == TODAY else None)


def _own_list(words: Path, guesses: Path | None) -> WordList:
    return own_list(_words_in(words), _words_in(guesses) if guesses else ())


def _words_in(path: Path) -> list[str]:
    from wordle.reports import word_files  # slow to import, and most commands do without it

    content = read_input(path, word_files.MAX_BYTES)
    try:
        found = finish(word_files.read(content=content))
    except InputError as error:
        raise InputError(f"{name_of(path)}: {error.message}", **error.details) from error
    note(f"{name_of(path)}: {found['summary']}")
    return found["words"]
