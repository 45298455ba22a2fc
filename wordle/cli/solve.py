"""`wordle solve`: the best next guess, for some rows or through a whole game."""

import sys
from collections.abc import Callable

import click

from wordle.builder.progress import run_with_progress
from wordle.cli import history_store
from wordle.cli.advice_text import print_advice
from wordle.cli.options import hard_option, json_option, list_option, prove_option
from wordle.cli.output import note, print_json
from wordle.cli.rows import RowsCommand
from wordle.engine.faults import check_position
from wordle.engine.grep import pipeline
from wordle.engine.jobs import Json
from wordle.engine.lists import WordList
from wordle.engine.notation import MAX_CHARACTERS, read_rows
from wordle.engine.reports.solve import advise
from wordle.errors import InputError, WordleError
from wordle.rules import LENGTH, Position

_PROMPT_HELP = (
    "Type the colours that the suggestion got (g green, y yellow, - grey), or another word and\n"
    "its colours, as in crane --y-g. You can also type undo, new or quit.\n"
)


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

    def advice_for(rows: Position) -> Json:
        request = {"list": word_list.name, "hard": hard, "prove": prove, "opener": opener}
        advice = run_with_progress(advise({**request, "method": method, "rows": rows}))
        if advice["history_through"]:
            advice["history_through"] = history_store.current().through
        return advice

    if not (typed or as_json or as_grep) and sys.stdin.isatty() and sys.stdout.isatty():
        _play_by_prompts(advice_for)
        return
    text = " ".join(typed)
    if text.strip() == "-":
        text = sys.stdin.buffer.read(4 * MAX_CHARACTERS + 4).decode(errors="replace")
    try:
        rows = read_rows(text)
        if as_grep:
            check_position(word_list, rows)
            _print_pipeline(rows, as_json)
            return
        advice = advice_for(rows)
    except WordleError as error:
        raise type(error)(_with_repairs(error)) from None
    (print_json if as_json else print_advice)(advice)


def _print_pipeline(rows: Position, as_json: bool) -> None:
    if as_json:
        print_json({"rows": rows, "grep": pipeline(rows)})
        return
    click.echo(pipeline(rows))
    if sys.stdout.isatty():
        note("It filters a list in lower case, a word a line: put `cat FILE |` before it.")


def _play_by_prompts(advice_for: Callable[[Position], Json]) -> None:
    click.echo(_PROMPT_HELP)
    steps = [advice_for(())]
    print_advice(steps[-1])
    while steps[-1]["status"] == "open":
        advice = steps[-1]
        try:
            line = input(f"\n{advice['guess'].upper()}> ").strip()
        except EOFError:
            return
        try:
            match line.lower():
                case "quit" | "q" | "exit":
                    return
                case "" | "help" | "?":
                    click.echo(_PROMPT_HELP)
                    continue
                case "undo" | "u":
                    steps = steps[:-1] or steps
                case "new":
                    steps = steps[:1]
                case _:
                    steps.append(advice_for((*advice["rows"], *_rows_in(line, advice["guess"]))))
        except WordleError as error:
            note(_with_repairs(error))
        else:
            print_advice(steps[-1])


def _rows_in(line: str, suggestion: str) -> Position:
    """Colours alone belong to the suggested word."""
    has_word = len(line) > LENGTH + 1 and line[:LENGTH].isalpha()
    return read_rows(line if has_word else f"{suggestion}:{line}")


def _with_repairs(error: WordleError) -> str:
    repairs = error.details.get("repairs")
    if not isinstance(repairs, list) or not repairs:
        return error.message
    offers = " or ".join(f"row {repair['row'] + 1} as {repair['pattern']}" for repair in repairs)
    return f"{error.message} A word would fit with {offers}."
