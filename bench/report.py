"""Print figures beside their targets."""

import math
from collections.abc import Sequence

import click

_DECIMALS = {"s": 2, "ms": 0, "MB": 1, "%": 1, "x": 2, "": 3}


def heading(text: str) -> None:
    click.echo(f"\n{text}")


def show(
    name: str, figure: float, unit: str, at_most: float | None = None, at_least: float | None = None
) -> None:
    line = f"  {name:<46}{figure:9.{_DECIMALS[unit]}f} {unit:<2}"
    if at_most is not None:
        line += f"  at most {at_most}: {'met' if figure <= at_most else 'MISSED'}"
    if at_least is not None:
        line += f"  at least {at_least}: {'met' if figure >= at_least else 'MISSED'}"
    click.echo(line.rstrip())


def percentile_95(figures: Sequence[float]) -> float:
    return sorted(figures)[math.ceil(0.95 * len(figures)) - 1]
