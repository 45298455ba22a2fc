"""`wordle review`: what each guess of a game cost, and what luck gave."""

import sys
from datetime import UTC, date, datetime, timedelta
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import click

from wordle.cli.commands.review.turns import print_review
from wordle.cli.kept_files import JOURNAL
from wordle.cli.options import (
    common_option,
    is_list_chosen,
    json_option,
    prove_option,
    setting_options,
)
from wordle.cli.output import note, show, tiles
from wordle.cli.pictures import board_in, image_option
from wordle.cli.rows import RowsCommand
from wordle.cli.user_files import read_pasted
from wordle.errors import InputError
from wordle.game import journal
from wordle.game.review_share import review_text
from wordle.jobs import finish
from wordle.reports.inputs import games
from wordle.reports.review import review
from wordle.reports.settings import Setting, asked
from wordle.rules import Position
from wordle.running.progress import run_with_progress

_WHERE = {"share": "after the dash: wordle review -", "picture": "too: wordle review --image FILE"}

if TYPE_CHECKING:
    from wordle.reports.inputs.pictures import ScreenshotRows


@click.command("review", cls=RowsCommand)
@click.argument("typed", nargs=-1, metavar="GUESS...")
@click.option("--answer", metavar="WORD", help="The answer.  [default: the last guess]")
@image_option
@click.option("--day", metavar="DATE", help="The date of the Times' puzzle.  [default: today]")
@click.option("--save", is_flag=True, help="Keep the review in your journal.")
@click.option("--share", is_flag=True, help="Print only the grid, with skill and luck.")
@setting_options(default_help="today, or the list of a share from Wordpath")
@common_option
@prove_option
@json_option
def command(
    typed: tuple[str, ...],
    answer: str | None,
    image: Path | None,
    day: str | None,
    save: bool,
    share: bool,
    setting: Setting,
    prove: bool,
    as_json: bool,
) -> None:
    """Show a game's skill and luck, and what each guess cost.

    All is measured against best play. A guess may have its colours, as in crane:--y-g. A single
    dash reads a pasted share from standard input; if that holds no words, give them after it.

    \b
      wordle review slate crony blink
      wordle review slate crony --answer blink
      pbpaste | wordle review - slate crony blink
    """
    if share and as_json:
        raise InputError("Give --share or --json, not both.")
    today, day = date.today().isoformat(), _checked_day(day)
    board = board_in(image, setting) if image else None
    game = _pictured_game(setting, board, typed) if board else _written_game(setting, typed)
    is_answer_named, answer = bool(answer), answer or game["answer"]
    day, known = day or game["day"], None
    if save:
        played = games.played_game(games.setting_of(game, setting), game["rows"], answer)
        if played.status == "open":
            raise InputError("Only a finished game goes into the journal: leave out --save.")
        if not is_answer_named:
            _refuse_doubtful(games.setting_of(game, setting), played.answer, day)
        known = journal.find(JOURNAL.read().values(), journal.name_of(played.rows), day)
    day, number = journal.dating(day, known, today)
    setting = games.before_day(games.setting_of(game, setting), day)
    puzzle_day = None if number is None else day
    job = review(setting, rows=game["rows"], answer=answer, prove=prove, day=puzzle_day)
    report = run_with_progress(job)
    report["notes"][:0] = board["notes"] if board else []
    time = (known and known.get("time")) or datetime.now(UTC).isoformat(timespec="milliseconds")
    saved = (
        _save(journal.entry_of(report, day, number, time.replace("+00:00", "Z"))) if save else ""
    )
    if share:
        click.echo(review_text(report, number))
    else:
        show(report, as_json, partial(print_review, common=setting.common))
    last_word, last_colours = game["rows"][-1]
    if not (answer or last_colours) and len(game["rows"]) == setting.max_rows:
        note(
            f"The last word, {setting.capitals(last_word)}, was taken as the answer. "
            "If you lost the game, run this again with --answer WORD."
        )
    if saved and not as_json:
        note(saved)


def _refuse_doubtful(setting: Setting, answer: str | None, day: str | None) -> None:
    if doubt := finish(games.doubt(setting, answer=answer, day=day, today=_latest_day())):
        raise InputError(f"{doubt} To save the game all the same, give its --answer.")


def _save(entry: "journal.JournalEntry") -> str:
    """Put the game in the journal, and return a sentence that says where."""
    moved = ""
    with JOURNAL.changing() as entries:
        for earlier in journal.replaced_by(entry, entries.values()):
            del entries[journal.key_of(earlier)]
            if earlier["day"] != entry["day"]:
                moved = f" It was under {earlier['day']}, the day of its first review."
        entries[journal.key_of(entry)] = entry
    return f"It is in your journal, under {entry['day']}.{moved}"


def _latest_day() -> str:
    return (date.today() + timedelta(1)).isoformat()  # it is tomorrow somewhere


def _checked_day(text: str | None) -> str | None:
    if text is not None and journal.checked_day(text) > _latest_day():
        raise InputError(f"The puzzle for {text} is not out yet.")
    return text


def _written_game(setting: Setting, typed: tuple[str, ...]) -> games.WrittenGame:
    # Among colours that are typed apart, as in `crane - - y - g`, a dash is grey.
    pasted = [argument for argument in typed if len(argument) == 1] == ["-"]
    words = " ".join(argument for argument in typed if not (pasted and argument == "-"))
    if not typed:
        raise InputError("Give the guesses, or - to read a pasted share.")
    text = _pasted_text() if pasted else words
    game = finish(
        games.read(setting, text=text, keep_list=is_list_chosen(), keep_hard=setting.hard)
    )
    setting = games.setting_of(game, setting)
    return {**game, "rows": _with_words(setting, game["rows"], words if pasted else "", "share")}


def _pictured_game(
    setting: Setting, board: "ScreenshotRows", typed: tuple[str, ...]
) -> games.WrittenGame:
    """Typed words take the place of those in the picture."""
    rows = _with_words(setting, board["rows"], " ".join(typed), "picture")
    return {**asked(setting), "rows": rows, "answer": None, "day": None}


def _pasted_text() -> str:
    if sys.stdin.isatty():
        note("Paste the share, then press Enter and Ctrl-D (on Windows, Ctrl-Z and Enter).")
    return read_pasted(games.MAX_CHARACTERS)


def _with_words(setting: Setting, rows: Position, words: str, source: str) -> Position:
    """The rows of a share or a picture, with its words from the command line, or else asked for."""
    if words:
        guesses = [guess for guess, _ in finish(games.read(setting, text=words))["rows"]]
        if len(guesses) != len(rows):
            raise InputError(
                f"The {source} needs a word for each row: {len(rows)}, not {len(guesses)}."
            )
        return tuple(zip(guesses, (pattern for _, pattern in rows), strict=True))
    missing = [str(number) for number, (guess, _) in enumerate(rows, 1) if not guess]
    if missing and not sys.stdin.isatty():
        raise InputError(
            f"The {source} has the colours {' '.join(pattern for _, pattern in rows)} but no word "
            f"for row {', '.join(missing)}. Give the words {_WHERE[source]} GUESS..."
        )
    return tuple(
        (
            guess
            or click.prompt(f"The word for {tiles(' ' * len(pattern), pattern).strip()}", err=True),
            pattern,
        )
        for guess, pattern in rows
    )
