"""Advice in words, for a terminal."""

from collections.abc import Sequence

import click

from wordle.cli.output import bold, print_items, print_paragraph, tiles
from wordle.errors import WordleError
from wordle.jobs import Job, Json, progress, relayed
from wordle.text import counted, percent

_WORDS_SHOWN = 20


def print_advice(advice: Json) -> None:
    for guess, pattern in advice["rows"]:
        click.echo(tiles(guess, pattern))
    if advice["rows"]:
        click.echo()
    for note in advice["notes"]:
        print_paragraph(note)
    if advice["status"] == "won":
        click.echo(f"Solved in {len(advice['rows'])}.")
        return
    if advice["status"] == "lost":
        click.echo("All six rows are used. If play went on:")
    click.echo(f"Play {bold(advice['guess'].upper())}  ({_standing(advice)})")
    _print_outlook(advice)
    if advice["runners_up"]:
        click.echo("\nRunners-up")
        for option in advice["runners_up"]:
            click.echo(f"  {_runner_up(option, advice)}")
    _print_words_left(advice)


def with_best_so_far(job: Job[Json]) -> Job[Json]:
    """The same job, with its latest guess named in its progress: a long search is of use early."""
    latest = progress(0, "Searching")
    guess = ""

    def name_guess(news: Json) -> Json:
        nonlocal latest, guess
        if "progress" in news:
            latest = news
        guess = news.get("guess") or guess
        so_far = f" (so far: {guess.upper()})" if guess else ""
        return progress(latest["progress"], latest["stage"] + so_far)

    return relayed(job, name_guess)


def with_repairs(error: WordleError) -> str:
    """The error's message, and the changes under which a word would fit."""
    repairs = error.details.get("repairs")
    patterns: dict[int, list[str]] = {}
    for repair in repairs if isinstance(repairs, list) else ():
        patterns.setdefault(repair["row"] + 1, []).append(repair["pattern"])
    offers = ", or ".join(f"row {row} as {' or '.join(each)}" for row, each in patterns.items())
    return f"{error.message} A word would fit with {offers}." if offers else error.message


def _standing(advice: Json) -> str:
    if advice["source"] == "frequency method":
        return "by the frequency method"
    return "proven best" if advice["proven"] else "best found"


def _print_outlook(advice: Json) -> None:
    if advice["expected"] is not None:
        mean, worst = advice["expected"], advice["worst"]
        click.echo(f"  Expect {mean:.2f} more guesses with it, {worst} at worst.")
    if not advice["chance"]:
        click.echo("  It is a test word, not a likely answer.")
    elif not _is_last_listed(advice):
        click.echo(f"  Its chance of being the answer is {percent(advice['chance'])}.")
    if advice["status"] == "open" and advice["win"] is not None and advice["win"] < 1:
        sure = "No strategy is sure to win" if advice["proven"] else "No sure win was found"
        if advice["source"] == "frequency method":
            sure = "The method is not sure to win"
        click.echo(f"  {sure} in the rows left. This wins {percent(advice['win'])} of the time.")


def _is_last_listed(advice: Json) -> bool:
    """Whether a note already calls the word likely, not certain."""
    return len(advice["candidates"]) == 1 and bool(advice["rare"])


def _runner_up(option: Json, advice: Json) -> str:
    extra = option["expected"] - advice["expected"]
    parts = [f"{option['guess'].upper()}  {extra:+.3f} guesses", f"{option['worst']} at worst"]
    if option["chance"]:
        parts.append(f"{percent(option['chance'])} the answer")
    if option["win"] < 1 and advice["status"] == "open":
        parts.append(f"wins {percent(option['win'])}")
    return ", ".join(parts)


def _print_words_left(advice: Json) -> None:
    candidates, rare, name = advice["candidates"], advice["rare"], advice["list"]
    if candidates:
        click.echo(f"\n{counted(len(candidates), 'word')} left on the {name} list")
        _print_words(candidates, advice["chances"])
    if rare and advice["rows"]:
        click.echo(f"\n{counted(len(rare), 'rarer word')} left, valid on the {name} list")
        _print_words(rare, advice.get("rare_chances", ()))


def _print_words(words: Sequence[str], chances: Sequence[float]) -> None:
    """The likeliest few, with their chances unless all are alike."""
    shown = [word.upper() for word in words[:_WORDS_SHOWN]]
    if len(set(chances)) > 1:
        shown = [f"{word} {percent(chance)}" for word, chance in zip(shown, chances, strict=False)]
    if len(words) > len(shown):
        shown.append(f"and {len(words) - len(shown):,} more")
    print_items(shown)
