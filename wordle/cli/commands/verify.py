"""`wordle verify`: check anyone's strategy with the independent checker."""

from dataclasses import replace
from pathlib import Path

import click

from wordle.cli.options import (
    FILE,
    is_list_chosen,
    jobs_option,
    json_option,
    prove_option,
    setting_options,
    unmask_option,
)
from wordle.cli.output import bold, print_paragraph, show, to_mask
from wordle.cli.user_files import read_input
from wordle.errors import InputError
from wordle.jobs import RunAll, finish
from wordle.reports.settings import Setting
from wordle.reports.strategies import trees, verify
from wordle.reports.strategies.comparison import Decision
from wordle.rules import MAX_ROWS
from wordle.running.progress import run_with_progress
from wordle.text import counted, masked, percent, some_of

_REMEDIES = {"list": " See --list, --words and --partial.", "rows": " See --rows and --compare."}
_LOST_SHOWN = 12


@click.command("verify")
@click.argument("file", type=FILE)
@setting_options(default_help="the one whose answers are nearest the file's")
@click.option(
    "--rows",
    type=click.IntRange(1, verify.MAX_GUESSES),
    metavar="N",
    help=f"The most guesses allowed.  [default: the file's, or {MAX_ROWS}]",
)
@click.option("--partial", is_flag=True, help="Check only the answers that the file holds.")
@click.option("--compare", is_flag=True, help="Count losses, and compare it with best play.")
@prove_option
@jobs_option
@unmask_option
@json_option
def command(
    file: Path,
    setting: Setting,
    rows: int | None,
    partial: bool,
    compare: bool,
    prove: bool,
    run_all: RunAll,
    as_json: bool,
) -> None:
    """Check a strategy by replaying every answer.

    FILE is the JSON of `wordle tree`, nested JSON, a line of guesses for each answer, or a tree
    file of alex1770/wordle. Every answer must be solved in time with valid guesses, and the same
    colours must always lead to the same guess.

    \b
      wordle verify salet-hard.tree --hard
      wordle verify my-bot.json --compare
    """
    if prove and not compare:
        raise InputError("--prove is for the best play of --compare: give that too.")
    reading = verify.read(
        replace(setting, max_rows=rows or MAX_ROWS),
        content=read_input(file, verify.MAX_BYTES),
        keep_list=is_list_chosen(),
        keep_rows=rows is not None,
        partial=partial,
    )
    try:
        claim = finish(reading)
        if compare:
            found = run_with_progress(verify.compare(claim, prove=prove, run_all=run_all))
            show(found, as_json, lambda found: _print_comparison(found, claim.setting))
        else:
            show(finish(verify.verify(claim)), as_json, _print_verdict)
    except InputError as error:
        remedy = _REMEDIES.get(error.details.get("field", ""), "")
        raise InputError(error.message + remedy) from None


def _print_verdict(report: verify.Verified) -> None:
    click.echo(f"Valid on {report['checked_on']}.")
    click.echo(
        f"total {report['total']} guesses for {report['answers']} answers, "
        f"mean {report['mean']:.4f}, worst {report['worst']}"
    )


def _print_comparison(report: verify.VerifiedComparison, setting: Setting) -> None:
    capitals, is_weighted = setting.vocabulary.capitals, trees.is_weighted(setting)
    standing = "proven" if report["proven"] else "best found"
    click.echo(f"Played on {report['checked_on']}.")
    click.echo(f"Best play is after {capitals(report['opener'])} too ({standing}).\n")
    own, best = report["distribution"], report["optimum_distribution"]
    mean = "weighted mean" if is_weighted else "mean"
    table = [
        ("", "this tree", "best play"),
        ("total", report["total"], report["optimum"]),
        (mean, f"{report['expected']:.4f}", f"{report['optimum_expected']:.4f}"),
        ("losses", report["losses"], report["optimum_losses"]),
        *((f"solved in {n}", own.get(n, 0), best.get(n, 0)) for n in sorted(own | best)),
    ]
    for label, *figures in table:
        click.echo(f"{label:<13}" + "".join(f"{figure!s:>11}" for figure in figures))
    avoided = to_mask(report["avoided"])
    if report["lost"]:
        lost = some_of(report["lost"], _LOST_SHOWN, alphabet=setting.alphabet, avoided=avoided)
        print_paragraph(f"Lost, and counted as if play went on: {lost}.")
    click.echo(
        "\n" + (bold("Costliest decisions") if report["costliest"] else "No guess was worse.")
    )
    for one in report["costliest"]:
        rows = " ".join(f"{capitals(guess)}:{pattern}" for guess, pattern in one["rows"])
        click.echo(f"  After {rows}, with {counted(one['left'], 'word')} left:")
        better = (
            f"{capitals(masked(one['better'], avoided))} is better than {capitals(one['guess'])}"
        )
        click.echo(f"    {better}, which {_harm(one, is_weighted)}")


def _harm(decision: Decision, is_weighted: bool) -> str:
    if decision["risk"]:
        return f"needlessly loses {percent(decision['risk'], in_sentence=True)} of all games"
    if is_weighted:
        return f"adds {decision['extra']:.4f} to the mean"
    return f"adds {counted(decision['cost'], 'guess', 'guesses')} to the total"
