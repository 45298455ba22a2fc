"""Advice in words, for a terminal."""

from collections.abc import Sequence

import click

from wordle.cli.output import (
    bold,
    in_capitals,
    listed,
    offers_of,
    print_items,
    print_paragraph,
    tiles,
)
from wordle.list_names import the_list
from wordle.reports.outcomes import Outcome
from wordle.reports.ratings import Rating
from wordle.reports.solve import Advice, AdviceWithOutcomes
from wordle.rules import Position
from wordle.text import and_more, counted, percent, spelled

_WORDS_SHOWN, _OUTCOMES_SHOWN = 20, 5


def print_rows(rows: Position) -> None:
    for guess, pattern in rows:
        click.echo(tiles(guess, pattern))
    if rows:
        click.echo()


def print_advice(advice: AdviceWithOutcomes) -> None:
    print_rows(advice["rows"])
    for note in advice["notes"]:
        print_paragraph(note)
    if advice["repairs"]:
        print_paragraph(f"A listed answer would fit with {offers_of(advice['repairs'])}.")
    if advice["guess"] is None:
        click.echo(f"Solved in {len(advice['rows'])}.")
        return
    if advice["status"] == "lost":
        click.echo(f"All {spelled(len(advice['rows']))} rows are used. If play went on:")
    click.echo(f"Play {bold(in_capitals(advice['guess']))}  ({_standing(advice)})")
    for sentence in advice["outlook"]:
        click.echo(f"  {sentence}")
    others = advice["runners_up"] or []
    if everyday := advice["everyday"]:
        click.echo(f"  Everyday word: {_runner_up(everyday, advice)}")
        others = [option for option in others if option["guess"] != everyday["guess"]]
    if others:
        click.echo("\nRunners-up")
        for option in others:
            click.echo(f"  {_runner_up(option, advice)}")
    _print_outcomes(advice["outcomes"])
    _print_words_left(advice)


def _print_outcomes(outcomes: Sequence[Outcome]) -> None:
    if len(outcomes) < 2:
        return
    click.echo("\nOutcomes")
    for outcome in outcomes[:_OUTCOMES_SHOWN]:
        named = outcome["likeliest"]
        words = in_capitals(" ".join(named)) + and_more(outcome["words"] - len(named))
        click.echo(f"  {outcome['pattern']}  {percent(outcome['chance']):>5}  {words}")
    if rest := and_more(len(outcomes) - _OUTCOMES_SHOWN):
        click.echo(f" {rest}")


def _standing(advice: Advice) -> str:
    if advice["source"] == "frequency method":
        return "by the frequency method"
    return "proven best" if advice["proven"] else "best found"


def _runner_up(option: Rating, advice: Advice) -> str:
    extra = (option["expected"] or 0) - (advice["expected"] or 0)
    parts = [f"{in_capitals(option['guess'])}  {extra:+.3f} guesses", f"{option['worst']} at worst"]
    if option["chance"]:
        parts.append(f"{percent(option['chance'])} the answer")
    if option["win"] is not None and option["win"] < 1 and advice["status"] == "open":
        parts.append(f"wins {percent(option['win'])}")
    return ", ".join(parts)


def _print_words_left(advice: Advice) -> None:
    candidates, rare, name = advice["candidates"], advice["rare"], the_list(advice["list"])
    if candidates:
        click.echo(f"\n{counted(len(candidates), 'word')} left on {name}")
        print_words(candidates, advice["chances"], advice["used"], advice["avoided"])
    if rare and advice["rows"]:
        click.echo(f"\n{counted(len(rare), 'rarer word')} left, valid on {name}")
        print_words(rare, advice["rare_chances"], advice["used"], advice["avoided"])


def print_words(
    words: Sequence[str], chances: Sequence[float], used: Sequence[str], avoided: Sequence[str]
) -> None:
    """The likeliest few, with their chances unless all are alike."""
    shown = listed(words[:_WORDS_SHOWN], avoided)
    if len(set(chances)) > 1:
        shown = [f"{word} {percent(chance)}" for word, chance in zip(shown, chances, strict=False)]
    shown = [text + " (used)" * (word in used) for text, word in zip(shown, words, strict=False)]
    if rest := and_more(len(words) - len(shown)):
        shown.append(rest.strip())
    print_items(shown)
