"""`wordle verify`: check anyone's strategy with the independent checker."""

from pathlib import Path

import click

from wordle.cli.options import hard_option, json_option, list_option
from wordle.cli.output import print_json
from wordle.cli.user_files import read_start
from wordle.engine import lists
from wordle.engine.checker import checked_total
from wordle.engine.lists import WordList
from wordle.engine.saved_text import text_of
from wordle.engine.treefile import MAX_BYTES, MAX_GUESSES, TreeFile, read_tree
from wordle.errors import InputError
from wordle.rules import MAX_ROWS


@click.command("verify")
@click.argument("file", type=click.Path(path_type=Path))
@list_option(default_help="the one whose answers are nearest the file's")
@hard_option
@click.option(
    "--rows",
    type=click.IntRange(1, MAX_GUESSES),
    default=MAX_ROWS,
    metavar="N",
    help=f"The most guesses allowed.  [default: {MAX_ROWS}]",
)
@json_option
def command(file: Path, word_list: WordList, hard: bool, rows: int, as_json: bool) -> None:
    """Check a strategy by replaying every answer.

    FILE is the JSON of `wordle tree`, a line of guesses for each answer, or a tree file of
    alex1770/wordle. Every answer must be solved in time with valid guesses, and the same colours
    must always lead to the same guess.
    """
    content = read_start(file, MAX_BYTES + 1)
    if content is None:
        raise InputError(f"There is no file {file}.")
    if len(content) > MAX_BYTES:
        raise InputError(f"{file} is too large: a tree has at most {MAX_BYTES:,} bytes.")
    tree = read_tree(text_of(content))
    given = click.get_current_context().params
    if not given["list_name"] and not given["words"]:
        word_list = _nearest_list(tree, word_list)
    hard = hard or tree.hard
    setting = f"the {word_list.name} list, {'hard' if hard else 'normal'} mode"
    try:
        guesses = word_list.vocabulary.number
        total = checked_total(tree.games, word_list.weights, guesses, hard, rows)
    except InputError as error:
        raise InputError(f"{error.message} (Checked on {setting}.)") from None
    count, worst = len(tree.games), max(len(path) for _, path in tree.games)
    if as_json:
        figures = {"total": total, "answers": count, "mean": total / count, "worst": worst}
        print_json({"list": word_list.name, "hard": hard, **figures})
    else:
        click.echo(f"Valid on {setting}.")
        click.echo(
            f"total {total} guesses for {count} answers, mean {total / count:.4f}, worst {worst}"
        )


def _nearest_list(tree: TreeFile, today: WordList) -> WordList:
    answers = {path[-1] for _, path in tree.games}
    shipped = [today if name == today.name else lists.named(name) for name in lists.NAMES]
    return min(shipped, key=lambda word_list: len(answers ^ word_list.weights.keys()))
