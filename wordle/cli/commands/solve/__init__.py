"""`wordle solve`: the best next guess, for some rows or through a whole game."""

import sys

import click

from wordle.cli.commands.solve.prompts import play_by_prompts
from wordle.cli.commands.solve.text import print_advice
from wordle.cli.options import json_option, prove_option, setting_options
from wordle.cli.output import note, show
from wordle.cli.rows import RowsCommand
from wordle.cli.user_files import read_pasted
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.rows import MAX_CHARACTERS, Grep, grep, read
from wordle.reports.settings import Setting
from wordle.reports.solve import Advice, advise
from wordle.rules import Position
from wordle.running.progress import run_with_progress

_SHORT_LIST = 500  # answers


@click.command("solve", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="[ROW]...")
@setting_options()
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
    setting: Setting,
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

    def advice_for(rows: Position, prove: bool) -> Advice:
        every_opener = prove and not rows and not opener
        if every_opener and len(setting.word_list.answers) > _SHORT_LIST:
            note("Proving that no opener is better can take days. See `wordle tree --prove`.")
        job = advise(
            setting,
            rows=rows,
            opener=opener,
            prove=prove,
            try_every_opener=every_opener,
            by_frequency=method == "frequency",
        )
        return run_with_progress(job)

    if not (typed or as_json or as_grep) and sys.stdin.isatty() and sys.stdout.isatty():
        # Nobody would wait at the first prompt for a proof that no opener is better.
        play_by_prompts(setting, lambda rows: advice_for(rows, prove and bool(rows)))
        return
    text = read_pasted(MAX_CHARACTERS) if typed == ("-",) else " ".join(typed)
    rows = finish(read(setting, text=text))
    if as_grep:
        show(finish(grep(setting, rows=rows)), as_json, _print_pipeline)
    else:
        show(advice_for(rows, prove), as_json, print_advice)


def _print_pipeline(report: Grep) -> None:
    click.echo(report["grep"])
    if sys.stdout.isatty():
        note("It filters a list in lower case, a word a line: put `cat FILE |` before it.")
