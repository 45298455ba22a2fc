"""Paths in words, for a terminal. A path's line stands alone on standard output, for pipes."""

from collections.abc import Sequence

import click

from wordle.cli.output import (
    in_capitals,
    listed,
    note,
    print_bars,
    print_items,
    print_paragraph,
    tiles,
)
from wordle.list_names import the_list
from wordle.reports.strategies.all_paths import AllPaths
from wordle.reports.strategies.paths import PathReport, PathStep
from wordle.text import counted


def print_path(report: PathReport, explain: bool, shortest: Sequence[str] | None) -> None:
    note(*report["notes"])
    click.echo(_line(report["path"] or ()))
    if explain:
        for step in report["steps"]:
            _print_step(step, report)
    if report["verdict"] and explain:
        click.echo()
        print_paragraph(report["verdict"])
        print_items(listed(report["still_fitting"], report["avoided"]))
    elif report["verdict"]:
        note(report["verdict"])
    if shortest:
        click.echo(f"Shortest: {_line(shortest)}")


def print_all(report: AllPaths) -> None:
    total, lines = 0, []
    for count, path in enumerate(report["paths"].values(), 1):
        total += len(path)
        shown = [*path[:-1], *listed(path[-1:], report["avoided"])]
        lines.append(f"({total / count:.4f}) {_joined(shown)}")
    if lines:
        click.echo("\n".join(lines))
        click.echo(
            f"\nTotal {total} guesses for {report['words']} answers on {the_list(report['list'])}, "
            f"mean {report['mean']:.4f}"
        )
        print_bars(report["distribution"])
    for text in report["notes"]:
        click.echo(text)


def _print_step(step: PathStep, report: PathReport) -> None:
    row = tiles(step["guess"], step["pattern"])
    if step["guess"] == report["word"]:
        click.echo(f"\n{row}  solved")
        return
    left = counted(step["left"], "word")
    click.echo(f"\n{row}  {left} left on {the_list(report['list'])}")
    print_items(listed(step["words"], step["avoided"]))
    if step["left"] > 1 and step["letters"]:
        letters = (f"{in_capitals(letter)} {count}" for letter, count in step["letters"].items())
        print_items(letters, "Words with each untried letter: ")


def _line(path: Sequence[str]) -> str:
    return f"({len(path)}) {_joined(path)}"


def _joined(path: Sequence[str]) -> str:
    return in_capitals(", ".join(path))
