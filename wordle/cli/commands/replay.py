"""`wordle replay`: how the adviser would have done on a list of answers."""

from pathlib import Path

import click

from wordle.cli.boards import boards_option, for_boards
from wordle.cli.options import FILE, common_option, json_option, rows_option, setting_options
from wordle.cli.output import bold, in_capitals, note, print_bars, show
from wordle.cli.table_files import in_column
from wordle.cli.user_files import read_input
from wordle.list_names import OWN, the_list
from wordle.reports.settings import Setting
from wordle.reports.strategies.replay import (
    MAX_BYTES,
    BoardsReplay,
    Replay,
    Results,
    replay,
    replay_boards,
)
from wordle.reports.strategies.trees import is_weighted
from wordle.running.progress import run_with_progress
from wordle.text import counted


@click.command("replay")
@click.argument("file", type=FILE)
@setting_options(reads_table=True)
@boards_option
@rows_option
@common_option
@click.option("--opener", metavar="WORD", help="Open with this word.")
@json_option
def command(
    file: Path, setting: Setting, boards: int, column: str | None, opener: str | None, as_json: bool
) -> None:
    """Play a file of answers, and compare with the equal-weight tree.

    FILE has an answer a line, in the last column or in --column; - is standard input. The adviser
    sees only the colours, and its history stays as it was. Answers already in that history are no
    fair test. With --boards N, each N answers are one game.
    """
    content = read_input(file, MAX_BYTES)
    if boards > 1:
        shared = for_boards(setting, boards)

        def play_boards(column: str | None) -> BoardsReplay:
            return run_with_progress(
                replay_boards(shared, boards=boards, content=content, column=column, opener=opener)
            )

        played = in_column(play_boards, file, column, alone=setting.list_name != OWN)
        note(*played["notes"])
        show(played, as_json, lambda played: _print_games(played, shared.max_rows))
        return

    def play(column: str | None) -> Replay:
        return run_with_progress(replay(setting, content=content, column=column, opener=opener))

    report = in_column(play, file, column, alone=setting.list_name != OWN)
    note(*report["notes"])
    show(report, as_json, lambda report: _print_table(report, setting))


def _print_games(report: BoardsReplay, max_rows: int) -> None:
    games = f"{counted(report['games'], 'game')} of {report['boards']} boards"
    click.echo(bold(f"{games} on {the_list(report['list'])}, in {max_rows} rows"))
    click.echo(f"Mean {report['mean']:.3f} guesses, {counted(report['losses'], 'loss', 'losses')}")
    print_bars(report["distribution"])
    for play in report["plays"]:
        if len(play["guesses"]) > max_rows:
            click.echo(f"Lost: {in_capitals(', '.join(play['answers']))}")


def _print_table(report: Replay, setting: Setting) -> None:
    columns: dict[str, Results] = {report["list"]: report}
    if is_weighted(setting):
        equal = report["equal_weight"]
        columns[f"equal weights ({equal['list']})"] = equal

    def line(label: str, cells: list[str]) -> None:
        padded = (cell.rjust(max(len(name), 6)) for cell, name in zip(cells, columns, strict=True))
        click.echo(f"{label:<10}  {'  '.join(padded)}")

    mode = "hard" if report["hard"] else "normal"
    words = ", with everyday words" if setting.common else ""
    click.echo(bold(f"{counted(report['games'], 'game')}, in {mode} mode{words}"))
    line("", list(columns))
    line("mean", [f"{results['mean']:.3f}" for results in columns.values()])
    for length in range(1, setting.max_rows + 1):
        label = counted(length, "guess", "guesses")
        line(label, [f"{results['distribution'].get(length, 0):,}" for results in columns.values()])
    line("losses", [f"{results['losses']:,}" for results in columns.values()])
    for name, results in columns.items():
        if results["lost"]:
            click.echo(f"Lost by {name}: {in_capitals(', '.join(results['lost']))}")
