"""`wordle opener`: what an opener costs, beside the best known one."""

import re
from collections.abc import Callable, Sequence

import click

from wordle.cli.options import jobs_option, json_option, prove_option, rows_option, setting_options
from wordle.cli.output import bold, in_capitals, print_bars, show
from wordle.jobs import RunAll
from wordle.list_names import the_list
from wordle.reports.openers.first_words import Comparison, Opening, compare
from wordle.reports.settings import Setting
from wordle.running.progress import run_with_progress
from wordle.text import counted, percent, spelled

_BUCKETS_SHOWN = 8
_COLUMNS_AT_ONCE = 4


@click.command("opener")
@click.argument("typed", nargs=-1, required=True, metavar="WORD...")
@setting_options()
@rows_option
@prove_option
@jobs_option
@json_option
def command(
    typed: tuple[str, ...], setting: Setting, prove: bool, run_all: RunAll, as_json: bool
) -> None:
    """Compare openers with each other and with the best known.

    Words that are joined by + are a fixed pair, played whatever colours the first one gets.

    \b
      wordle opener crane adieu
      wordle opener arose+until --list original
    """
    # Each argument is an opening, unless a + or a "then" joins it to the next.
    text = re.sub(r"(?i),*(\+|(?<=,)then(?=,)),*", "+", ",".join(typed))
    job = compare(setting, text=text, prove=prove, run_all=run_all)
    show(run_with_progress(job), as_json, lambda found: _print_comparison(found, setting.max_rows))


def _print_comparison(comparison: Comparison, max_rows: int) -> None:
    found, best = comparison["openers"], comparison["best"]
    for opening in found:
        _print_buckets(opening)
    where = the_list(comparison["list"]) + ", in hard mode" * comparison["hard"]
    click.echo(f"On {where}, the best known opener is {_name(best)}.")
    columns = found if any(one["words"] == best["words"] for one in found) else [*found, best]
    for start in range(0, len(columns), _COLUMNS_AT_ONCE):
        _print_side_by_side(columns[start : start + _COLUMNS_AT_ONCE], max_rows)


def _name(opening: Opening) -> str:
    return in_capitals("+".join(opening["words"]))


def _print_buckets(opening: Opening) -> None:
    buckets = opening["buckets"]
    click.echo(bold(f"{_name(opening)}: the largest of {counted(len(buckets), 'bucket')}"))
    print_bars({" ".join(part["patterns"]): part["count"] for part in buckets[:_BUCKETS_SHOWN]})
    click.echo("\n".join([*opening["notes"], ""]))


_FIGURES: dict[str, Callable[[Opening], str]] = {
    "": _name,
    "Expected guesses": lambda o: f"{o['expected']:.4f}",
    "  beside the best": lambda o: f"{o['extra']:+.4f}",
    "  standing": lambda o: "proven" if o["proven"] else "best found",
    "Worst case": lambda o: str(o["worst"]),
    "Wins in {rows}": lambda o: percent(o["win"]),
    "Buckets": lambda o: f"{len(o['buckets']):,}",
    "Largest bucket": lambda o: f"{o['largest']:,}",
    "Mean words left": lambda o: f"{o['left']:,.1f}",
    "Entropy, bits": lambda o: f"{o['entropy']:.3f}",
    "Words covered": lambda o: f"{o['covered']:,}",
    "  of the list": lambda o: percent(o["covered"] / o["answers"]),
}


def _print_side_by_side(columns: Sequence[Opening], max_rows: int) -> None:
    click.echo()
    widths = [max(len(_name(opening)), 10) + 3 for opening in columns]
    for label, figure in _FIGURES.items():
        cells = (figure(one).rjust(width) for one, width in zip(columns, widths, strict=True))
        click.echo(f"{label.format(rows=spelled(max_rows)):<18}{''.join(cells)}")
