"""The options that commands share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from wordle.builder.parallel import all_cores
from wordle.cli import history_store
from wordle.engine import lists
from wordle.engine.lists import WordList
from wordle.engine.reports.arguments import loaded_lists
from wordle.errors import InputError
from wordle.rules import checked_word

Command = Callable[..., None]

hard_option = click.option(
    "--hard", is_flag=True, help="Hard mode: greens stay in place, and shown letters are used."
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 1024),
    default=all_cores,
    metavar="N",
    help="How many cores to use.  [default: all]",
)


def list_option(default: str = lists.DEFAULT) -> Callable[[Command], Command]:
    """Adds the options that choose a list, and passes the command that list as `word_list`.

    Reports find the same list under `word_list.name`.
    """

    def decorate(command: Command) -> Command:
        @click.option(
            "--list",
            "list_name",
            type=click.Choice(lists.NAMES, case_sensitive=False),
            help=f"The word list.  [default: {default}]",
        )
        @wraps(command)
        def with_list(list_name: str | None, **options: Any) -> None:
            word_list = _named(list_name or default)
            loaded_lists[word_list.name] = word_list
            command(word_list=word_list, **options)

        return with_list

    return decorate


def valid_opener(text: str, word_list: WordList) -> str:
    opener = checked_word(text)
    if not word_list.accepts(opener):
        raise InputError(f"{opener.upper()} is not a valid guess on the {word_list.name} list.")
    return opener


def _named(name: str) -> WordList:
    return lists.today(history_store.current()) if name == "today" else lists.named(name)
