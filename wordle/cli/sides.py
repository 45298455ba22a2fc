"""Two guesses' outcomes, side by side."""

from collections.abc import Sequence
from itertools import zip_longest

import click

from wordle.cli.output import in_capitals
from wordle.reports.guess import Side
from wordle.text import and_more, counted

_OUTCOMES, _WIDTH = 6, 38


def print_sides(sides: Sequence[Side]) -> None:
    for cells in zip_longest(*map(_column, sides), fillvalue=""):
        click.echo("  " + "".join(cell.ljust(_WIDTH) for cell in cells).rstrip())


def _column(side: Side) -> list[str]:
    """The likeliest outcomes, each with its words if they fit, and otherwise their number."""
    outcomes = side["outcomes"]
    lines = [f"{in_capitals(side['guess'])}: {side['expected']:.2f} guesses on average"]
    for outcome in outcomes[:_OUTCOMES]:
        line = f"{outcome['pattern']} {in_capitals(' '.join(outcome['likeliest']))}"
        if outcome["words"] > len(outcome["likeliest"]) or len(line) >= _WIDTH:
            line = f"{outcome['pattern']} {counted(outcome['words'], 'word')}"
        lines.append(line)
    rest = and_more(len(outcomes) - _OUTCOMES).strip()
    return [*lines, rest] if rest else lines
