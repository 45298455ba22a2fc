"""What commands print with: tiles, text, bars and JSON. Colour goes only to a terminal."""

import json
import os
import sys
import textwrap
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

import click

from wordle.alphabets import ALPHABET, capitals
from wordle.errors import Repair, WordleError
from wordle.rules import GREEN, GREY, YELLOW, quoted
from wordle.text import masked

Report = TypeVar("Report")

ALPHABET_HINT = "Use --alphabet, as in --alphabet es or --alphabet auto."
_TILE_COLOURS = {GREEN: (231, 28), YELLOW: (16, 178), GREY: (231, 240)}  # text, background
_ALPHABET_KEY = "wordle.alphabet"
_UNMASK_KEY = "wordle.unmask"
_BAR_WIDTH = 40
_TEXT_WIDTH = 79
_NO_BREAK = "\xa0"


def use_alphabet(alphabet: str) -> None:
    """The running command's letters, on which their case depends."""
    click.get_current_context().meta[_ALPHABET_KEY] = alphabet


def alphabet_in_use() -> str:
    context = click.get_current_context(silent=True)
    return str(context.meta.get(_ALPHABET_KEY, ALPHABET)) if context else ALPHABET


def in_capitals(text: str) -> str:
    return capitals(text, alphabet_in_use())


def use_masks(wanted: bool) -> None:
    """Whether the running command's lists of words hide slurs and obscenities."""
    click.get_current_context().meta[_UNMASK_KEY] = not wanted


def to_mask(avoided: Collection[str]) -> Collection[str]:
    """A report's `avoided` words, or none if the user has asked to see them."""
    context = click.get_current_context(silent=True)
    return () if context and context.meta.get(_UNMASK_KEY) else avoided


def listed(words: Iterable[str], avoided: Collection[str]) -> list[str]:
    """The words as a list shows them: in capitals, and masked if they are avoided."""
    return [in_capitals(masked(word, to_mask(avoided))) for word in words]


def has_colour() -> bool:
    return sys.stdout.isatty() and not os.environ.get("NO_COLOR") and os.getenv("TERM") != "dumb"


def tiles(guess: str, pattern: str) -> str:
    """A row as coloured tiles, or as `CRANE --y-g` where there is no colour."""
    if not has_colour():
        return f"{in_capitals(guess)} {pattern}"
    coloured = "".join(
        click.style(f" {letter} ", *_TILE_COLOURS[colour], bold=True)
        for letter, colour in zip(in_capitals(guess), pattern, strict=True)
    )
    return f"{coloured} {pattern}"


def bold(text: str) -> str:
    return click.style(text, bold=True) if has_colour() else text


def print_paragraph(text: str, indent: str = "", hanging: str = "") -> None:
    """Wrapped text. Lines after the first are indented by `hanging` too."""
    lines = textwrap.wrap(
        text,
        _TEXT_WIDTH,
        initial_indent=indent,
        subsequent_indent=indent + hanging,
        break_on_hyphens=False,
    )
    for line in lines:
        click.echo(line.replace(_NO_BREAK, " "))


def print_items(items: Iterable[str], label: str = "") -> None:
    """An indented list with commas. No line breaks inside an item."""
    print_paragraph(label + ", ".join(item.replace(" ", _NO_BREAK) for item in items), "  ")


def print_bars(counts: Mapping[str, int] | Mapping[int, int]) -> None:
    """A bar chart, a line for each label."""
    most, label_width = max(counts.values(), default=0), max(map(len, map(str, counts)), default=0)
    for label, count in counts.items():
        bar = "#" * -(-count * _BAR_WIDTH // max(most, 1))
        click.echo(f"  {label:>{label_width}} {count:>6,} {bar}".rstrip())


def print_json(value: object) -> None:
    click.echo(json.dumps(value))


def show(report: Report, as_json: bool, print_text: Callable[[Report], None]) -> None:
    (print_json if as_json else print_text)(report)


def note(*texts: str) -> None:
    """Remarks that are no part of the result, so they stay out of a pipe."""
    for text in texts:
        click.echo(text, err=True)


def explained(error: WordleError) -> str:
    """The error's message, and what would mend it."""
    if repairs := error.details.get("repairs"):
        return f"{error.message} A word would fit with {offers_of(repairs)}."
    if columns := error.details.get("columns"):
        return f"{error.message} Use --column, as in --column {quoted(columns[0])}."
    if lengths := error.details.get("lengths"):
        return f"{error.message} Use --length, as in --length {lengths[0]}."
    if error.details.get("needs_alphabet"):
        return f"{error.message} {ALPHABET_HINT}"
    return error.message


def offers_of(repairs: Iterable[Repair]) -> str:
    patterns: dict[int, list[str]] = {}
    for repair in repairs:
        patterns.setdefault(repair["row"] + 1, []).append(repair["pattern"])
    return ", or ".join(f"row {row} as {' or '.join(each)}" for row, each in patterns.items())
