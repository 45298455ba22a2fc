"""`wordle letters`: which letters are common, and what a word covers."""

from collections.abc import Sequence
from itertools import takewhile

import click

from wordle.cli.commands.letters import charts
from wordle.cli.options import json_option, setting_options, unmask_option
from wordle.cli.output import print_json
from wordle.cli.rows import RowsCommand, is_dashed_colours
from wordle.jobs import finish
from wordle.reports.inputs.rows import read
from wordle.reports.openers import letters
from wordle.reports.settings import Setting
from wordle.running.progress import run_with_progress


class _LettersCommand(RowsCommand):
    """Lets `--cover` take every word that follows it, which click cannot."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        joined: list[str] = []
        rest = list(args)
        while rest:
            joined.append(rest.pop(0))
            if joined[-1] == "--cover" and (words := _leading_words(rest)):
                joined.append(" ".join(words))
                del rest[: len(words)]
        return super().parse_args(ctx, joined)


def _leading_words(arguments: Sequence[str]) -> list[str]:
    """Up to the next option or row."""
    words = list(takewhile(lambda word: word[:1] != "-" and ":" not in word, arguments))
    starts_a_row = any(map(is_dashed_colours, arguments[len(words) : len(words) + 1]))
    return words[:-1] if starts_a_row else words


@click.command("letters", cls=_LettersCommand)
@click.argument("typed", nargs=-1, metavar="[ROW]...")
@setting_options()
@click.option(
    "--cover", multiple=True, metavar="WORD...", help="Count the words that share a letter."
)
@click.option("--split", metavar="WORD", help="Break the words down by this guess's colours.")
@click.option("--method", is_flag=True, help="Set the frequency method beside the best play.")
@click.option("--all", "in_full", is_flag=True, help="Print every word and every pattern.")
@unmask_option
@json_option
def command(
    typed: tuple[str, ...],
    setting: Setting,
    cover: tuple[str, ...],
    split: str | None,
    method: bool,
    in_full: bool,
    as_json: bool,
) -> None:
    """Count the letters of a list, or of the words that fit some rows.

    \b
      wordle letters --list dictionary
      wordle letters --cover arose until
      wordle letters arose:--y-g --split until
    """
    rows = finish(read(setting, text=" ".join(typed)))
    counts = finish(letters.count(setting, rows=rows))
    coverage = finish(letters.cover(setting, text=" ".join(cover), rows=rows)) if cover else None
    parts = None if split is None else finish(letters.split(setting, text=split, rows=rows))
    plays = {"method": letters.method, "optimum": letters.optimum} if method else {}
    records = {name: run_with_progress(play(setting, rows=rows)) for name, play in plays.items()}
    if as_json:
        print_json({**counts, **(coverage or {}), **({"split": parts} if parts else {}), **records})
        return
    charts.print_position(counts)
    if coverage:
        charts.print_coverage(coverage, in_full)
    if parts:
        charts.print_split(parts, in_full)
    if records:
        charts.print_method(records["method"], records["optimum"], in_full)
    if not (coverage or parts or records):
        charts.print_counts(counts)
        charts.print_groups(counts["groups"], setting.vocabulary.length, in_full)
