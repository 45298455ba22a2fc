"""`wordle history`: show, import and update the Times' past answers."""

import time
from datetime import date, datetime, timedelta
from pathlib import Path

import click

from wordle.cli import history_store
from wordle.cli.commands.history import fetch
from wordle.cli.options import FILE, column_option, json_option
from wordle.cli.output import note, print_json
from wordle.cli.user_files import read_input
from wordle.errors import DataError, InputError
from wordle.reports.history import SHIPPED_FILE, History, is_valid_answer
from wordle.reports.history_import import MAX_BYTES, imported
from wordle.text import counted

_DAY = timedelta(days=1)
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
        history_store.save(after.history)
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
@click.option("--limit", type=click.IntRange(1), metavar="N", help="Ask for at most N days.")
@click.option("--pause", default=1.0, show_default=True, help="Seconds between requests.")
@click.option("--timeout", default=15.0, show_default=True, help="Seconds to wait for a reply.")
@_skip_option
@json_option
def update(
    url: str, limit: int | None, pause: float, timeout: float, skip_unknown: bool, as_json: bool
) -> None:
    """Fetch the missing days from the Times' unofficial address.

    Only days that have ended in every time zone are asked for. Each is saved as it comes, so a
    run that fails or is stopped resumes where it was.
    """
    if not (0 <= pause <= 600 and 0 < timeout <= 600):
        raise InputError("--pause takes 0 to 600 seconds, and --timeout more than 0, up to 600.")
    source = fetch.Source(fetch.checked_url(url), pause, timeout)
    before = history_store.current()
    missing = _missing_days(before)[:limit]
    if missing:
        note(f"Asking for {counted(len(missing), 'day')}, from {missing[0]} to {missing[-1]}.")
    for count, day in enumerate(missing):
        if count:
            time.sleep(pause)
        try:
            word = source.answer_of(day)
            if not (is_valid := is_valid_answer(word)) and not skip_unknown:
                raise DataError(
                    f"{word.upper()} is not a valid guess (--skip-unknown goes past it)"
                )
        except DataError as error:
            raise DataError(
                f"Stopped at {day}: {error.message}. The history is complete to {day - _DAY}, "
                "and the next run resumes there."
            ) from error
        if not is_valid:
            note(f"Passed over {word.upper()} of {day}: it is not a valid guess.")
        history_store.save(History(frozenset([word] if is_valid else []), day.isoformat()))
        if count % 30 == 29:
            note(f"Reached {day}.")
    _report(before, as_json)


def _missing_days(history: History) -> list[date]:
    end = date.fromisoformat(history.through)
    return [end + _DAY * n for n in range(1, (fetch.last_ended_day() - end).days + 1)]


def _report(before: History | None, as_json: bool) -> None:
    now, path = history_store.current(), history_store.location()
    added, missing = sorted(now.words - (before or now).words), len(_missing_days(now))
    if as_json:
        state = {"count": len(now.words), "through": now.through, "missing_days": missing}
        print_json({**state, "added": added, "file": str(path)})
        return
    if before:
        click.echo(f"Added {counted(len(added), 'answer')}.")
    lag = f"{counted(missing, 'day')} behind" if missing else "up to date"
    click.echo(f"The history holds {len(now.words):,} answers, complete to {now.through}: {lag}.")
    if before and now != before and path == SHIPPED_FILE:
        note("Run `make build` to rebuild the `today` trees and the site.")
