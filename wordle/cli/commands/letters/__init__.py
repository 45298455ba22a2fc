"""`wordle letters`: which letters are common, and what a word covers."""

from collections.abc import Sequence
from itertools import takewhile

import click

from wordle.cli.commands.letters import text as letters_text
from wordle.cli.options import hard_option, json_option, list_option
from wordle.cli.output import print_json
from wordle.cli.rows import RowsCommand, is_dashed_colours
from wordle.engine.words.lists import WordList
from wordle.jobs import Json
from wordle.reading.rows import read_rows
from wordle.reports import letters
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
    words = list(takewhile(lambda text: text[:1] != "-" and ":" not in text, arguments))
    starts_a_row = any(map(is_dashed_colours, arguments[len(words) : len(words) + 1]))
    return words[:-1] if starts_a_row else words


@click.command("letters", cls=_LettersCommand)
@click.argument("typed", nargs=-1, metavar="[ROW]...")
@list_option()
@click.option(
    "--cover", multiple=True, metavar="WORD...", help="Count the words that share a letter."
)
@click.option("--split", metavar="WORD", help="Break the words down by this guess's colours.")
@click.option("--method", is_flag=True, help="Set the frequency method beside the best play.")
@click.option("--all", "in_full", is_flag=True, help="Print every word and every pattern.")
@hard_option
@json_option
def command(
    typed: tuple[str, ...],
    word_list: WordList,
    cover: tuple[str, ...],
    split: str | None,
    method: bool,
    in_full: bool,
    hard: bool,
    as_json: bool,
) -> None:
    """Count the letters of a list, or of the words that fit some rows.

    \b
      wordle letters --list dictionary
      wordle letters --cover arose until
      wordle letters arose:--y-g --split until
    """
    request = {"list": word_list.name, "rows": read_rows(" ".join(typed)), "hard": hard}
    report: Json = run_with_progress(letters.count(request))
    if cover:
        report |= run_with_progress(letters.cover({**request, "text": " ".join(cover)}))
    if split is not None:
        report["split"] = run_with_progress(letters.split({**request, "text": split}))
    if method:
        report["method"] = run_with_progress(letters.method(request))
        report["optimum"] = run_with_progress(letters.optimum(request))
    if as_json:
        print_json(report)
    else:
        letters_text.print_report(report, in_full)
