"""`wordle verify`: check anyone's strategy with the independent checker."""

from dataclasses import replace
from pathlib import Path

import click

from wordle.cli.options import FILE, is_list_chosen, json_option, setting_options
from wordle.cli.output import show
from wordle.cli.user_files import read_input
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.settings import Setting
from wordle.reports.verify import MAX_BYTES, MAX_GUESSES, Verified, verify
from wordle.rules import MAX_ROWS

_REMEDIES = {"list": " See --list, --words and --partial.", "rows": " See --rows."}


@click.command("verify")
@click.argument("file", type=FILE)
@setting_options(default_help="the one whose answers are nearest the file's")
@click.option(
    "--rows",
    type=click.IntRange(1, MAX_GUESSES),
    default=MAX_ROWS,
    metavar="N",
    help=f"The most guesses allowed.  [default: {MAX_ROWS}]",
)
@click.option("--partial", is_flag=True, help="Check only the answers that the file holds.")
@json_option
def command(file: Path, setting: Setting, rows: int, partial: bool, as_json: bool) -> None:
    """Check a strategy by replaying every answer.

    FILE is the JSON of `wordle tree`, a line of guesses for each answer, or a tree file of
    alex1770/wordle. Every answer must be solved in time with valid guesses, and the same colours
    must always lead to the same guess.

    \b
      wordle verify salet.txt
      wordle verify salet-hard.tree --hard
    """
    setting, content = replace(setting, max_rows=rows), read_input(file, MAX_BYTES)
    try:
        report = finish(
            verify(setting, content=content, keep_list=is_list_chosen(), partial=partial)
        )
    except InputError as error:
        raise InputError(
            error.message + _REMEDIES.get(error.details.get("field", ""), "")
        ) from None
    show(report, as_json, _print_verdict)


def _print_verdict(report: Verified) -> None:
    click.echo(f"Valid on {report['checked_on']}.")
    click.echo(
        f"total {report['total']} guesses for {report['answers']} answers, "
        f"mean {report['mean']:.4f}, worst {report['worst']}"
    )
