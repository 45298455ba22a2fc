"""A whole game of `wordle solve`, by prompts."""

from collections.abc import Callable

import click

from wordle.cli.commands.solve.text import print_advice, with_repairs
from wordle.cli.output import note
from wordle.cli.prompts import typed_line
from wordle.engine.words.data_files import words_in
from wordle.errors import WordleError
from wordle.jobs import Json
from wordle.reading.rows import COLOUR_OF, read_rows
from wordle.rules import LENGTH, Position

_HELP = (
    "Type the colours that the suggestion got (g green, y yellow, - grey), or another\n"
    "word and its colours, as in crane --y-g. You can also type undo, new or quit.\n"
)


def play_by_prompts(advice_for: Callable[[Position], Json]) -> None:
    click.echo(_HELP)
    steps = [advice_for(())]
    print_advice(steps[-1])
    while steps[-1]["status"] == "open":
        click.echo()
        line = typed_line(f"{steps[-1]['guess'].upper()}> ")
        try:
            match line:
                case None:
                    return
                case "" | "help" | "?":
                    click.echo(_HELP)
                    continue
                case "undo" | "u":
                    steps = steps[:-1] or steps
                case "new":
                    steps = steps[:1]
                case _:
                    steps.append(advice_for(_rows_after(steps[-1], line)))
        except WordleError as error:
            note(with_repairs(error))
        else:
            print_advice(steps[-1])


def _rows_after(advice: Json, line: str) -> Position:
    """The rows so far, and those of the line. Colours alone belong to the suggested word."""
    if set(line) <= {" ", *COLOUR_OF} and len(line.replace(" ", "")) == LENGTH:
        line = f"{advice['guess']}:{line.replace(' ', '')}"
    elif not _has_word(line):
        line = f"{advice['guess']}:{line}"
    return read_rows("\n".join([*map(":".join, advice["rows"]), line]))


def _has_word(line: str) -> bool:
    if len(line) > LENGTH + 1:
        return line[:LENGTH].isalpha()
    return line in words_in("valid-guesses")
