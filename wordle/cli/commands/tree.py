"""`wordle tree`: a whole strategy for an opener, searched from nothing."""

import json
import os
from pathlib import Path

import click

from wordle.cli.options import jobs_option, json_option, prove_option, rows_option, setting_options
from wordle.cli.output import print_bars, show
from wordle.cli.user_files import write_atomically
from wordle.errors import InputError
from wordle.jobs import RunAll
from wordle.reports.settings import Setting
from wordle.reports.strategies import trees
from wordle.running.progress import run_with_progress
from wordle.text import percent, spelled


@click.command("tree")
@click.option("--opener", required=True, metavar="WORD", help="The first guess.")
@setting_options()
@rows_option
@prove_option
@jobs_option
@json_option
@click.option("--text", "as_text", is_flag=True, help="Print a line of guesses for each answer.")
@click.option(
    "--output",
    type=click.Path(dir_okay=False, writable=True, path_type=Path),
    help="Also save the tree: as JSON if the name ends in .json, else as text.",
)
def command(
    opener: str,
    setting: Setting,
    prove: bool,
    run_all: RunAll,
    as_json: bool,
    as_text: bool,
    output: Path | None,
) -> None:
    """Compute a whole strategy for an opener.

    It reads no stored tree or bound, and gives the same tree for any number of jobs.

    \b
      wordle tree --opener salet --list original --prove --output salet.txt
    """
    if as_json and as_text:
        raise InputError("Choose --json or --text, not both.")
    if output and not os.access(output.parent, os.W_OK):
        raise InputError(f"{output} cannot be written: its folder is missing or read-only.")
    tree = run_with_progress(trees.tree(setting, opener=opener, prove=prove, run_all=run_all))
    if output:
        text = json.dumps(tree) + "\n" if output.suffix.lower() == ".json" else trees.as_text(tree)
        write_atomically(output, text.encode())
    if as_text:
        click.echo(trees.as_text(tree), nl=False)
    else:
        show(tree, as_json, lambda tree: _print_summary(tree, setting))


def _print_summary(tree: trees.Tree, setting: Setting) -> None:
    mode = "hard" if setting.hard else "normal"
    standing = "proven best for this opener" if tree["proven"] else "best found"
    opener = setting.vocabulary.capitals(tree["opener"])
    click.echo(f"{opener} on {setting.the_list}, {mode} mode: {standing}")
    click.echo(f"total  {tree['total']} guesses for {len(tree['paths'])} answers")
    click.echo(f"mean   {tree['mean']:.4f}{' (weighted)' * trees.is_weighted(setting)}")
    click.echo(f"worst  {tree['worst']}")
    print_bars(tree["distribution"])
    if lost := sum(len(path) > setting.max_rows for path in tree["paths"].values()):
        rows = f"{spelled(setting.max_rows)} rows"
        verdict = "No strategy" if tree["proven"] else "No strategy found"
        chance = percent(tree["win"], in_sentence=True)
        click.echo(f"{verdict} after this opener always wins within {rows}.")
        click.echo(f"This one has the best chance{' found' * (not tree['proven'])}: {chance}.")
        click.echo(f"Answers not solved within {rows}: {lost}. They count as if play went on.")
