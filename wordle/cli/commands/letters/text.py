"""Letter analysis in words and bars, for a terminal."""

from collections.abc import Sequence

import click

from wordle.cli.output import bold, has_colour, print_bars, print_paragraph, tiles
from wordle.list_names import the_list
from wordle.reports.letters import Counts, Coverage, LetterGroup, Record, Split
from wordle.rules import ORDINALS
from wordle.text import counted, percent, some_of

_WORDS_SHOWN = 30
_EXAMPLES_SHOWN = 6
_PATTERNS_SHOWN = 15
_HEAT = (255, 194, 157, 120, 77)  # ever deeper greens


def print_position(report: Counts) -> None:
    for guess, pattern in report["rows"]:
        click.echo(tiles(guess, pattern))
    words = counted(report["words"], "word" if report["listed"] else "rarer word")
    left = " left" if report["rows"] else ""
    click.echo(f"{words}{left} on {the_list(report['list'])}")


def print_counts(report: Counts) -> None:
    counts = {letter: count for letter, count in report["counts"].items() if count}
    _heading("Letter counts")
    print_bars({letter.upper(): count for letter, count in counts.items()})
    _heading("Letters by place")
    length = len(report["places"][report["order"][0]])
    click.echo("   " + "".join(f"{ordinal:>6} " for ordinal in ORDINALS[:length]).rstrip())
    most = max(map(max, report["places"].values()))
    for letter in counts:
        cells = "".join(_heat(count, most) for count in report["places"][letter])
        click.echo(f"  {letter.upper()}{cells}".rstrip())


def _heat(count: int, most: int) -> str:
    cell = f"{count:>6,} "
    shade = _HEAT[round((len(_HEAT) - 1) * (count / most) ** 0.5)]
    return click.style(cell, fg=16, bg=shade) if has_colour() else cell


def print_groups(groups: Sequence[LetterGroup], in_full: bool) -> None:
    _heading("Words made of the commonest five letters, the next five, and so on")
    for group in groups:
        click.echo(f"  {' '.join(group['letters'].upper())}")
        for label, words in (
            ("all five", group["words"]),
            ("with repeats", group["with_repeats"]),
            ("nearest", group["nearest"]),
        ):
            if words:
                _print_words(f"    {label}: ", words, None if in_full else _EXAMPLES_SHOWN)


def print_coverage(report: Coverage, in_full: bool) -> None:
    _heading("Words that share a letter with")
    shares = [(word.upper(), count) for word, count in report["covered_by"].items()]
    for label, count in shares + [("any", report["covered"])] * (len(shares) > 1):
        click.echo(f"  {label:<5} {count:>7,}  {percent(count / report['words'])}")
    if uncovered := report["uncovered"]:
        label = f"  Sharing none ({len(uncovered):,}): "
        _print_words(label, uncovered, None if in_full else _WORDS_SHOWN)


def print_split(split: Split, in_full: bool) -> None:
    _heading(f"By the letters of {split['guess'].upper()} that match")
    print_bars({part["letters"].upper() or "none": part["count"] for part in split["subsets"]})
    patterns = split["patterns"]
    shown = patterns if in_full else patterns[:_PATTERNS_SHOWN]
    _heading("By pattern")
    for part in shown:
        row = f"  {tiles(split['guess'], part['pattern'])} {part['count']:>6,}  "
        click.echo(row + some_of(part["words"], None if in_full else _EXAMPLES_SHOWN, " "))
    if len(patterns) > len(shown):
        click.echo(f"  and {len(patterns) - len(shown)} smaller: --all lists every one")


def print_method(method: Record, optimum: Record, in_full: bool) -> None:
    _heading(f"{'':<18} {'starts':>6} {'mean':>6} {'worst':>6} {'losses':>7}")
    best = "Proven best play" if optimum["proven"] else "Best play found"
    for label, play in ("Frequency method", method), (best, optimum):
        figures = f"{play['mean']:>6.3f} {play['worst']:>6} {play['losses']:>7,}"
        click.echo(f"{label:<18} {play['guess'].upper():>6} {figures}")
    if method["lost"]:
        _print_words("The method loses: ", method["lost"], None if in_full else _WORDS_SHOWN)


def _heading(text: str) -> None:
    click.echo(f"\n{bold(text)}")


def _print_words(label: str, words: Sequence[str], most: int | None) -> None:
    print_paragraph(label + some_of(words, most, " "), hanging=" " * 6)
