"""Letter analysis in words and bars, for a terminal."""

from collections.abc import Sequence

import click

from wordle.cli.output import (
    alphabet_in_use,
    bold,
    has_colour,
    in_capitals,
    print_bars,
    print_paragraph,
    tiles,
    to_mask,
)
from wordle.list_names import the_list
from wordle.reports.openers.letters import Counts, Coverage, LetterGroup, Record, Split
from wordle.rules import ORDINALS
from wordle.text import counted, percent, some_of, spelled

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
    print_bars({in_capitals(letter): count for letter, count in counts.items()})
    _heading("Letters by place")
    length = len(report["places"][report["order"][0]])
    click.echo("   " + "".join(f"{ordinal:>6} " for ordinal in ORDINALS[:length]).rstrip())
    most = max(map(max, report["places"].values()))
    for letter in counts:
        cells = "".join(_heat(count, most) for count in report["places"][letter])
        click.echo(f"  {in_capitals(letter)}{cells}".rstrip())


def _heat(count: int, most: int) -> str:
    cell = f"{count:>6,} "
    shade = _HEAT[round((len(_HEAT) - 1) * (count / most) ** 0.5)]
    return click.style(cell, fg=16, bg=shade) if has_colour() else cell


def print_groups(groups: Sequence[LetterGroup], length: int, in_full: bool) -> None:
    many = spelled(length)
    _heading(f"Words made of the commonest {many} letters, the next {many}, and so on")
    for group in groups:
        click.echo(f"  {' '.join(in_capitals(group['letters']))}")
        for label, words in (
            (f"all {many}", group["words"]),
            ("with repeats", group["with_repeats"]),
            ("nearest", group["nearest"]),
        ):
            if words:
                _print_words(f"    {label}: ", words, None if in_full else _EXAMPLES_SHOWN)


def print_coverage(report: Coverage, in_full: bool) -> None:
    _heading("Words that share a letter with")
    shares = [(in_capitals(word), count) for word, count in report["covered_by"].items()]
    for label, count in shares + [("any", report["covered"])] * (len(shares) > 1):
        click.echo(
            f"  {label:<{len(shares[0][0])}} {count:>7,}  {percent(count / report['words'])}"
        )
    if uncovered := report["uncovered"]:
        label = f"  Sharing none ({len(uncovered):,}): "
        _print_words(label, uncovered, None if in_full else _WORDS_SHOWN, report["avoided"])


def print_split(split: Split, in_full: bool) -> None:
    _heading(f"By the letters of {in_capitals(split['guess'])} that match")
    print_bars({in_capitals(part["letters"]) or "none": part["count"] for part in split["subsets"]})
    patterns = split["patterns"]
    shown = patterns if in_full else patterns[:_PATTERNS_SHOWN]
    _heading("By pattern")
    for part in shown:
        row = f"  {tiles(split['guess'], part['pattern'])} {part['count']:>6,}  "
        click.echo(
            row + _some(part["words"], None if in_full else _EXAMPLES_SHOWN, part["avoided"])
        )
    if len(patterns) > len(shown):
        click.echo(f"  and {len(patterns) - len(shown)} smaller: --all lists every one")


def print_method(method: Record, optimum: Record, in_full: bool) -> None:
    width = max(6, len(method["guess"]))
    _heading(f"{'':<18} {'starts':>{width}} {'mean':>6} {'worst':>6} {'losses':>7}")
    best = "Proven best play" if optimum["proven"] else "Best play found"
    for label, play in ("Frequency method", method), (best, optimum):
        figures = f"{play['mean']:>6.3f} {play['worst']:>6} {play['losses']:>7,}"
        click.echo(f"{label:<18} {in_capitals(play['guess']):>{width}} {figures}")
    if method["lost"]:
        most = None if in_full else _WORDS_SHOWN
        _print_words("The method loses: ", method["lost"], most, method["avoided"])


def _heading(text: str) -> None:
    click.echo(f"\n{bold(text)}")


def _print_words(
    label: str, words: Sequence[str], most: int | None, avoided: Sequence[str] = ()
) -> None:
    print_paragraph(label + _some(words, most, avoided), hanging=" " * 6)


def _some(words: Sequence[str], most: int | None, avoided: Sequence[str]) -> str:
    return some_of(words, most, " ", alphabet_in_use(), to_mask(avoided))
