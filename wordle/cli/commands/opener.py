"""`wordle opener`: what an opener costs, beside the best known one."""

from collections.abc import Callable, Sequence

import click

from wordle.cli.options import hard_option, jobs_option, json_option, list_option, prove_option
from wordle.cli.output import bold, print_bars, print_json
from wordle.engine.words.lists import WordList
from wordle.jobs import Json
from wordle.reports import openers
from wordle.running.parallel_ranking import on_cores
from wordle.running.progress import run_with_progress
from wordle.text import counted, percent

_BUCKETS_SHOWN = 8
_COLUMNS_AT_ONCE = 4


@click.command("opener")
@click.argument("typed", nargs=-1, required=True, metavar="WORD...")
@list_option()
@hard_option
@prove_option
@jobs_option
@json_option
def command(
    typed: tuple[str, ...], word_list: WordList, hard: bool, prove: bool, jobs: int, as_json: bool
) -> None:
    """Compare openers with each other and with the best known.

    Words that are joined by + are a fixed pair, played whatever colours the first one gets.

    \b
      wordle opener crane adieu
      wordle opener arose+until --list original
    """
    request = {"list": word_list.name, "hard": hard, "prove": prove}
    texts = _openings(typed)
    found = [run_with_progress(openers.describe({**request, "text": text})) for text in texts]
    for text, opening in zip(texts, found, strict=True):
        opening |= run_with_progress(openers.cost({**request, "text": text}, on_cores(jobs)))
    best = run_with_progress(openers.best(request))
    best |= run_with_progress(openers.describe({**request, "text": best["word"]}))
    for opening in [*found, best]:
        opening["extra"] = opening["expected"] - best["expected"]
        del opening["word"]
    if as_json:
        print_json({"list": word_list.name, "hard": hard, "openers": found, "best": best})
        return
    for opening in found:
        _print_buckets(opening)
    mode = ", in hard mode" if hard else ""
    click.echo(f"On the {word_list.name} list{mode}, the best known opener is {_name(best)}.")
    columns = found if any(one["words"] == best["words"] for one in found) else [*found, best]
    for start in range(0, len(columns), _COLUMNS_AT_ONCE):
        _print_side_by_side(columns[start : start + _COLUMNS_AT_ONCE])


def _openings(arguments: Sequence[str]) -> list[str]:
    """Each argument is an opening, unless a + or a "then" joins it to the one before."""
    texts: list[str] = []
    joining = False
    for argument in arguments:
        is_joint = argument.lower() in ("+", "then")
        if texts and (joining or is_joint):
            texts[-1] += " " + argument
        else:
            texts.append(argument)
        joining = is_joint
    return texts


def _name(opening: Json) -> str:
    return "+".join(opening["words"]).upper()


def _print_buckets(opening: Json) -> None:
    buckets = opening["buckets"]
    click.echo(bold(f"{_name(opening)}: the largest of {counted(len(buckets), 'bucket')}"))
    print_bars({" ".join(part["patterns"]): part["count"] for part in buckets[:_BUCKETS_SHOWN]})
    click.echo("\n".join([*opening["notes"], ""]))


_FIGURES: dict[str, Callable[[Json], str]] = {
    "": _name,
    "Expected guesses": lambda o: f"{o['expected']:.4f}",
    "  beside the best": lambda o: f"{o['extra']:+.4f}",
    "  standing": lambda o: "proven" if o["proven"] else "best found",
    "Worst case": lambda o: str(o["worst"]),
    "Wins in six": lambda o: percent(o["win"]),
    "Buckets": lambda o: f"{len(o['buckets']):,}",
    "Largest bucket": lambda o: f"{o['largest']:,}",
    "Mean words left": lambda o: f"{o['left']:,.1f}",
    "Entropy, bits": lambda o: f"{o['entropy']:.3f}",
    "Words covered": lambda o: f"{o['covered']:,}",
    "  of the list": lambda o: percent(o["covered"] / o["answers"]),
}


def _print_side_by_side(columns: Sequence[Json]) -> None:
    click.echo()
    widths = [max(len(_name(opening)), 10) + 3 for opening in columns]
    for label, figure in _FIGURES.items():
        cells = (figure(one).rjust(width) for one, width in zip(columns, widths, strict=True))
        click.echo(f"{label:<18}{''.join(cells)}")
