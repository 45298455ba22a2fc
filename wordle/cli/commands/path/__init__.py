"""`wordle path`: the way from an opener to one answer, or to all of them."""

from collections.abc import Sequence

import click

from wordle.cli.commands.path.routes import print_all, print_path
from wordle.cli.options import jobs_option, json_option, setting_options, unmask_option
from wordle.cli.output import print_json, show
from wordle.errors import InputError, NoFitError
from wordle.jobs import RunAll
from wordle.list_names import PATHS_LIST, PATHS_OPENER
from wordle.reports.inputs.rows import typed_words
from wordle.reports.settings import Setting
from wordle.reports.strategies import paths
from wordle.reports.strategies.all_paths import every_path
from wordle.running.progress import run_with_progress


@click.command("path")
@click.argument("typed", nargs=-1, metavar="[WORD]...")
@click.option("--all", "every", is_flag=True, help="A path to every answer, then the totals.")
@click.option("--opener", metavar="WORD", help=f"The first guess.  [default: {PATHS_OPENER}]")
@click.option("--explain", is_flag=True, help="Show the tiles and the words left at each step.")
@click.option("--strategy", is_flag=True, help="Show the decision tree's path instead.")
@setting_options(PATHS_LIST)
@jobs_option
@unmask_option
@json_option
def command(
    typed: tuple[str, ...],
    every: bool,
    opener: str | None,
    explain: bool,
    strategy: bool,
    setting: Setting,
    run_all: RunAll,
    as_json: bool,
) -> None:
    """Find the shortest luck-free path to a word.

    A luck-free path plays the answer only once it is the one listed answer left, and is chosen
    with hindsight. The strategy does not know the answer, and may be shorter by luck. Several
    words are a path of your own, which is checked and compared with the shortest.

    \b
      wordle path rider
      wordle path blink --explain
      wordle path slate bumph zinco water eater
      wordle path --all --strategy
    """
    words = typed_words(" ".join(typed), setting.vocabulary.length)
    if every:
        if words or explain:
            raise InputError("--all covers every answer, so it takes no word and no --explain.")
        job = every_path(setting, opener=opener, strategy=strategy, run_all=run_all)
        show(run_with_progress(job), as_json, print_all)
        return
    if not words:
        raise InputError("Name a word, as in `wordle path rider`, or use --all.")
    if len(words) == 1:
        question = paths.strategy if strategy else paths.lookup
        report = run_with_progress(question(setting, word=words[0], opener=opener))
        _show_path(report, explain, as_json)
        return
    if strategy:
        raise InputError("--strategy takes one word, not a path of your own.")
    checked = run_with_progress(paths.check(setting, text=" ".join(words), opener=opener))
    _show_path(checked, True, as_json, checked["shortest"])


def _show_path(
    report: paths.PathReport, explain: bool, as_json: bool, shortest: Sequence[str] | None = None
) -> None:
    if (path := report["path"]) is None:
        raise NoFitError(report["verdict"] or "")
    if as_json:
        print_json({**report, "total": len(path), "paths": {report["word"]: path}})
    else:
        print_path(report, explain, shortest)
