"""`wordle group`: a group's table, from its chat."""

from pathlib import Path

import click

from wordle.cli import user_files
from wordle.cli.options import FILE, json_option
from wordle.cli.output import bold, show
from wordle.errors import InputError
from wordle.game import group
from wordle.reports.group import Player, Table, table
from wordle.reports.inputs import chats
from wordle.running.progress import run_with_progress
from wordle.text import counted

_PAIRED = 6  # the leading players, whose head-to-head results are printed


@click.command("group")
@click.argument("files", nargs=-1, required=True, type=FILE, metavar="FILE...")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the latest N puzzles.")
@click.option(
    "--join", "joins", nargs=2, multiple=True, metavar="NAME OTHER", help="Count OTHER as NAME."
)
@click.option("--share", is_flag=True, help="Print a short text for the chat.")
@json_option
def command(
    files: tuple[Path, ...],
    last: int | None,
    joins: tuple[tuple[str, str], ...],
    share: bool,
    as_json: bool,
) -> None:
    """Rank a group's players by the shares in its chat.

    FILE is an export of WhatsApp (text or .zip) or Telegram (JSON), or copied messages.
    Several files add up, and no game counts twice. Nothing is stored.
    """
    results = group.EMPTY
    for file in files:
        content = user_files.read_input(file, group.MAX_CHAT_BYTES)
        try:
            results = group.merged(results, run_with_progress(chats.read(content=content)))
        except InputError as error:
            raise InputError(f"{user_files.name_of(file)}: {error.message}") from error
    for name, other in joins:
        results = group.joined(results, name, other)
    report = run_with_progress(table(group=group.within_limits(results), last=last))
    show(report, as_json, _print_share if share else _print_table)


def _print_share(report: Table) -> None:
    click.echo(report["share"])


def _print_table(report: Table) -> None:
    click.echo(f"{counted(report['puzzles'], 'puzzle')}. {report['verdict']}\n")
    scores = "".join(f"{score:>5}" for score in "123456X")
    click.echo(bold(f"rank   edge  mean  games   won  streak{scores}  name"))
    for player in report["players"]:
        click.echo(_line(player))
    click.echo("\nThe edge is the guesses saved against the average player, on the same puzzles.")
    leading = {player["name"] for player in report["players"][:_PAIRED]}
    if pairs := [p for p in report["pairs"] if p["shared"] and leading.issuperset(p["names"])]:
        click.echo("\n" + bold("Head to head"))
    for pair in pairs:
        (first, second), (won, lost) = pair["names"], pair["wins"]
        click.echo(
            f"  {first} {won}–{lost} {second} in {counted(pair['shared'], 'puzzle')}:"
            f" by {pair['margin']:.2f}, {'clear' if pair['clear'] else 'too close to call'}"
        )
    click.echo("\n" + bold("Hardest puzzles"))
    for puzzle in report["hardest"]:
        click.echo(
            f"  {puzzle['title']} ({puzzle['day']}): mean {puzzle['mean']:.2f},"
            f" lost by {puzzle['lost']} of {puzzle['played']}"
        )


def _line(player: Player) -> str:
    """The name comes last, since a terminal gives emoji and other scripts no known width."""
    edge = "" if player["edge"] is None else f"{player['edge']:+z.2f}"
    scores = "".join(f"{count:>5}" for count in player["distribution"])
    rating = ""
    if player["skill"] is not None:
        rating = f" (skill {player['skill']:.0f}, luck {player['luck']:.0f})"
    return (
        f"{player['rank'] or '-':>4}  {edge:>5}  {player['mean']:.2f}  {player['played']:>5}"
        f" {player['won']:>5}  {player['streak']:>6}{scores}  {player['name']}{rating}"
    )
