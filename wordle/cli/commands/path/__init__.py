"""`wordle path`: the way from an opener to one answer, or to all of them."""

import click

from wordle.cli.commands.path.text import print_all, print_path
from wordle.cli.options import hard_option, jobs_option, json_option, list_option
from wordle.cli.output import print_json
from wordle.engine.analysis import built_trees as trees
from wordle.engine.analysis.paths.luck_free import DEFAULT_LIST, DEFAULT_OPENER
from wordle.engine.analysis.paths.opener_paths import Atlas, Plan
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import ADVICE
from wordle.engine.words.lists import WordList
from wordle.errors import InputError, NoFitError
from wordle.jobs import Job, Json
from wordle.reading.rows import typed_words
from wordle.reports import paths
from wordle.reports.all_paths import luck_free_figures, strategy_figures
from wordle.running.cores import whole_strategy
from wordle.running.progress import run_with_progress


@click.command("path")
@click.argument("typed", nargs=-1, metavar="[WORD]...")
@click.option("--all", "every", is_flag=True, help="A path to every answer, then the totals.")
@click.option("--opener", metavar="WORD", help=f"The first guess.  [default: {DEFAULT_OPENER}]")
@click.option("--explain", is_flag=True, help="Show the tiles and the words left at each step.")
@click.option("--strategy", is_flag=True, help="Show the decision tree's path instead.")
@list_option(DEFAULT_LIST)
@hard_option
@jobs_option
@json_option
def command(
    typed: tuple[str, ...],
    every: bool,
    opener: str | None,
    explain: bool,
    strategy: bool,
    word_list: WordList,
    hard: bool,
    jobs: int,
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
    words = typed_words(" ".join(typed))
    request = {"list": word_list.name, "opener": opener, "hard": hard}
    if every:
        if words or explain:
            raise InputError("--all covers every answer, so it takes no word and no --explain.")
        report = run_with_progress(_all_paths(paths.atlas_for(request), strategy, jobs))
        (print_json if as_json else print_all)(report)
        return
    report = run_with_progress(_one_path(words, request, strategy))
    if report["path"] is None:
        raise NoFitError(report["verdict"])
    if as_json:
        path = report["path"]
        print_json({**report, "total": len(path), "paths": {report["word"]: path}})
    else:
        print_path(report, explain or len(words) > 1)


def _one_path(words: list[str], request: Json, strategy: bool) -> Job[Json]:
    if not words:
        raise InputError("Name a word, as in `wordle path rider`, or use --all.")
    if len(words) == 1:
        return (paths.strategy if strategy else paths.lookup)({**request, "word": words[0]})
    if strategy:
        raise InputError("--strategy takes one word, not a path of your own.")
    if request["opener"] and (opener := paths.atlas_for(request).opener) != words[0].lower():
        raise InputError(f"The path must begin with the opener, {opener.upper()}.")
    return paths.check({**request, "path": " ".join(words)})


def _all_paths(atlas: Atlas, strategy: bool, jobs: int) -> Job[Json]:
    if strategy:
        plan = yield from _whole_plan(atlas, jobs)
        figures, found = strategy_figures(atlas, plan), dict(sorted(plan.paths.items()))
    else:
        luck_free = yield from atlas.luck_free_paths()
        figures = luck_free_figures(atlas, luck_free)
        found = {word: path for word, path in luck_free.items() if path}
    return {**paths.setting_of(atlas), **figures, "paths": found}


def _whole_plan(atlas: Atlas, jobs: int) -> Job[Plan]:
    """`Atlas.plan` on several cores."""
    word_list, opener, hard = atlas.word_list, atlas.opener, atlas.hard
    whole = trees.built_strategy(word_list, opener, hard) or (
        yield from whole_strategy(Problem.at(word_list, (), hard), opener, ADVICE, jobs)
    )
    return Plan(whole.paths, whole.proven)
