"""How often settled advice is the proven optimum, on positions that nothing was tuned on."""

import click

from bench.positions import Case, seeded
from bench.report import heading, show
from bench.waiting import unbooked_openers
from wordle.engine.analysis.advice import Adviser
from wordle.engine.search.effort import Effort
from wordle.engine.search.policy import FULL_WIDTH
from wordle.engine.search.solver import best_strategy
from wordle.jobs import Job, finish
from wordle.running.cores import all_cores, on_cores

_UNSEEN_SEEDS = (1229, 1230)  # choose others after tuning with these in view
_UNBOOKED = 30  # many of them leave 1,000 words, whose proof takes its whole budget
_UNFINISHED = "the proof did not finish"
_PROOF = Effort((1, FULL_WIDTH), budget=100_000_000)


def measure(count: int | None) -> None:
    cases = [case for seed in _UNSEEN_SEEDS for case in seeded(seed)][:count]
    _measure(cases, "positions after popular openers")
    _measure(unbooked_openers(count or _UNBOOKED), "after openers that the book lacks")


def _measure(cases: list[Case], name: str) -> None:
    sizes = [len(case.problem.weights) for case in cases]
    found = finish(on_cores(all_cores())(_miss, cases, sizes, "Proving"))
    misses = [(case, miss) for case, miss in zip(cases, found, strict=True) if miss]
    heading(f"Settled advice against the proven optimum, {len(cases)} {name}")
    show("equal", 100 * (1 - len(misses) / len(cases)), "%", at_least=99)
    if finished := len(cases) - found.count(_UNFINISHED):
        show(f"of the {finished} whose proof finished", 100 * found.count(None) / finished, "%")
    for case, miss in misses:
        click.echo(f"    {case.link}: {miss}")


def _miss(case: Case) -> Job[str | None]:
    """How the advice falls short, if it does. A proof that does not finish counts against it."""
    advised = yield from Adviser(case.setting, case.rows).best()
    best = advised if advised.proven else (yield from best_strategy(case.problem, _PROOF))
    if not best.proven:
        return _UNFINISHED
    if advised.win < best.win:
        return f"wins {advised.win:.4%} for {best.win:.4%}"
    if advised.total > best.total:
        return f"{advised.mean - best.mean:.4f} guesses more"
    return None
