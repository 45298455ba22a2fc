"""`wordle practice`: find the best guess in real positions."""

from collections.abc import Iterator
from datetime import date
from itertools import islice
from pathlib import Path

import click

from wordle.cli import history_store, user_files
from wordle.cli.commands.practice.session import HELP, Session, print_position
from wordle.cli.kept_files import JOURNAL, PRACTICE, add_progress
from wordle.cli.options import FILE, is_list_chosen, json_option, setting_options, unmask_option
from wordle.cli.output import bold, print_json, print_paragraph
from wordle.cli.rows import RowsCommand
from wordle.cli.sides import print_sides
from wordle.errors import InputError
from wordle.game import practice_progress
from wordle.game.practice import share_text
from wordle.game.practice_themes import MISTAKES, NAMES, name_of
from wordle.jobs import finish
from wordle.list_names import LIKELY, TODAY
from wordle.reports import practice
from wordle.reports.inputs.rows import read
from wordle.reports.practice import Posed
from wordle.reports.settings import Setting, named_list
from wordle.running.progress import run_with_progress

_LISTED = 5  # of a theme's many positions


@click.command("practice", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="[ROW]...")
@click.option("--day", metavar="DATE", help="Practise that day's five positions.  [default: today]")
@click.option(
    "--theme",
    type=click.Choice([*NAMES, MISTAKES]),
    metavar="NAME",
    help=f"Practise one theme: {', '.join(NAMES)}, or {MISTAKES} from your journal.",
)
@click.option("--list-only", is_flag=True, help="Print the positions, and ask for no guess.")
@click.option("--no-save", is_flag=True, help="Neither read nor record your progress.")
@click.option("--stats", is_flag=True, help="Show your progress by theme.")
@click.option("--import", "file", type=FILE, metavar="FILE", help="Merge in the page's export.")
@setting_options(LIKELY, "likely; it goes with rows of your own")
@unmask_option
@json_option
def command(
    typed: tuple[str, ...],
    day: str | None,
    theme: str | None,
    list_only: bool,
    no_save: bool,
    stats: bool,
    file: Path | None,
    setting: Setting,
    as_json: bool,
) -> None:
    """Find the best guess in real positions.

    Each guess gets its verdict at once. Any word as good as the best everyday word solves a
    position. Practice counts in neither your statistics nor your journal.

    \b
      wordle practice                    the day's five
      wordle practice --theme rhymes     a lesson, and then its positions
      wordle practice crane:--y-g        any position
    """
    if sum(map(bool, (typed, day is not None, theme, stats, file))) > 1:
        raise InputError("Choose one of rows, --day, --theme, --stats and --import.")
    if not typed and (is_list_chosen() or setting.hard):
        raise InputError("A list and --hard go with rows: other positions bring their own.")
    if file or stats:
        _import(file, as_json) if file else _show_progress(as_json)
        return
    day = date.today().isoformat() if day is None else day
    session = Session(day, not no_save, as_json)
    report: dict[str, object] = {"day": day}
    if typed:
        rows = finish(read(setting, text=" ".join(typed)))
        positions = iter([finish(practice.position(setting, rows=rows))])
    elif theme == MISTAKES:
        positions = _mistakes(session)
    elif theme:
        report["lesson"] = _lesson(theme, as_json)
        positions = _of_theme(theme, session)
    else:
        positions = iter(finish(practice.of_day(day=day))["positions"])
    if list_only:
        shown = _listed(positions, as_json)
    else:
        shown = _played(positions, session, setting if typed else None, as_json)
        report["verdicts"] = session.verdicts
    if not (typed or theme or list_only):
        five = finish(practice.of_day(day=day))["positions"]
        report["marks"] = marks = [
            practice_progress.mark_of(session.progress, p, day) for p in five
        ]
        report["share"] = share_text(day, marks)
    if as_json:
        print_json({**report, "positions": shown})
    elif "share" in report:
        click.echo(f"\n{report['share']}")
    elif not shown:
        click.echo("No mistake is due. They come from your journal: wordle review GUESS... --save")


def _listed(positions: Iterator[Posed], as_json: bool) -> list[Posed]:
    shown = list(islice(positions, _LISTED))
    for number, posed in enumerate([] if as_json else shown, 1):
        print_position(posed, f"Position {number}")
        print_paragraph(posed["task"])
    return shown


def _played(
    positions: Iterator[Posed], session: Session, own: Setting | None, as_json: bool
) -> list[Posed]:
    """Returns the positions that were shown. `own` is the setting of the player's own rows."""
    shown: list[Posed] = []
    for posed in positions:
        if not (shown or as_json):
            click.echo(HELP)
        shown.append(posed)
        history = history_store.current() if posed["list"] == TODAY else None
        setting = own or practice.setting_of(posed, history)
        if not session.play(posed, setting, f"Position {len(shown)}"):
            break
    return shown


def _lesson(theme: str, as_json: bool) -> practice.Lesson:
    lesson = finish(practice.lesson(theme=theme))
    if not as_json:
        click.echo(bold(lesson["title"]))
        print_paragraph(lesson["lesson"])
        print_position(lesson["example"], "Example")
        print_paragraph(lesson["explanation"])
        print_sides(lesson["sides"] if lesson["example"]["left"] > 1 else [])
        click.echo()
    return lesson


def _of_theme(theme: str, session: Session) -> Iterator[Posed]:
    seen = practice_progress.seen(session.progress, theme)
    while True:
        posed = finish(practice.of_theme(theme=theme, day=session.day, seen=seen))
        seen.append(name_of(posed))
        yield posed


def _mistakes(session: Session) -> Iterator[Posed]:
    """First those that are due again, and then new ones."""
    history = history_store.current()
    for due in practice_progress.due_mistakes(session.progress, session.day):
        job = practice.position(practice.setting_of(due, history), rows=due["rows"])
        yield {**finish(job), "before": due["before"], "theme": MISTAKES}
    games = practice_progress.costly_games(JOURNAL.read().values())
    seen = practice_progress.seen(session.progress, MISTAKES)
    whole = Setting(named_list(TODAY, history))
    while posed := run_with_progress(practice.new_mistake(whole, games=games, seen=seen)):
        seen.append(name_of(posed))
        yield posed


def _show_progress(as_json: bool) -> None:
    tallies = practice_progress.tallies(PRACTICE.read())
    if as_json:
        print_json({"themes": tallies})
        return
    click.echo(bold(f"{'theme':<14}{'tried':>6}{'solved':>8}{'at once':>9}"))
    for one in tallies:
        click.echo(f"{one['theme']:<14}{one['tried']:>6}{one['solved']:>8}{one['at_once']:>9}")


def _import(file: Path, as_json: bool) -> None:
    content = user_files.read_input(file, practice_progress.MAX_SIZE)
    try:
        incoming = PRACTICE.records_in(content)
    except InputError as error:
        raise InputError(f"The file was not imported: {error.message}.") from error
    before = PRACTICE.read()
    after = add_progress(incoming)
    if as_json:
        print_json({"themes": practice_progress.tallies(after)})
    else:
        click.echo(practice_progress.import_summary(before, after))
