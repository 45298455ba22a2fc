"""Run the benchmark. docs/internals/benchmark.md has the figures and their method."""

from collections.abc import Callable
from pathlib import Path

import click

from bench import (
    ablation,
    advice,
    boards,
    boards_page,
    dictionary,
    earlier,
    keys,
    lengths,
    paths,
    pictures,
    proofs,
    quality,
    rankings,
    rating,
    review,
    startup,
)

_PARTS = (
    "proofs",
    "rankings",
    "advice",
    "quality",
    "ablation",
    "startup",
    "keys",
    "paths",
    "review",
    "rating",
    "practice",
    "dictionary",
    "lengths",
    "pictures",
    "boards",
    "boards-page",
)


@click.command()
@click.argument(
    "parts", nargs=-1, type=click.Choice(list(dict.fromkeys([*_PARTS, *earlier.PARTS])))
)
@click.option(
    "--peer",
    type=click.Path(
        exists=True, dir_okay=False, executable=True, resolve_path=True, path_type=Path
    ),
    help="The binary of alex1770/wordle, to time beside our proofs.",
)
@click.option(
    "--beside",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="A built checkout of an earlier version, to compare with in these parts: "
    + ", ".join(earlier.PARTS),
)
@click.option(
    "--count",
    type=click.IntRange(1),
    help="How many runs, positions or games: for proofs, quality, ablation and --beside.",
)
def main(parts: tuple[str, ...], peer: Path | None, beside: Path | None, count: int | None) -> None:
    """Print each figure beside its target. Let nothing else run meanwhile."""
    if unfit := set(parts) - set(earlier.PARTS if beside else _PARTS):
        raise click.UsageError(f"{min(unfit)} {'does not take' if beside else 'needs'} --beside.")
    if beside:
        earlier.measure(beside, parts, count)
        return
    measures: dict[str, Callable[[], None]] = {
        "proofs": lambda: proofs.measure(peer, count),
        "rankings": lambda: rankings.measure(peer),
        "advice": advice.measure,
        "quality": lambda: quality.measure(count),
        "ablation": lambda: ablation.measure(count),
        "startup": startup.measure,
        "keys": keys.measure,
        "paths": paths.measure,
        "review": review.measure,
        "rating": rating.measure,
        "practice": rating.measure_practice,
        "dictionary": dictionary.measure,
        "lengths": lengths.measure,
        "pictures": pictures.measure,
        "boards": boards.measure,
        "boards-page": boards_page.measure,
    }
    for part in parts or _PARTS:
        measures[part]()


main(prog_name="python -m bench")
