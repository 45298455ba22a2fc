"""`wordle review`: what each guess of a game cost, and what luck gave."""

import sys

import click

from wordle.cli.commands.review.text import print_review
from wordle.cli.options import is_list_chosen, json_option, prove_option, setting_options
from wordle.cli.output import note, show, tiles
from wordle.cli.rows import RowsCommand
from wordle.cli.user_files import read_pasted
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports import games
from wordle.reports.review import review
from wordle.reports.settings import Setting
from wordle.rules import Position
from wordle.running.progress import run_with_progress


@click.command("review", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="GUESS...")
@click.option("--answer", metavar="WORD", help="The answer.  [default: the last guess]")
@setting_options(default_help="today, or the list of a share from Wordpath")
@prove_option
@json_option
def command(
    typed: tuple[str, ...],
    answer: str | None,
    setting: Setting,
    prove: bool,
    as_json: bool,
) -> None:
    """Show the loss and the luck of each guess in a game.

    Both are measured against best play. A guess may have its colours, as in crane:--y-g. A single
    dash reads a pasted share from standard input; if that holds no words, give them after it.

    \b
      wordle review slate crony blink
      wordle review slate crony --answer blink
      pbpaste | wordle review - slate crony blink
    """
    words = " ".join(argument for argument in typed if argument != "-")
    pasted = "-" in typed
    if not typed:
        raise InputError("Give the guesses, or - to read a pasted share.")
    text = _pasted_text() if pasted else words
    game = finish(
        games.read(setting, text=text, keep_list=is_list_chosen(), keep_hard=setting.hard)
    )
    setting = games.setting_of(game, setting)
    rows = _with_words(setting, game["rows"], words if pasted else "")
    job = review(setting, rows=rows, answer=answer or game["answer"], prove=prove)
    show(run_with_progress(job), as_json, print_review)


def _pasted_text() -> str:
    if sys.stdin.isatty():
        note("Paste the share, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return read_pasted(games.MAX_CHARACTERS)


def _with_words(setting: Setting, rows: Position, words: str) -> Position:
    """The rows of a share, with its words from the command line, or else asked for."""
    if words:
        guesses = [guess for guess, _ in finish(games.read(setting, text=words))["rows"]]
        if len(guesses) != len(rows):
            raise InputError(
                f"The share needs a word for each row: {len(rows)}, not {len(guesses)}."
            )
        return tuple(zip(guesses, (pattern for _, pattern in rows), strict=True))
    missing = [str(number) for number, (guess, _) in enumerate(rows, 1) if not guess]
    if missing and not sys.stdin.isatty():
        raise InputError(
            f"The share has the colours {' '.join(pattern for _, pattern in rows)} but no word for "
            f"row {', '.join(missing)}. Give the words after the dash: wordle review - GUESS..."
        )
    return tuple(
        (
            guess
            or click.prompt(f"The word for {tiles(' ' * len(pattern), pattern).strip()}", err=True),
            pattern,
        )
        for guess, pattern in rows
    )
