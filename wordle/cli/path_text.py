"""Paths in words, for a terminal. A path's line stands alone on standard output, for pipes."""

import textwrap
from collections.abc import Iterable, Sequence

import click

from wordle.cli.output import note, print_bars, tiles
from wordle.engine.jobs import Json

_WIDTH = 78


def print_path(report: Json, explain: bool) -> None:
    for text in report["notes"]:
        note(text)
    click.echo(_line(report["path"]))
    if explain:
        for step in report["steps"]:
            _print_step(step, report)
    if report["verdict"] and explain:
        click.echo(f"\n{report['verdict']}")
        _print_wrapped(word.upper() for word in report["still_fitting"])
    elif report["verdict"]:
        note(report["verdict"])
    if report.get("shortest"):
        click.echo(f"Shortest: {_line(report['shortest'])}")


def print_all(report: Json) -> None:
    total, lines = 0, []
    for count, path in enumerate(report["paths"].values(), 1):
        total += len(path)
        lines.append(f"({total / count:.4f}) {_joined(path)}")
    if lines:
        click.echo("\n".join(lines))
        click.echo(
            f"\nTotal {total} guesses for {report['words']} answers on the {report['list']} list, "
            f"mean {report['mean']:.4f}"
        )
        print_bars(report["distribution"])
    for text in report["notes"]:
        click.echo(text)


def _print_step(step: Json, report: Json) -> None:
    row = tiles(step["guess"], step["pattern"])
    if step["guess"] == report["word"]:
        click.echo(f"\n{row}  solved")
        return
    left = "1 word" if step["left"] == 1 else f"{step['left']:,} words"
    click.echo(f"\n{row}  {left} left on the {report['list']} list")
    _print_wrapped(word.upper() for word in step["words"])
    if step["left"] > 1 and step["letters"]:
        letters = (f"{letter.upper()}_{count}" for letter, count in step["letters"].items())
        _print_wrapped(letters, "Words with each untried letter: ")


def _print_wrapped(items: Iterable[str], label: str = "") -> None:
    """An underscore is a space at which no line breaks."""
    text = textwrap.fill(
        label + ", ".join(items), _WIDTH, initial_indent="  ", subsequent_indent="  "
    )
    if text:
        click.echo(text.replace("_", " "))


def _line(path: Sequence[str]) -> str:
    return f"({len(path)}) {_joined(path)}"


def _joined(path: Sequence[str]) -> str:
    return ", ".join(path).upper()
