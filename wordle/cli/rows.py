"""Rows on a command line, where `crane --y-g` is a row and not an unknown option."""

import click

from wordle.reports.inputs.rows import COLOUR_OF
from wordle.rules import LENGTH, LENGTHS


class RowsCommand(click.Command):
    """A command whose arguments may hold colours that begin with a dash."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        options = {name for parameter in self.get_params(ctx) for name in parameter.opts}
        # A leading space hides the dash from click, and means nothing in a row.
        return super().parse_args(
            ctx,
            [f" {arg}" if arg not in options and is_dashed_colours(arg) else arg for arg in args],
        )


def is_dashed_colours(argument: str) -> bool:
    """Whether it was meant as colours. A mistyped symbol or length is the row reader's to name."""
    symbols = argument.replace(",", " ").replace("/", " ").partition(" ")[0].lower()
    strangers = sum(symbol not in COLOUR_OF for symbol in symbols)
    near_miss = len(symbols) in LENGTHS and strangers <= (2 if len(symbols) == LENGTH else 1)
    return argument.startswith("-") and argument not in ("-", "--") and (not strangers or near_miss)
