"""`wordle tree`: a whole strategy for an opener, searched from nothing."""

import json
import os
from pathlib import Path

import click

from wordle.cli.options import hard_option, jobs_option, json_option, list_option, prove_option
from wordle.cli.output import print_bars, print_json
from wordle.cli.user_files import write_atomically
from wordle.engine.search.problem import Problem, Strategy
from wordle.engine.search.solver import PROOF, THOROUGH
from wordle.engine.words.lists import WordList
from wordle.engine.words.spelling import valid_word
from wordle.errors import InputError
from wordle.reports import treefile
from wordle.running.cores import whole_strategy
from wordle.running.progress import run_with_progress


@click.command("tree")
@click.option("--opener", required=True, metavar="WORD", help="The first guess.")
@list_option()
@hard_option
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
    word_list: WordList,
    hard: bool,
    prove: bool,
    jobs: int,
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
    problem, effort = Problem.at(word_list, (), hard), PROOF if prove else THOROUGH
    job = whole_strategy(problem, valid_word(opener, word_list), effort, jobs)
    strategy = run_with_progress(job)
    fields = treefile.as_json(strategy, word_list.name)
    if output:
        is_json = output.suffix.lower() == ".json"
        text = json.dumps(fields) + "\n" if is_json else treefile.as_text(strategy)
        write_atomically(output, text.encode())
    if as_json:
        print_json(fields)
    elif as_text:
        click.echo(treefile.as_text(strategy), nl=False)
    else:
        _print_summary(strategy, word_list.name, fields["total"])


def _print_summary(strategy: Strategy, list_name: str, total: int) -> None:
    mode = "hard" if strategy.problem.hard else "normal"
    standing = "proven best for this opener" if strategy.proven else "best found"
    click.echo(f"{strategy.guess.upper()} on the {list_name} list, {mode} mode: {standing}")
    click.echo(f"total  {total} guesses for {len(strategy.paths)} answers")
    click.echo(f"mean   {strategy.mean:.4f}{' (weighted)' if total != strategy.total else ''}")
    click.echo(f"worst  {strategy.worst}")
    print_bars({str(guesses): count for guesses, count in strategy.distribution.items()})
    if lost := len(strategy.lost):
        click.echo(f"Answers not solved within six rows: {lost}. They count as if play went on.")
