"""`wordle verify`: check anyone's strategy with the independent checker."""

from pathlib import Path

import click

from wordle.cli.options import FILE, hard_option, json_option, list_option, named_list
from wordle.cli.output import print_json
from wordle.cli.user_files import read_input
from wordle.engine.analysis.checker import checked_total
from wordle.engine.analysis.tree_lists import list_of_just, nearest_list
from wordle.engine.words.lists import WordList
from wordle.errors import InputError
from wordle.reading.text import text_of
from wordle.reading.trees import MAX_BYTES, MAX_GUESSES, read_tree
from wordle.rules import MAX_ROWS


@click.command("verify")
@click.argument("file", type=FILE)
@list_option(None, "the one whose answers are nearest the file's")
@hard_option
@click.option(
    "--rows",
    type=click.IntRange(1, MAX_GUESSES),
    default=MAX_ROWS,
    metavar="N",
    help=f"The most guesses allowed.  [default: {MAX_ROWS}]",
)
@click.option("--partial", is_flag=True, help="Check only the answers that the file holds.")
@json_option
def command(
    file: Path, word_list: WordList | None, hard: bool, rows: int, partial: bool, as_json: bool
) -> None:
    """Check a strategy by replaying every answer.

    FILE is the JSON of `wordle tree`, a line of guesses for each answer, or a tree file of
    alex1770/wordle. Every answer must be solved in time with valid guesses, and the same colours
    must always lead to the same guess.

    \b
      wordle verify salet.txt
      wordle verify salet-hard.tree --hard
    """
    content = read_input(file, MAX_BYTES)
    if len(content) > MAX_BYTES:
        raise InputError(f"The file is larger than {MAX_BYTES // 1_000_000} MB.")
    tree = read_tree(text_of(content))
    hard, solved = hard or tree.hard, {path[-1] for _, path in tree.games}
    word_list = word_list or (
        list_of_just(solved, "partial") if partial else nearest_list(solved, named_list("today"))
    )
    answers = solved & word_list.weights.keys() if partial else word_list.weights
    scope = "part of " if len(answers) < len(word_list.weights) else ""
    setting = f"{scope}the {word_list.name} list, {'hard' if hard else 'normal'} mode"
    count, worst = len(tree.games), max(len(path) for _, path in tree.games)
    try:
        total = checked_total(tree.games, answers, word_list.vocabulary.number, hard, rows)
    except InputError as error:
        remedy = "; see --rows" if worst > rows else ""
        if solved != set(answers):
            remedy = "; see --list, --words and --partial"
        raise InputError(f"{error.message} (Checked on {setting}{remedy}.)") from None
    mean = total / count
    if as_json:
        figures = {"total": total, "answers": count, "mean": mean, "worst": worst}
        print_json({"list": word_list.name, "hard": hard, "partial": partial, **figures})
    else:
        click.echo(f"Valid on {setting}.")
        click.echo(f"total {total} guesses for {count} answers, mean {mean:.4f}, worst {worst}")
