"""`wordle review`: what each guess of a game cost, and what luck gave."""

import sys

import click

from wordle.cli.commands.review.text import print_review
from wordle.cli.options import hard_option, json_option, list_option, named_list, prove_option
from wordle.cli.output import note, print_json, tiles
from wordle.cli.rows import RowsCommand
from wordle.cli.user_files import read_pasted
from wordle.engine.analysis.review.game import checked_game
from wordle.engine.words import lists
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.reading.shares import MAX_CHARACTERS, read_game
from wordle.reports.review import report_on
from wordle.rules import Position
from wordle.running.progress import run_with_progress


@click.command("review", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="GUESS...")
@click.option("--answer", metavar="WORD", help="The answer.  [default: the last guess]")
@list_option(None, "today, or the list of a share from Wordpath")
@hard_option
@prove_option
@json_option
def command(
    typed: tuple[str, ...],
    answer: str | None,
    word_list: WordList | None,
    hard: bool,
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
    written = read_game(_pasted_text() if pasted else words)
    rows = _with_words(written.rows, words if pasted else "")
    word_list = word_list or named_list(written.list_name or lists.DEFAULT)
    game = checked_game(word_list, rows, answer or written.answer, hard or bool(written.hard))
    (print_json if as_json else print_review)(run_with_progress(report_on(game, prove)))


def _pasted_text() -> str:
    if sys.stdin.isatty():
        note("Paste the share, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return read_pasted(MAX_CHARACTERS)


def _with_words(rows: Position, words: str) -> Position:
    """The rows of a share, with its words from the command line, or else asked for."""
    if words:
        guesses = [guess for guess, _ in read_game(words).rows]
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
            guess or click.prompt(f"The word for {tiles(' ' * 5, pattern).strip()}", err=True),
            pattern,
        )
        for guess, pattern in rows
    )
