"""`wordle solve`: the best next guess, for some rows or through a whole game."""

import sys

import click

from wordle.cli import history_store
from wordle.cli.commands.solve.prompts import play_by_prompts
from wordle.cli.commands.solve.text import print_advice, with_best_so_far, with_repairs
from wordle.cli.options import hard_option, json_option, list_option, prove_option
from wordle.cli.output import note, print_json
from wordle.cli.rows import RowsCommand
from wordle.cli.user_files import read_pasted
from wordle.engine.analysis.contradictions import check_position
from wordle.engine.analysis.grep import pipeline
from wordle.engine.words.lists import WordList
from wordle.errors import InputError, WordleError
from wordle.jobs import Json
from wordle.reading.rows import MAX_CHARACTERS, read_rows
from wordle.reports.solve import advise
from wordle.rules import Position
from wordle.running.progress import run_with_progress

_SHORT_LIST = 500  # answers


@click.command("solve", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="[ROW]...")
@list_option()
@hard_option
@prove_option
@click.option(
    "--opener", metavar="WORD", envvar="WORDPATH_OPENER", show_envvar=True, help="Open with this."
)
@click.option(
    "--method",
    type=click.Choice(("optimal", "frequency"), case_sensitive=False),
    default="optimal",
    help="Search for the best guess, or follow letter counts.  [default: optimal]",
)
@click.option("--grep", "as_grep", is_flag=True, help="Print the clues as a grep pipeline.")
@json_option
def command(
    typed: tuple[str, ...],
    word_list: WordList,
    hard: bool,
    prove: bool,
    opener: str | None,
    method: str,
    as_grep: bool,
    as_json: bool,
) -> None:
    """Get the best next guess from the colours so far.

    A row is a word and its colours. Green is g or 2, yellow is y or 1, and grey is - . _ b x w n
    or 0. With no rows on a terminal, it goes through a whole game by prompts. A single - reads
    the rows from standard input.

    \b
      wordle solve crane:--y-g
      wordle solve adieu --y-- storm 00120 --hard
    """
    if prove and method == "frequency":
        raise InputError("--prove is for the search: the frequency method proves nothing.")

    def advice_for(rows: Position, prove: bool) -> Json:
        request = {"list": word_list.name, "hard": hard, "prove": prove, "opener": opener}
        job = advise({**request, "method": method, "rows": rows})
        advice = run_with_progress(with_best_so_far(job))
        if advice["history_through"]:
            advice["history_through"] = history_store.current().through
        return advice

    if not (typed or as_json or as_grep) and sys.stdin.isatty() and sys.stdout.isatty():
        # Nobody would wait at the first prompt for a proof that no opener is better.
        play_by_prompts(lambda rows: advice_for(rows, prove and bool(rows)))
        return
    text = read_pasted(MAX_CHARACTERS) if typed == ("-",) else " ".join(typed)
    try:
        rows = read_rows(text)
        if as_grep:
            check_position(word_list, rows)
            _print_pipeline(rows, as_json)
            return
        if prove and not rows and len(word_list.answers) > _SHORT_LIST:
            note("Proving that no opener is better can take days. See `wordle tree --prove`.")
        advice = advice_for(rows, prove)
    except WordleError as error:
        raise type(error)(with_repairs(error)) from None
    (print_json if as_json else print_advice)(advice)


def _print_pipeline(rows: Position, as_json: bool) -> None:
    if as_json:
        print_json({"rows": rows, "grep": pipeline(rows)})
        return
    click.echo(pipeline(rows))
    if sys.stdout.isatty():
        note("It filters a list in lower case, a word a line: put `cat FILE |` before it.")
