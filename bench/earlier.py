"""The same measures in this checkout and in another, which `make build` has built.

The two take turns, so that a slow spell of the machine falls on both.
"""

import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median
from typing import TypeVar

import click
from playwright.sync_api import sync_playwright

from bench import keys, rankings
from bench.advice import MOST_MEGABYTES, advise
from bench.browser import engine_megabytes
from bench.positions import Case, largest_buckets, off_the_book, on_the_tree, seeded
from bench.proofs import PROOFS, Proof
from bench.report import heading, percentile_95, show
from bench.review import Game, seeded_games
from bench.slow_host import SlowHost
from bench.startup import first_advice, new_profile, visit
from bench.waiting import Player, unbooked_openers
from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.node import ROOT

Side = TypeVar("Side")
Task = TypeVar("Task")

# Advice is timed in whole frames, so on the tree even equal pages need many runs to agree.
_PROOF_RUNS, _TREE_RUNS, _VISITS = 5, 10, 15
_OPENERS, _GAMES = 60, 16  # as many as take about four minutes
_MOST_RATIO = 1.05
_MOST_PROOF_RATIO = 1.1  # the peer's time is the same for both, so its ratios change as much
# Between its turns a tab rests on a won game, so that no search of its own slows the other.
_IDLE, _REST_MS = "#solve?rows=crane:ggggg", 150


def measure(earlier: Path, parts: Sequence[str], count: int | None) -> None:
    heading(f"Ours, that of {earlier.name}, and their ratio")
    for part in parts or PARTS:
        PARTS[part](earlier, count)


def _proofs(earlier: Path, count: int | None) -> None:
    def seconds(root: Path, proof: Proof) -> dict[str, float]:
        run, total = proof.ours(1, _wordle_of(root))
        return {f"proof of {total}, {proof.list_name}{', hard' * proof.hard}": run.seconds}

    figures = _in_turns(
        [ROOT, earlier], [p for p in PROOFS for _ in range(count or _PROOF_RUNS)], seconds
    )
    _compare(figures, "s", most_ratio=_MOST_PROOF_RATIO)


def _rankings(earlier: Path, count: int | None) -> None:
    """The best opener of all: `count` times on a short list, and once on `original`."""

    def seconds(root: Path, options: tuple[str, ...]) -> dict[str, float]:
        run, best = rankings.best_opener(options, _wordle_of(root))
        return {f"best opener, {best['total']}, CPU time": run.cpu_seconds}

    with tempfile.TemporaryDirectory() as folder:
        own = ("--words", rankings.own_answers(Path(folder)), "--jobs", "1")
        tasks = [*[own] * (count or _PROOF_RUNS), rankings.ORIGINAL]
        _compare(_in_turns([ROOT, earlier], tasks, seconds), "s", most_ratio=_MOST_PROOF_RATIO)


def _advice(earlier: Path, count: int | None) -> None:
    def on_tree(tab: Tab, case: Case) -> dict[str, float]:
        return {"advice on the tree": off_tree(tab, case)["settled advice"]}

    def off_tree(tab: Tab, case: Case) -> dict[str, float]:
        shown = advise(tab, case)
        tab.go(_IDLE).page.wait_for_timeout(_REST_MS)
        return {"first suggestion": shown.first_ms, "settled advice": shown.settled_ms}

    def off_book(tab: Tab, case: Case) -> dict[str, float]:
        return {f"{name} off the book": ms for name, ms in off_tree(tab, case).items()}

    with _tabs(earlier) as tabs:
        _compare(_in_turns(tabs, on_the_tree() * _TREE_RUNS, on_tree), "ms")
        for cases, run in (seeded() + largest_buckets(), off_tree), (off_the_book(), off_book):
            figures = _in_turns(tabs, cases[:count], run)
            _compare(figures, "ms")
            _compare(figures, "ms", percentile_95, "95th percentile")


def _startup(earlier: Path, count: int | None) -> None:
    def start(host: SlowHost, _: int) -> dict[str, float]:
        with new_profile(playwright) as context:
            first, later = visit(context, host.url), visit(context, host.url)
        return {
            "the board is painted": first["board"],
            "keys work": first["page"],
            "first advice": first_advice(playwright, host)[0],
            "the engine is ready": first["engine"],
            "the same, later visit": later["engine"],
        }

    with (
        sync_playwright() as playwright,
        SlowHost(ROOT / "dist") as ours,
        SlowHost(earlier / "dist") as theirs,
    ):
        for host in ours, theirs:
            threading.Thread(target=host.serve_forever, daemon=True).start()
        _compare(_in_turns([ours, theirs], range(count or _VISITS), start), "s", most_ratio=1.1)
        for host in ours, theirs:
            host.shutdown()


def _waiting(earlier: Path, count: int | None) -> None:
    def wait(player: Player, case: Case) -> dict[str, float]:
        return {"settled advice off the book": player.play(case)}

    with _tabs(earlier) as tabs:
        players = list(map(Player, tabs, (ROOT, earlier)))
        figures = _in_turns(players, unbooked_openers(count or _OPENERS), wait)
        _compare(figures, "ms", at_most=100)
        _compare(figures, "ms", percentile_95, "95th percentile", most_ratio=0.5)
        _compare(figures, "ms", max, "slowest")


def _played(earlier: Path, count: int | None) -> None:
    def wait(player: Player, game: Game) -> dict[str, float]:
        return {"a review after Solve": player.review(game)}

    with _tabs(earlier) as tabs:
        players = list(map(Player, tabs, (ROOT, earlier)))
        figures = _in_turns(players, seeded_games()[: count or _GAMES], wait)
        _compare(figures, "ms")
        _compare(figures, "ms", percentile_95, "95th percentile", at_most=300)


def _keys(earlier: Path, _: int | None) -> None:
    keys.measure(earlier)


PARTS = {
    "proofs": _proofs,
    "rankings": _rankings,
    "advice": _advice,
    "waiting": _waiting,
    "played": _played,
    "startup": _startup,
    "keys": _keys,
}


@contextmanager
def _tabs(earlier: Path) -> Iterator[list[Tab]]:
    """A tab of each checkout's site, ours first. At the end it shows each engine's memory."""
    with ExitStack() as stack:
        browser = stack.enter_context(launch_chromium(stack.enter_context(sync_playwright())))
        hosts = [stack.enter_context(hosted(root / "dist")) for root in (ROOT, earlier)]
        tabs = [Tab(browser, host.url).open("#solve") for host in hosts]
        yield tabs
        show("engine memory", engine_megabytes(tabs[0]), "MB", at_most=MOST_MEGABYTES)
        show("  earlier", engine_megabytes(tabs[1]), "MB")
        tabs[0].check()


def _wordle_of(root: Path) -> tuple[str, ...]:
    return str(root / ".venv/bin/python"), "-m", "wordle"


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
    at_most: float | None = None,
    most_ratio: float = _MOST_RATIO,
) -> None:
    for name, (ours, theirs) in figures.items():
        if not (ours and theirs):
            raise click.ClickException(f"Only one of the checkouts gives this: {name}.")
        show(f"{name}, {label}", summary(ours), unit, at_most)
        show("  earlier", summary(theirs), unit)
        show("  ratio", summary(ours) / summary(theirs), "x", at_most=most_ratio)
