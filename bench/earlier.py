"""Proofs, advice and start-up beside another checkout's, which `make build` has built.

The two take turns, so that a slow spell of the machine falls on both.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from typing import TypeVar

from playwright.sync_api import Playwright, sync_playwright

from bench.advice import advise
from bench.positions import Case, largest_buckets, off_the_book, on_the_tree, seeded
from bench.proofs import PROOFS, Proof
from bench.report import heading, percentile_95, show
from bench.slow_host import SlowHost
from bench.startup import new_profile, visit
from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.node import ROOT

Side = TypeVar("Side")
Task = TypeVar("Task")

# Advice is timed in whole frames, so on the tree even equal pages need many runs to agree.
_PROOF_RUNS, _TREE_RUNS, _VISITS = 5, 10, 15
_MOST_RATIO = 1.05
# Between its turns a tab rests on a won game, so that no search of its own slows the other.
_IDLE, _REST_MS = "#solve?rows=crane:ggggg", 150


def measure(earlier: Path) -> None:
    heading(f"Ours, that of {earlier.name}, and their ratio")
    for proof in PROOFS:
        _prove(proof, earlier)
    with sync_playwright() as playwright:
        measure_advice(playwright, earlier)
        measure_start(playwright, earlier)


def _prove(proof: Proof, earlier: Path) -> None:
    def seconds(root: Path, _: int) -> dict[str, float]:
        run, _ = proof.ours(1, (str(root / ".venv/bin/python"), "-m", "wordle"))
        return {f"proof, {proof.list_name}{', hard' * proof.hard}": run.seconds}

    _compare(_in_turns([ROOT, earlier], range(_PROOF_RUNS), seconds), "s")


def measure_advice(playwright: Playwright, earlier: Path) -> None:
    def on_tree(tab: Tab, case: Case) -> dict[str, float]:
        return {"advice on the tree": off_tree(tab, case)["settled advice"]}

    def off_tree(tab: Tab, case: Case) -> dict[str, float]:
        shown = advise(tab, case)
        tab.go(_IDLE).page.wait_for_timeout(_REST_MS)
        return {"first suggestion": shown.first_ms, "settled advice": shown.settled_ms}

    def off_book(tab: Tab, case: Case) -> dict[str, float]:
        return {f"{name} off the book": ms for name, ms in off_tree(tab, case).items()}

    with ExitStack() as stack, launch_chromium(playwright) as browser:
        hosts = [stack.enter_context(hosted(root / "dist")) for root in (ROOT, earlier)]
        tabs = [Tab(browser, host.url).open("#solve") for host in hosts]
        _compare(_in_turns(tabs, on_the_tree() * _TREE_RUNS, on_tree), "ms")
        for cases, run in (seeded() + largest_buckets(), off_tree), (off_the_book(), off_book):
            figures = _in_turns(tabs, cases, run)
            _compare(figures, "ms")
            _compare(figures, "ms", percentile_95, "95th percentile")


def measure_start(playwright: Playwright, earlier: Path) -> None:
    def start(host: SlowHost, _: int) -> dict[str, float]:
        with new_profile(playwright) as context:
            first, later = visit(context, host.url), visit(context, host.url)
        return {
            "the board is painted": first["board"],
            "keys work": first["page"],
            "the engine is ready": first["engine"],
            "the same, later visit": later["engine"],
        }

    with SlowHost(ROOT / "dist") as ours, SlowHost(earlier / "dist") as theirs:
        for host in ours, theirs:
            threading.Thread(target=host.serve_forever, daemon=True).start()
        _compare(_in_turns([ours, theirs], range(_VISITS), start), "s")
        for host in ours, theirs:
            host.shutdown()


def _in_turns(
    sides: Sequence[Side], tasks: Iterable[Task], run: Callable[[Side, Task], Mapping[str, float]]
) -> dict[str, tuple[list[float], list[float]]]:
    """Each named figure's values on both sides. They go first by turns, too."""
    figures = defaultdict[str, tuple[list[float], list[float]]](lambda: ([], []))
    for turn, task in enumerate(tasks):
        for side in (1, 0) if turn % 2 else (0, 1):
            for name, figure in run(sides[side], task).items():
                figures[name][side].append(figure)
    return figures


def _compare(
    figures: Mapping[str, tuple[list[float], list[float]]],
    unit: str,
    summary: Callable[[Sequence[float]], float] = median,
    label: str = "median",
) -> None:
    for name, (ours, theirs) in figures.items():
        show(f"{name}, {label}", summary(ours), unit)
        show("  earlier", summary(theirs), unit)
        show("  ratio", summary(ours) / summary(theirs), "x", at_most=_MOST_RATIO)
