"""`wordle rank`: the best openers of a list."""

import click

from wordle.cli.options import hard_option, jobs_option, json_option, list_option
from wordle.cli.output import bold, print_json, print_paragraph
from wordle.engine.analysis.openers.ranking import BUILT_TOP
from wordle.engine.words.lists import WordList
from wordle.jobs import Json
from wordle.reports.openers import rank
from wordle.running.parallel_ranking import on_cores
from wordle.running.progress import run_with_progress
from wordle.text import percent

_MAX_TOP = 200


@click.command("rank")
@list_option()
@hard_option
@click.option(
    "--top",
    type=click.IntRange(1, _MAX_TOP),
    default=BUILT_TOP,
    metavar="N",
    help=f"How many openers. Fewer are quicker.  [default: {BUILT_TOP}]",
)
@click.option("--fresh", is_flag=True, help="Search even if a ranking was built ahead.")
@click.option("--prove", is_flag=True, help="Prove each figure, however long it takes.")
@jobs_option
@json_option
def command(
    word_list: WordList, hard: bool, top: int, fresh: bool, prove: bool, jobs: int, as_json: bool
) -> None:
    """Rank the best openers of a list.

    Every valid guess is screened, and the most promising are searched. The top 25 of today,
    likely and original are built ahead. Any other ranking can take minutes.
    """
    request = {"list": word_list.name, "hard": hard, "top": top, "fresh": fresh, "prove": prove}
    ranking = run_with_progress(rank(request, on_cores(jobs)))
    (print_json if as_json else _print_ranking)(ranking)


def _print_ranking(ranking: Json) -> None:
    mode = ", in hard mode" if ranking["hard"] else ""
    click.echo(f"The best openers found on the {ranking['list']} list{mode}\n")
    click.echo(bold(f"{'':>3}  opener  guesses    total  worst"))
    for place, opener in enumerate(ranking["openers"], 1):
        figures = f"{opener['expected']:>8.4f} {opener['total']:>8,} {opener['worst']:>6}"
        standing = "proven" if opener["proven"] else "best found"
        wins = f", wins {percent(opener['win'])}" if opener["win"] < 1 else ""
        click.echo(f"{place:>3}  {opener['word'].upper():<6} {figures}  {standing}{wins}")
    remark = (
        f"{ranking['screened']:,} guesses were screened and {ranking['searched']:,} searched."
        " A proven figure is the least that its opener allows."
    )
    if ranking["searched"] < ranking["screened"]:
        remark += " An opener that was not searched could still belong here."
    click.echo()
    print_paragraph(remark)
