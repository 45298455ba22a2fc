"""`wordle journal`: the games that `wordle review --save` kept, and what they show."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle.cli import user_files
from wordle.cli.kept_files import JOURNAL
from wordle.cli.options import FILE, json_option
from wordle.cli.output import bold, note, print_items, print_json, print_paragraph
from wordle.errors import InputError
from wordle.game import journal
from wordle.game.journal_summary import summary
from wordle.rules import quoted
from wordle.text import counted

if TYPE_CHECKING:
    from wordle.game.journal import JournalEntry

_LATEST, _OPENERS = 20, 8


@click.command("journal")
@click.option("--all", "show_all", is_flag=True, help=f"List every game, not the last {_LATEST}.")
@click.option("--remove", metavar="GAME", help="Remove a game, by its answer, date or place.")
@click.option("--import", "file", type=FILE, metavar="FILE", help="Merge in the page's export.")
@json_option
def command(show_all: bool, remove: str | None, file: Path | None, as_json: bool) -> None:
    """Show your saved reviews, and your skill over time.

    \b
      wordle review slate crony blink --save
      wordle journal
      wordle journal --remove blink
    """
    if file:
        note(_import(file))
    if remove is not None:
        note(_remove(remove))
    entries = journal.in_order(JOURNAL.read().values())
    if as_json:
        games = [
            {**entry, "rows": journal.rows_of(entry), "guesses": journal.guesses(entry)}
            for entry in entries
        ]
        print_json({"games": games, **summary(entries)})
    elif not file and remove is None:
        _print_journal(entries, len(entries) if show_all else _LATEST)


def _import(file: Path) -> str:
    content = user_files.read_input(file, journal.MAX_SIZE)
    try:
        incoming = JOURNAL.records_in(content)
    except InputError as error:
        raise InputError(f"The file was not imported: {error.message}.") from error
    with JOURNAL.changing() as entries:
        new = journal.lacking(entries, incoming)
        entries.update({journal.key_of(entry): entry for entry in new})
    return journal.import_summary(len(new))


def _remove(text: str) -> str:
    with JOURNAL.changing() as entries:
        found = {
            str(place): entry
            for place, entry in enumerate(journal.in_order(entries.values()), 1)
            if text.lower() in (str(place), entry["answer"], entry["day"])
        }
        if not found:
            raise InputError(
                f"No game in the journal has the answer, date or place {quoted(text)}."
            )
        if len(found) > 1:
            raise InputError(f"Several games fit: give the place of one ({', '.join(found)}).")
        (entry,) = found.values()
        del entries[journal.key_of(entry)]
    return f"Removed the game of {entry['day']}: {entry['rows'].replace(',', ' ')}"


def _print_journal(entries: list[JournalEntry], latest: int) -> None:
    report = summary(entries)
    if not (overall := report["overall"]):
        click.echo("The journal is empty. Add a game with: wordle review GUESS... --save")
        return
    click.echo(bold("place  date        puzzle  answer  guesses  solver  skill  luck"))
    for place, entry in list(enumerate(entries, 1))[-latest:]:
        number = "" if entry["number"] is None else entry["number"]
        guesses = journal.guesses(entry) if journal.is_won(entry) else "X"
        click.echo(
            f"{place:>5}  {entry['day']}  {number:>6}  {(entry['answer'] or '?').upper():<6}  "
            f"{guesses:>7}  {entry['adviser'] or '':>6}  {entry['skill']:>5}  "
            f"{entry['luck_score']:>4}  {'#' * (entry['skill'] // 10)}"
        )
    averages = f"skill {overall['skill']:.0f}, luck {overall['luck_score']:.0f}"
    click.echo("\n" + bold(f"{counted(len(entries), 'game')}: {averages}"))
    for part in report["versus"], report["habit"]:
        if part:
            print_paragraph(part["text"])
    click.echo("Your openers, and the guesses that each costs a game:")
    print_items(
        f"{opener['word'].upper()} {opener['cost']:.2f} ({counted(opener['games'], 'game')})"
        for opener in report["openers"][:_OPENERS]
    )
