"""A whole game of `wordle solve`, by prompts."""

from collections.abc import Callable
from typing import TypedDict, TypeVar

import click

from wordle.cli.commands.solve.advice import print_advice
from wordle.cli.output import explained, in_capitals, note
from wordle.cli.prompts import typed_line
from wordle.errors import WordleError
from wordle.jobs import finish
from wordle.reports.inputs.rows import COLOUR_OF, read
from wordle.reports.settings import Setting
from wordle.reports.solve import AdviceWithOutcomes
from wordle.rules import Position, Status

_HELP = (
    "Type the colours that the suggestion got (g green, y yellow, - grey), or another\n"
    "word and its colours, as in crane --y-g. You can also type undo, new or quit.\n"
)


class _Step(TypedDict):
    rows: Position
    status: Status
    guess: str | None


Step = TypeVar("Step", bound=_Step)


def play_by_prompts(setting: Setting, advice_for: Callable[[Position], AdviceWithOutcomes]) -> None:
    def after(advice: AdviceWithOutcomes, line: str) -> AdviceWithOutcomes:
        return advice_for(_rows_after(setting, advice, line))

    click.echo(_HELP)
    follow_advice(advice_for(()), after, print_advice, _HELP)


def follow_advice(
    first: Step,
    after: Callable[[Step, str], Step],
    print_step: Callable[[Step], None],
    help_text: str,
) -> None:
    """Prompts until the game is over. `after` gives the advice that follows a typed line."""
    steps = [first]
    print_step(first)
    while steps[-1]["status"] == "open" and (guess := steps[-1]["guess"]):
        click.echo()
        line = typed_line(f"{in_capitals(guess)}> ")
        try:
            match line:
                case None:
                    return
                case "" | "help" | "?":
                    click.echo(help_text)
                    continue
                case "undo" | "u":
                    steps = steps[:-1] or steps
                case "new":
                    steps = steps[:1]
                case _:
                    steps.append(after(steps[-1], line))
        except WordleError as error:
            note(explained(error))
        else:
            print_step(steps[-1])


def _rows_after(setting: Setting, advice: AdviceWithOutcomes, line: str) -> Position:
    """The rows so far, and those of the line. Colours alone belong to the suggested word."""
    length, symbols = setting.vocabulary.length, line.replace(" ", "")
    has_word = line[:length].isalpha() if len(line) > length + 1 else line in setting.vocabulary
    if set(symbols) <= COLOUR_OF.keys() and len(symbols) == length:
        line = f"{advice['guess']}:{symbols}"
    elif not has_word:
        line = f"{advice['guess']}:{line}"
    return finish(read(setting, text="\n".join([*map(":".join, advice["rows"]), line])))
