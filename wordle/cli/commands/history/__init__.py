"""`wordle history`: show, search, import and update the Times' past answers."""

from datetime import datetime
from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.commands.history import fetch
from wordle.cli.commands.history.updating import add_days, missing_days, older_days
from wordle.cli.options import FILE, column_option, json_option
from wordle.cli.output import note, print_json
from wordle.cli.user_files import read_input
from wordle.errors import InputError
from wordle.jobs import finish
from wordle.list_names import TODAY
from wordle.reports.history.answers import SHIPPED_FILE, History, find
from wordle.reports.history.importing import MAX_BYTES, imported
from wordle.reports.settings import Setting, named_list
from wordle.text import counted

_skip_option = click.option(
    "--skip-unknown", is_flag=True, help="Pass over an answer that is not a valid guess."
)


@click.group(invoke_without_command=True)
@json_option
@click.pass_context
def command(context: click.Context, as_json: bool) -> None:
    """Show, import or update the Times' past answers.

    The `today` list takes a past answer to be less likely.
    """
    if context.invoked_subcommand is None:
        _report(None, as_json)
    elif as_json:  # given before the subcommand's name
        context.default_map = {context.invoked_subcommand: {"as_json": True}}


@command.command("import")
@click.argument("file", type=FILE)
@click.option(
    "--through",
    type=click.DateTime(["%Y-%m-%d"]),
    metavar="YYYY-MM-DD",
    help="For a file without dates: the day up to which it completes the history.",
)
@column_option
@_skip_option
@json_option
def import_file(
    file: Path, through: datetime | None, column: str | None, skip_unknown: bool, as_json: bool
) -> None:
    """Add the past answers in FILE: a list of words, a table or JSON."""
    before = history_store.current()
    try:
        after = imported(
            before,
            content=read_input(file, MAX_BYTES),
            last_day=fetch.last_ended_day(),
            through=through.date() if through else None,
            column=column,
            skip_unknown=skip_unknown,
        )
    except InputError as error:
        if error.details.get("field") != "word":
            raise
        remedy = "Correct it, or pass --skip-unknown. Nothing was imported."
        raise InputError(f"{error.message} {remedy}") from None
    note(*after.notes)
    if after.history != before:
        history_store.save(after.layer, fetch.last_ended_day(), is_import=True)
    _report(before, as_json)


@command.command()
@click.option(
    "--url",
    default=fetch.DEFAULT_URL,
    metavar="URL",
    envvar="WORDPATH_HISTORY_URL",
    show_default=True,
    show_envvar=True,
    help="Where to ask. {date} becomes YYYY-MM-DD.",
)
@click.option("--older", is_flag=True, help="Also ask for the dates of the undated answers.")
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Ask for at most N days.")
@click.option("--pause", default=1.0, show_default=True, help="Seconds between requests.")
@click.option("--timeout", default=15.0, show_default=True, help="Seconds to wait for a reply.")
@_skip_option
@json_option
def update(
    url: str,
    older: bool,
    limit: int | None,
    pause: float,
    timeout: float,
    skip_unknown: bool,
    as_json: bool,
) -> None:
    """Fetch the missing days from the Times' unofficial address.

    Only days that have ended in every time zone are asked for. A run that fails or is stopped
    keeps what it has, and the next one resumes there.
    """
    if not (0 <= pause <= 600 and 0 < timeout <= 600):
        raise InputError("--pause takes 0 to 600 seconds, and --timeout more than 0, up to 600.")
    source = fetch.Source(fetch.checked_url(url), pause, timeout)
    before = history_store.current()
    days = (missing_days(before) + (older_days(before) if older else []))[:limit]
    if days:
        note(f"Asking for {counted(len(days), 'day')}, from {min(days)} to {max(days)}.")
    add_days(source, days, skip_unknown)
    _report(before, as_json)


@command.command()
@json_option
def undo(as_json: bool) -> None:
    """Take back the last import. The days that updates have fetched stay."""
    before = history_store.current()
    history_store.undo_import(fetch.last_ended_day())
    _report(before, as_json, is_undo=True)


@command.command("find")
@click.argument("word")
@json_option
def find_word(word: str, as_json: bool) -> None:
    """Has WORD been the answer?"""
    found = finish(find(Setting(named_list(TODAY, history_store.current())), word))
    if as_json:
        print_json(found)
    else:
        click.echo(found["sentence"])


def _report(before: History | None, as_json: bool, is_undo: bool = False) -> None:
    now, path = history_store.current(), history_store.location()
    earlier, missing = (before or now).words, len(missing_days(now))
    added, removed = sorted(now.words - earlier), sorted(earlier - now.words)
    if as_json:
        state = {"count": len(now.words), "through": now.through, "missing_days": missing}
        changes = {"added": added, "removed": removed}
        print_json({**state, "dated_days": len(now.dated), **changes, "file": str(path)})
        return
    if before:
        verb, words = ("Took back", removed) if is_undo else ("Added", added)
        dates = abs(len(now.dated) - len(before.dated))
        with_dates = f" and {counted(dates, 'date')}" if dates else ""
        click.echo(f"{verb} {counted(len(words), 'answer')}{with_dates}.")
    lag = f"{counted(missing, 'day')} behind" if missing else "up to date"
    click.echo(f"The history holds {len(now.words):,} answers, complete to {now.through}: {lag}.")
    if before and now != before and path.resolve() == SHIPPED_FILE:
        note("Run `make build` to rebuild the `today` trees and the site.")
