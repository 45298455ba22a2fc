"""`wordle rank`: the best openers of a list."""

from pathlib import Path

import click

from wordle.cli.checkpoints import rank_exhaustively
from wordle.cli.options import jobs_option, json_option, rows_option, setting_options
from wordle.cli.output import bold, in_capitals, print_paragraph, show
from wordle.errors import InputError
from wordle.jobs import RunAll
from wordle.list_names import the_list
from wordle.reports.openers import partners
from wordle.reports.openers.first_words import BUILT_TOP, MAX_TOP, RankingReport, rank
from wordle.reports.settings import Setting
from wordle.running.progress import run_with_progress
from wordle.text import percent, ranking_remark


@click.command("rank")
@setting_options()
@rows_option
@click.option(
    "--top",
    type=click.IntRange(1, MAX_TOP),
    default=BUILT_TOP,
    metavar="N",
    help=f"How many openers. Fewer are quicker.  [default: {BUILT_TOP}]",
)
@click.option("--after", metavar="WORD", help="Rank the fixed second words for this opener.")
@click.option("--fresh", is_flag=True, help="Search even if a ranking was built ahead.")
@click.option("--prove", is_flag=True, help="Prove each figure, however long it takes.")
@click.option("--exhaustive", is_flag=True, help="Prove that no other opener belongs in the list.")
@click.option(
    "--checkpoint",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE",
    help="Where --exhaustive keeps its work, to go on after Ctrl-C.  [default: your data folder]",
)
@jobs_option
@json_option
def command(
    setting: Setting,
    top: int,
    after: str | None,
    fresh: bool,
    prove: bool,
    exhaustive: bool,
    checkpoint: Path | None,
    run_all: RunAll,
    as_json: bool,
) -> None:
    """Rank the best openers of a list.

    Every valid guess is screened, and the most promising are searched. The top 25 of likely
    and original are built ahead, and today's in normal mode. Any other ranking can take minutes.
    """
    if checkpoint and (after is not None or not exhaustive):
        raise InputError("--checkpoint goes with --exhaustive, and without --after.")
    if after is not None:
        pairs = partners.rank(
            setting, after=after, top=top, prove=prove, exhaustive=exhaustive, run_all=run_all
        )
        title = f"second words found after {in_capitals(after.strip())}"
        show(run_with_progress(pairs), as_json, lambda found: _print_ranking(found, title))
    elif exhaustive:
        show(rank_exhaustively(setting, top, run_all, fresh, checkpoint), as_json, _print_ranking)
    else:
        job = rank(setting, top=top, prove=prove, fresh=fresh, run_all=run_all)
        show(run_with_progress(job), as_json, _print_ranking)


def _print_ranking(ranking: RankingReport, title: str = "openers found") -> None:
    mode = ", in hard mode" if ranking["hard"] else ""
    click.echo(f"The best {title} on {the_list(ranking['list'])}{mode}\n")
    click.echo(bold(f"{'':>3}  opener  guesses    total  worst"))
    for place, opener in enumerate(ranking["openers"], 1):
        figures = f"{opener['expected']:>8.4f} {opener['total']:>8,} {opener['worst']:>6}"
        standing = "proven" if opener["proven"] else "best found"
        wins = f", wins {percent(opener['win'])}" if opener["win"] < 1 else ""
        click.echo(f"{place:>3}  {in_capitals(opener['word']):<6} {figures}  {standing}{wins}")
    click.echo()
    print_paragraph(ranking_remark(ranking["screened"], ranking["searched"], ranking["complete"]))
