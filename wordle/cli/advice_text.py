"""Advice in words, for a terminal."""

import textwrap
from collections.abc import Sequence

import click

from wordle.cli.output import bold, tiles
from wordle.engine.jobs import Json

_WORDS_SHOWN = 20
_WIDTH = 78


def print_advice(advice: Json) -> None:
    for guess, pattern in advice["rows"]:
        click.echo(tiles(guess, pattern))
    if advice["rows"]:
        click.echo()
    for note in advice["notes"]:
        click.echo(note)
    if advice["status"] == "won":
        click.echo(f"Solved in {len(advice['rows'])}.")
        return
    if advice["status"] == "lost":
        click.echo("All six rows are used. If play went on:")
    click.echo(f"Play {bold(advice['guess'].upper())}  ({_standing(advice)})")
    click.echo(f"  {_outlook(advice)}")
    if advice["status"] == "open" and advice["win"] is not None and advice["win"] < 1:
        sure = "No strategy is sure to win" if advice["proven"] else "No sure win was found"
        click.echo(f"  {sure} in the rows left. This wins {percent(advice['win'])} of the time.")
    if advice["runners_up"]:
        click.echo("\nRunners-up")
        for option in advice["runners_up"]:
            click.echo(f"  {_runner_up(option, advice)}")
    _print_words_left(advice)


def percent(chance: float) -> str:
    """A chance, never rounded to a certainty."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.99 < chance < 1:
        return ">99%"
    return f"{chance:.1%}" if 0 < chance < 0.1 else f"{chance:.0%}"


def _standing(advice: Json) -> str:
    if advice["source"] == "frequency method":
        return "by the frequency method"
    return "proven best" if advice["proven"] else "best found"


def _outlook(advice: Json) -> str:
    chance = (
        f"Its chance of being the answer is {percent(advice['chance'])}."
        if advice["chance"]
        else "It is a test word, not a likely answer."
    )
    if advice["expected"] is None:
        return chance
    guesses = f"Expect {advice['expected']:.2f} more guesses with it, {advice['worst']} at worst."
    return f"{guesses} {chance}"


def _runner_up(option: Json, advice: Json) -> str:
    extra = option["expected"] - advice["expected"]
    parts = [f"{option['guess'].upper()}  {extra:+.3f} guesses", f"{option['worst']} at worst"]
    if option["chance"]:
        parts.append(f"{percent(option['chance'])} the answer")
    if option["win"] < 1 and advice["status"] == "open":
        parts.append(f"wins {percent(option['win'])}")
    return ", ".join(parts)


def _print_words_left(advice: Json) -> None:
    candidates, rare = advice["candidates"], advice["rare"]
    if candidates:
        click.echo(f"\n{_count(candidates, 'word')} left on the {advice['list']} list")
        _print_words(candidates, advice["chances"])
    if rare:
        click.echo(f"\n{_count(rare, 'rarer word')} valid on the {advice['list']} list")
        _print_words(rare, advice.get("rare_chances"))


def _count(words: Sequence[str], noun: str) -> str:
    return f"{len(words):,} {noun}{'' if len(words) == 1 else 's'}"


def _print_words(words: Sequence[str], chances: Sequence[float] | None) -> None:
    # The underscore keeps a word and its chance on one line.
    shown = [
        word.upper() + (f"_{percent(chances[index])}" if chances else "")
        for index, word in enumerate(words[:_WORDS_SHOWN])
    ]
    if len(words) > len(shown):
        shown.append(f"and_{len(words) - len(shown):,}_more")
    text = textwrap.fill(", ".join(shown), _WIDTH, initial_indent="  ", subsequent_indent="  ")
    click.echo(text.replace("_", " "))
