"""A game's rows and letters, its ending and its statistics, as the terminal shows them."""

import click

from wordle.alphabets import capitals
from wordle.cli.output import bold, print_bars, tiles
from wordle.game import coach
from wordle.game.kinds import Kind
from wordle.game.share import share_text
from wordle.game.state import NORMAL, Game
from wordle.game.statistics import Statistics
from wordle.list_names import ENGLISH_LISTS
from wordle.rules import GREEN, GREY, YELLOW, is_won, key_colours

_ACROSS = 4  # boards, which fill a terminal's 80 columns
_GROUPS = {"placed": GREEN, "elsewhere": YELLOW, "out": GREY, "untried": None}


def board_lines(game: Game, start: int) -> list[str]:
    """The rows from `start` on, with several boards side by side."""
    boards = [[tiles(*row) for row in rows] for rows in game.boards]
    if len(boards) > 1:  # without the patterns that follow coloured tiles
        boards = [[_narrow(row) for row in rows] for rows in boards]
    lines: list[str] = []
    for first in range(0, len(boards) if game.guesses else 0, _ACROSS):
        group, width = boards[first : first + _ACROSS], len(click.unstyle(boards[0][0]))
        if len(boards) > 1:
            lines.append(
                "  ".join(f"Board {first + n + 1}".ljust(width) for n in range(len(group)))
            )
        for index in range(start, max(map(len, group))):
            lines.append("  ".join(rows[index] if rows[index:] else " " * width for rows in group))
    return [line.rstrip() for line in lines]


def _narrow(row: str) -> str:
    return row if row == click.unstyle(row) else row.rpartition(" ")[0]


def letter_lines(game: Game) -> list[str]:
    """What is known of the letters, on each open board."""
    lines = []
    for number, rows in enumerate(game.boards, 1):
        if not is_won(rows):
            colours = key_colours(rows)
            groups = {
                name: "".join(c for c in game.alphabet if colours.get(c) == colour)
                for name, colour in _GROUPS.items()
            }
            shown = [f"{n} {capitals(text, game.alphabet)}" for n, text in groups.items() if text]
            lines.append((f"{number}: " if game.answers[1:] else "") + "  ".join(shown))
    return lines


def result_of(game: Game) -> dict[str, object]:
    result: dict[str, object] = {
        "kind": game.kind.name,
        "key": game.key,
        "mode": game.mode,
        "rows": game.rows,
        "hints": sum(game.hints),
        "status": game.status,
        "answer": game.answer if game.is_over else None,
        "share": share_text(game) if game.is_over else None,
    }
    if given := game.challenge:
        result |= {"clue": given.clue or None, "listed": given.is_listed}
    if game.answers[1:]:
        boards = game.boards
        result["rows"] = [
            (guess, "/".join(rows[index][1] if rows[index:] else "" for rows in boards))
            for index, guess in enumerate(game.guesses)
        ]
    return result


def show_follow_ups(game: Game) -> None:
    name = coach.list_for(game)
    flags = f" --list {name}" if name in ENGLISH_LISTS else ""
    click.echo(f"Its paths: wordle path {game.answer}{flags}")
    if game.guesses:
        flags = f"--answer {game.answer} --list {name}"
        if day := coach.day_for(game):
            flags += f" --day {day}"
        hard = "" if game.mode == NORMAL else " --hard"
        click.echo(f"A review:  wordle review {' '.join(game.guesses)} {flags}{hard}")


def show_statistics(kind: Kind, statistics: Statistics) -> None:
    figures = ", ".join(f"{name.lower()} {value}" for name, value in statistics.figures())
    click.echo(f"{bold(kind.label)}: {figures}")
    print_bars(dict(statistics.bars()))
