"""`wordle solve`: the best next guess, for some rows or through a whole game."""

import sys
from datetime import date
from pathlib import Path

import click

from wordle.cli.boards import boards_option, for_boards
from wordle.cli.commands.solve.advice import print_advice
from wordle.cli.commands.solve.nudge import all_hints, nudge_by_prompts, print_gentle_hints
from wordle.cli.commands.solve.prompts import play_by_prompts
from wordle.cli.options import (
    common_option,
    json_option,
    prove_option,
    rows_option,
    setting_options,
    unmask_option,
)
from wordle.cli.output import note, print_json, show
from wordle.cli.pictures import board_in, image_option, rows_named_at_fault
from wordle.cli.rows import RowsCommand
from wordle.cli.user_files import read_pasted
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.reports.inputs.rows import MAX_CHARACTERS, Grep, grep, read
from wordle.reports.settings import Setting
from wordle.reports.solve import AdviceWithOutcomes, advise, has_proven_opener, with_outcomes
from wordle.rules import Position, is_won
from wordle.running.progress import run_with_progress
from wordle.times_days import is_stale

_SHORT_LIST = 500  # answers


@click.command("solve", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="[ROW]...")
@image_option
@setting_options()
@boards_option
@rows_option
@common_option
@click.option("--nudge", is_flag=True, help="Give hints, and name no word until asked.")
@prove_option
@click.option(
    "--opener", metavar="WORD", envvar="WORDPATH_OPENER", show_envvar=True, help="Open with this."
)
@click.option(
    "--method",
    type=click.Choice(("optimal", "frequency"), case_sensitive=False),
    default="optimal",
    help="Search for the best guess, or follow letter counts.  [default: optimal]",
)
@click.option("--grep", "as_grep", is_flag=True, help="Print the clues as a grep pipeline.")
@unmask_option
@json_option
def command(
    typed: tuple[str, ...],
    image: Path | None,
    setting: Setting,
    boards: int,
    nudge: bool,
    prove: bool,
    opener: str | None,
    method: str,
    as_grep: bool,
    as_json: bool,
) -> None:
    """Get the best next guess from the colours so far.

    A row is a word and its colours. Green is g or 2, yellow is y or 1, and grey is - . _ b x w n
    or 0. With no rows on a terminal, it goes through a whole game by prompts. A single - reads
    the rows from standard input.

    \b
      wordle solve crane:--y-g
      wordle solve adieu --y-- storm 00120 --hard
      wordle solve --image board.png --nudge
      wordle solve --boards 2 crane:--y-g/g----
    """
    if image and typed:
        raise InputError("Give rows or --image, not both.")
    if boards > 1:
        if nudge or prove or as_grep or method == "frequency":
            raise InputError("--nudge, --prove, --grep and --method frequency are for one board.")
        from wordle.cli.commands.solve.boards import solve_boards  # one board does without

        solve_boards(for_boards(setting, boards), boards, typed, image, opener, as_json)
        return
    if prove and method == "frequency":
        raise InputError("--prove is for the search: the frequency method proves nothing.")
    if nudge and (prove or as_grep or method == "frequency"):
        raise InputError("--nudge does not go with --prove, --grep or --method frequency.")

    def advice_for(rows: Position, prove: bool) -> AdviceWithOutcomes:
        every_opener = prove and not (rows or opener or has_proven_opener(setting))
        if every_opener and len(setting.word_list.answers) > _SHORT_LIST:
            note("This can take days. `wordle rank --exhaustive --top 1` is far quicker.")
        job = advise(
            setting,
            rows=rows,
            opener=opener,
            prove=prove,
            try_every_opener=every_opener,
            by_frequency=method == "frequency",
        )
        return with_outcomes(setting, run_with_progress(job))

    on_terminal = not (as_json or as_grep) and sys.stdin.isatty() and sys.stdout.isatty()
    by_prompts = on_terminal and (nudge or not (typed or image))
    if by_prompts:
        _print_history_age(setting)
    if by_prompts and not nudge:
        # Nobody would wait at the first prompt for a proof that no opener is better.
        play_by_prompts(setting, lambda rows: advice_for(rows, prove and bool(rows)))
        return

    def answer(rows: Position, doubts: list[str]) -> None:
        if as_grep:
            show(finish(grep(setting, rows=rows)), as_json, _print_pipeline)
            note(*doubts)
        elif nudge and not as_json:
            note(*doubts)
            (nudge_by_prompts if by_prompts else print_gentle_hints)(setting, rows, opener)
        else:
            advice = advice_for(rows, prove)
            advice["notes"] = doubts + advice["notes"]
            if nudge:
                print_json({**advice, "hints": all_hints(setting, rows, opener)})
            else:
                show(advice, as_json, print_advice)
        if not (as_json or as_grep or by_prompts or is_won(rows)):
            _print_history_age(setting)

    if not image:
        text = read_pasted(MAX_CHARACTERS) if typed == ("-",) else " ".join(typed)
        answer(finish(read(setting, text=text)), [])
        return
    board = board_in(image, setting, needs_letters=True)
    with rows_named_at_fault(board):
        answer(board["rows"], board["notes"])


def _print_history_age(setting: Setting) -> None:
    history = setting.history
    if history and is_stale(history.through, date.today().isoformat()):
        remedy = "Run `wordle history update`."
        click.echo(f"\nPast answers are known only to {history.through}. {remedy}")


def _print_pipeline(report: Grep) -> None:
    click.echo(report["grep"])
    if sys.stdout.isatty():
        note("It filters a list in lower case, a word a line: put `cat FILE |` before it.")
