"""`wordle solve --boards`: one guess for several boards."""

import sys
from collections.abc import Sequence
from pathlib import Path

import click

from wordle.cli.commands.solve.advice import print_words
from wordle.cli.commands.solve.prompts import follow_advice
from wordle.cli.output import bold, offers_of, print_paragraph, show, tiles
from wordle.cli.pictures import board_in, rows_named_at_fault
from wordle.cli.user_files import read_pasted
from wordle.jobs import finish
from wordle.list_names import the_list
from wordle.reports.boards import (
    MAX_CHARACTERS,
    BoardsAdvice,
    BoardSituation,
    advise,
    check_game,
    read,
)
from wordle.reports.inputs.rows import is_colours
from wordle.reports.settings import Setting
from wordle.running.progress import run_with_progress
from wordle.text import counted

_HELP = (
    "Type the colours that the suggestion got on each open board (g green, y yellow,\n"
    "- grey), as in --y-g/g----, or another word and its colours. You can also type\n"
    "undo, new or quit.\n"
)


def solve_boards(
    setting: Setting,
    boards: int,
    typed: Sequence[str],
    image: Path | None,
    opener: str | None,
    as_json: bool,
) -> None:
    def advice_for(text: str) -> BoardsAdvice:
        rows = finish(read(setting, boards=boards, text=text))
        return run_with_progress(advise(setting, boards=boards, rows=rows, opener=opener))

    def after(advice: BoardsAdvice, line: str) -> BoardsAdvice:
        first = line.replace("/", " ").replace("|", " ").split()[:1]
        if not first or is_colours(first[0], setting):
            line = f"{advice['guess']}:{line}"
        return advice_for("\n".join([*map(":".join, advice["rows"]), line]))

    def print_text(advice: BoardsAdvice) -> None:
        _print_advice(setting, advice)

    if image:
        check_game(setting, boards)
        pictured = board_in(image, setting, boards=boards)
        with rows_named_at_fault(pictured):
            advice = advice_for(" ".join(map(":".join, pictured["rows"])))
        advice["notes"] = pictured["notes"] + advice["notes"]
        show(advice, as_json, print_text)
    elif typed or as_json or not (sys.stdin.isatty() and sys.stdout.isatty()):
        text = read_pasted(MAX_CHARACTERS) if typed == ("-",) else " ".join(typed)
        show(advice_for(text), as_json, print_text)
    else:
        first = advice_for("")
        click.echo(_HELP)
        follow_advice(first, after, print_text, _HELP)


def _print_advice(setting: Setting, advice: BoardsAdvice) -> None:
    rows = advice["rows"]
    for number, board in enumerate(advice["boards"] if rows else [], 1):
        _print_board(setting, number, board)
    for note in advice["notes"]:
        print_paragraph(note)
    if advice["guess"] is None:
        click.echo(f"Solved in {len(rows)}.")
        return
    if advice["status"] == "lost":
        click.echo("All the rows are used. If play went on:")
    standing = "proven best" if advice["proven"] else "best found"
    click.echo(f"Play {bold(setting.vocabulary.capitals(advice['guess']))}  ({standing})")
    for sentence in advice["outlook"]:
        click.echo(f"  {sentence}")


def _print_board(setting: Setting, number: int, board: BoardSituation) -> None:
    name = bold(f"Board {number}")
    if board["solved"]:
        word = setting.vocabulary.capitals(board["rows"][-1][0])
        click.echo(f"{name}: {word}, solved in row {len(board['rows'])}\n")
        return
    left = counted(board["left"], "word" if board["listed"] else "rarer word")
    click.echo(f"{name}: {left} left on {the_list(board['list'])}")
    for guess, pattern in board["rows"]:
        click.echo(f"  {tiles(guess, pattern)}")
    words, chances = board["candidates"] or board["rare"], board["chances"] or board["rare_chances"]
    print_words(words, chances, board["used"], board["avoided"])
    for note in board["notes"]:
        print_paragraph(note, "  ")
    if board["repairs"]:
        print_paragraph(f"A listed answer would fit with {offers_of(board['repairs'])}.", "  ")
    click.echo()
