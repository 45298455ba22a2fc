"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any

import click

from wordle.cli import history_store
from wordle.engine.words import lists
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.reports.arguments import loaded_lists
from wordle.running.cores import all_cores

Command = Callable[..., None]

FILE = click.Path(allow_dash=True, readable=False, path_type=Path)  # `read_input` names any fault

hard_option = click.option(
    "--hard", is_flag=True, help="Hard mode: greens stay in place, and shown letters are used."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
prove_option = click.option(
    "--prove", is_flag=True, help="Search at full width, however long it takes."
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=all_cores,
    metavar="N",
    help="How many cores to use.  [default: all]",
)


def list_option(
    default: str | None = lists.DEFAULT, default_help: str = ""
) -> Callable[[Command], Command]:
    """Adds the options that choose a list, and passes the command that list as `word_list`.

    Reports find the same list under `word_list.name`. With no default, it may be None.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--list",
            "list_name",
            type=click.Choice(lists.NAMES, case_sensitive=False),
            metavar="NAME",
            help=f"The word list: {', '.join(lists.NAMES)}.  [default: {default_help or default}]",
        )
        @_file_option("--words", "Your own list of answers, in place of --list.")
        @_file_option("--guesses", "Further valid guesses, to go with --words.")
        @wraps(command)
        def with_list(
            list_name: str | None, words: Path | None, guesses: Path | None, **options: Any
        ) -> None:
            if words and list_name:
                raise InputError("Give --list or --words, not both.")
            if guesses and not words:
                raise InputError("--guesses adds to your own list: give --words too.")
            name = list_name or default
            word_list = _own(words, guesses) if words else named_list(name) if name else None
            if word_list:
                loaded_lists[word_list.name] = word_list
            command(word_list=word_list, **options)

        return with_list

    return decorate


def named_list(name: str) -> WordList:
    """A shipped list, with the user's history."""
    return lists.today(history_store.current()) if name == "today" else lists.named(name)


def _file_option(flag: str, description: str) -> Callable[[Command], Command]:
    return click.option(flag, type=FILE, metavar="FILE", help=description)


def _own(words: Path, guesses: Path | None) -> WordList:
    from wordle.cli.word_files import words_of_file  # its patterns take a while to compile

    answers = words_of_file(words)
    return lists.equally_likely(lists.OWN, answers, words_of_file(guesses) if guesses else ())
