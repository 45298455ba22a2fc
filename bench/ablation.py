"""What each group of the search's rules of thumb earns, found by taking it out.

Work is counted and not timed, so the figures are the same on any machine, however busy.
"""

import random
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from dataclasses import replace
from typing import Any, NamedTuple
from unittest.mock import patch

import click

from bench.positions import SEED
from bench.report import heading
from wordle.engine.search.effort import ADVICE, PROOF, Effort
from wordle.engine.search.losses import Losses
from wordle.engine.search.policy import POLICY
from wordle.engine.search.problem import Problem
from wordle.engine.search.solver import Solver
from wordle.engine.search.subset_bounds import SubsetBounds
from wordle.engine.search.traps import Traps
from wordle.engine.words import lists
from wordle.engine.words.setting import Setting
from wordle.jobs import finish
from wordle.rules import score

POSITIONS = 35
_COLUMNS = ("sure", "at risk", "proofs")
_Change = AbstractContextManager[object]
_NEVER = 10**9
_PROVEN = (("original", "salet", True), ("likely", "tarse", False))  # list, opener and hard mode
# The list, hard mode, the rows of a game, and the fewest and most words left.
_KINDS = (
    ("today", False, 6, 80, 300),
    ("today", True, 6, 60, 180),
    ("likely", False, 6, 80, 220),
    ("likely", True, 6, 60, 200),
    ("likely", True, 5, 50, 140),  # with fewer rows there is often no sure win
    ("today", False, 4, 50, 120),
    ("english-4", True, 6, 30, 90),  # full of rhymes
)


class Result(NamedTuple):
    work: int
    cost: tuple[int, int]
    proven: bool


def _policy(**changes: Any) -> Callable[[], _Change]:
    return lambda: patch.multiple(POLICY, **changes)


def _method(owner: type, name: str, result: object) -> Callable[[], _Change]:
    return lambda: patch.object(owner, name, lambda *_: result)


def _whole_set(losses: Losses, words: tuple[int, ...], _: int) -> tuple[tuple[int, ...], int]:
    return words, losses._parting(words)


_GROUPS = {
    "a small set's own words first": _policy(candidates_first_to=2),
    "the bound by depth": _policy(by_depth_to_guesses_a_word=0),
    "kept mostly": _method(SubsetBounds, "_kept_mostly", []),
    "recall": _policy(recall_from=_NEVER),
    "traps that a set holds whole": _method(Traps, "within", []),
    "traps that a set holds in part": _method(Traps, "worst_part", None),
    "small traps for two rows": lambda: patch.object(Losses, "_inseparable", _whole_set),
    "patience for a sure win": _policy(patience=1),
    "a sure win first at width 1": _policy(few_rows=0),
    "any sure win from width 20": _policy(any_sure_win_from_width=POLICY.any_loss_from_width),
    "the exact loss of small sets": _policy(any_loss_to=0),
}


def measure(count: int | None) -> None:
    positions = [(problem, ADVICE) for problem in _seeded(count or POSITIONS)]
    tasks = positions + [(bucket, PROOF) for bucket in _proof_buckets()]
    whole = _results(tasks, nullcontext())
    kinds = [
        "proofs" if effort is PROOF else "at risk" if result.cost[0] else "sure"
        for (_, effort), result in zip(tasks, whole, strict=True)
    ]

    def work(results: list[Result], kind: str) -> int:
        return sum(r.work for r, its in zip(results, kinds, strict=True) if its == kind)

    def row(name: str, cells: Iterable[object]) -> None:
        click.echo(f"  {name:<32}" + "".join(f"{cell:>11}" for cell in cells))

    heading("The work of advice with a sure win, of advice without one, and of two proofs")
    row("", (*_COLUMNS, "worse", "better", "proven"))
    row("searches", map(kinds.count, _COLUMNS))
    row("work with every rule", (f"{work(whole, kind):,}" for kind in _COLUMNS))
    for name, taken_out in _GROUPS.items():
        found = _results(tasks, taken_out())
        changes = [f"{work(found, k) / (work(whole, k) or 1) - 1:+.1%}" for k in _COLUMNS]
        worse = sum(new.cost > old.cost for new, old in zip(found, whole, strict=True))
        better = sum(new.cost < old.cost for new, old in zip(found, whole, strict=True))
        proven = sum(r.proven for r in found) - sum(r.proven for r in whole)
        row(name, (*changes, worse, better, f"{proven:+}"))


def _proof_buckets() -> Iterator[Problem]:
    for list_name, opener, hard in _PROVEN:
        yield from Problem.at(Setting(lists.named(list_name), hard)).after(opener).values()


def _seeded(count: int) -> Iterator[Problem]:
    """One random answer against another, for each kind of position in turn."""
    rng = random.Random(SEED)
    for number in range(count):
        list_name, hard, rows, fewest, most = _KINDS[number % len(_KINDS)]
        setting = replace(Setting(lists.named(list_name), hard), max_rows=rows)
        while True:
            opener, answer = rng.sample(setting.word_list.answers, 2)
            problem = Problem.at(setting, [(opener, score(opener, answer))])
            if fewest <= len(problem.weights) <= most:
                yield problem
                break


def _results(tasks: list[tuple[Problem, Effort]], change: _Change) -> list[Result]:
    results = []
    with change:
        for problem, effort in tasks:
            solver = finish(Solver.after_search(problem, effort))
            strategy = finish(solver.strategy())
            results.append(Result(solver.work, strategy.cost, strategy.proven))
    return results
