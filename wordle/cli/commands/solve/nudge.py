"""`wordle solve --nudge`: hints that name no word until it is asked for."""

from contextlib import closing

import click

from wordle.cli.commands.solve.advice import print_rows
from wordle.cli.output import explained, note, print_paragraph
from wordle.cli.prompts import typed_line
from wordle.errors import WordleError
from wordle.jobs import finish
from wordle.reports import hints
from wordle.reports.inputs.rows import grep, read
from wordle.reports.settings import Setting
from wordle.rules import Position, status_of
from wordle.running.progress import run_with_progress

_HELP = (
    "Press Enter for a hint. Type a word to hear whether it is a good guess, or a word\n"
    "and its colours to add a row, as in crane --y-g. You can also type undo, new or quit.\n"
)


def all_hints(setting: Setting, rows: Position, opener: str | None) -> list[str]:
    if status_of(rows, setting.max_rows) != "open":
        return []
    return run_with_progress(hints.nudge(setting, rows=rows, opener=opener))


def print_gentle_hints(setting: Setting, rows: Position, opener: str | None) -> None:
    for hint in _begin_turn(setting, rows, opener):
        print_paragraph(hint)


def nudge_by_prompts(setting: Setting, rows: Position, opener: str | None) -> None:
    click.echo(_HELP)
    unsaid = _begin_turn(setting, rows, opener)
    if unsaid:
        print_paragraph(unsaid.pop(0))
    while status_of(rows, setting.max_rows) == "open":
        line = typed_line("Enter for a hint> " if unsaid else "Enter for the word> ")
        try:
            if line is None:
                return
            if line in ("help", "?"):
                click.echo(_HELP)
            elif not line:
                print_paragraph(unsaid.pop(0) if unsaid else all_hints(setting, rows, opener)[-1])
            elif line.isalpha() and len(line) == setting.vocabulary.length and line != "undo":
                print_paragraph(run_with_progress(hints.opinion(setting, rows=rows, word=line)))
            else:
                changed = _rows_after(setting, rows, line)
                unsaid, rows = _begin_turn(setting, changed, opener), changed
                if unsaid:
                    print_paragraph(unsaid.pop(0))
        except WordleError as error:
            note(explained(error))


def _begin_turn(setting: Setting, rows: Position, opener: str | None) -> list[str]:
    """Prints the rows. Returns the hints that name no word, or none if the game is over."""
    status = status_of(rows, setting.max_rows)
    if status != "open":
        print_rows(finish(grep(setting, rows=rows))["rows"])
        click.echo(f"Solved in {len(rows)}." if status == "won" else "All the rows are used.")
        return []
    with closing(hints.nudge(setting, rows=rows, opener=opener)) as job:
        gentle = next(step for step in job if isinstance(step, list))
    print_rows(rows)
    return list(gentle)


def _rows_after(setting: Setting, rows: Position, line: str) -> Position:
    if line in ("undo", "u"):
        return rows[:-1]
    if line == "new":
        return ()
    return finish(read(setting, text="\n".join([*map(":".join, rows), line])))
