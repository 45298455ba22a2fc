"""A review as text."""

import sys

import click

from wordle.cli.output import bold, in_capitals, print_paragraph, tiles
from wordle.cli.sides import print_sides
from wordle.list_names import OWN, the_list
from wordle.reports.review import Review, ReviewedTurn

_LEVELS = "▁▂▃▄▅▆▇█"
_BARS = 48
_UNPROVEN = "*"


def print_review(report: Review, common: bool) -> None:
    answer = f" of {in_capitals(report['answer'])}" if report["answer"] else ""
    mode = "hard" if report["hard"] else "normal"
    click.echo(bold(f"Review{answer}, on {the_list(report['list'])} in {mode} mode"))
    click.echo(bold(f"Skill {report['skill']}, luck {report['luck_score']}") + ", each out of 99")
    print_paragraph(report["sentence"])
    for text in report["notes"]:
        print_paragraph(f"Note: {text}")
    for number, turn in enumerate(report["turns"], 1):
        _print_turn(number, turn, common)
    _print_lesson(report)
    all_proven = report["proven"] and report["par_proven"]
    shown = report["rounded"]
    totals = (
        f"Par {_figure(shown['par'], report['par_proven'])}",
        f"loss {_figure(shown['loss'], all_proven)}",
        f"luck {_figure(shown['luck'], report['proven'], '+')}",
    )
    click.echo("\n" + bold(", ".join(totals)))
    print_paragraph(report["summary"])
    if report["answer"]:
        for label, rows in ("The engine", report["engine"]), ("Luck-free", report["luck_free"]):
            path = " ".join(in_capitals(guess) for guess, _ in rows or ())
            click.echo(f"{label + ':':<12}{path or 'none within six rows'}")
    if not all_proven:
        remedy = "" if report["proven"] else " --prove proves all but par and the first loss."
        print_paragraph(f"{_UNPROVEN} marks a figure that is not proven.{remedy}")


def _print_lesson(report: Review) -> None:
    lesson = report["lesson"]
    where = "" if lesson["index"] is None else f", from row {lesson['index'] + 1}"
    click.echo("\n" + bold(f"One thing to learn{where}"))
    print_paragraph(lesson["sentence"])
    print_sides(lesson["sides"])
    if lesson["rows"] and report["list"] != OWN:
        rows = " ".join(map(":".join, lesson["rows"]))
        options = f" --list {report['list']}" + " --hard" * report["hard"]
        click.echo(f"Try again from there: wordle practice {rows}{options}")


def _print_turn(number: int, turn: ReviewedTurn, common: bool) -> None:
    everyday, best = in_capitals(turn["everyday"]["guess"]), in_capitals(turn["best"])
    named = f"best {best}"
    if turn["everyday"]["loss"] or (everyday != best and turn["best"] != turn["guess"]):
        named = f"everyday {everyday}" + ("" if common else f", best {best}")
    figures = (
        f"{turn['before']:,} -> {turn['left']:,} left",
        named,
        f"loss {_figure(turn['rounded']['loss'], turn['loss_proven'])}",
        f"luck {_figure(turn['rounded']['luck'], turn['luck_proven'], '+')}",
    )
    click.echo(f"\n{number}. {tiles(turn['guess'], turn['pattern'])}  {'  '.join(figures)}")
    for text in turn["comment"], turn["ignored_clue"], turn["warning"]:
        if text:
            print_paragraph(text, indent="   ")
    if len(turn["buckets"]) > 1:
        click.echo(f"   {_picture(turn)}")


def _picture(turn: ReviewedTurn) -> str:
    """The buckets, largest first, with the one that came in brackets. Many are thinned out."""
    buckets = turn["buckets"]
    step, most = -(-len(buckets) // _BARS), buckets[0]["words"]
    bars = ""
    for index, bucket in enumerate(buckets):
        bar = _LEVELS[(bucket["words"] * len(_LEVELS) - 1) // most]
        if bucket["pattern"] == turn["pattern"]:
            bars += f"[{bar}]"
        elif index % step == 0:
            bars += bar
    caption = f"{len(buckets)} buckets, largest {most:,}"
    can_draw = (sys.stdout.encoding or "").lower().startswith("utf")
    return f"{bars} {caption}" if can_draw else caption


def _figure(value: float, proven: bool, sign: str = "") -> str:
    return f"{value:{sign}z.2f}{'' if proven else _UNPROVEN}"
