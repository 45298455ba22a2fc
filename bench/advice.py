"""How fast the Solve view's advice is."""

from dataclasses import dataclass
from statistics import median

from bench.browser import engine_megabytes, opened
from bench.positions import Case, largest_buckets, on_the_tree, seeded
from bench.report import heading, percentile_95, show
from tests.e2e.harness import Tab

MOST_MEGABYTES = 250
_TERRIBLE = [Case("today", (("qajaq", "-----"),), hard) for hard in (False, True)]
_CANCEL_AFTER_MS = (100, 300, 1000, 2000, 3000)

# From following the link to the frames that show the first suggestion and the settled one.
_STOPWATCH = """([link, withFigures]) => new Promise((resolve) => {
  const start = performance.now();
  let first;
  const check = () => {
    const { textContent: word, ariaBusy } = document.querySelector("[data-testid=suggestion]");
    const now = performance.now() - start;
    if (word) first ??= now;
    const isDue = withFigures && !document.querySelector("[data-testid=expected]");
    if (word && ariaBusy === "false" && !isDue) resolve([first, now]);
    else requestAnimationFrame(check);
  };
  history.pushState(null, "", link);
  dispatchEvent(new HashChangeEvent("hashchange"));
  requestAnimationFrame(check);
})"""


@dataclass(frozen=True)
class Shown:
    first_ms: float
    settled_ms: float


def measure() -> None:
    cases, largest = seeded(), largest_buckets()
    with opened("#solve") as tab:
        tab.page.wait_for_selector("[data-testid=suggestion][aria-busy=false]")
        on_tree = [advise(tab, case).settled_ms for case in on_the_tree()]
        heading(f"Advice on the tree, {len(on_tree)} positions")
        show("median", median(on_tree), "ms")
        show("95th percentile", percentile_95(on_tree), "ms", at_most=50)
        shown = [advise(tab, case) for case in cases + largest]
        _show_times(f"Advice off the tree, all {len(shown)} positions", shown, has_targets=True)
        show("engine memory after them", engine_megabytes(tab), "MB", at_most=MOST_MEGABYTES)
        _show_times(f"Of those, the {len(largest)} largest buckets", shown[len(cases) :])
        _measure_terrible_opener(tab)


def advise(tab: Tab, case: Case) -> Shown:
    """The next position follows at once, while the engine still looks for this one's runners-up."""
    return timed(tab, case.link)


def timed(tab: Tab, link: str, with_figures: bool = False) -> Shown:
    return Shown(*tab.page.evaluate(_STOPWATCH, [link, with_figures]))


def _show_times(title: str, shown: list[Shown], has_targets: bool = False) -> None:
    heading(title)
    for name, times, target in (
        ("first suggestion", [s.first_ms for s in shown], 300),
        ("settled", [s.settled_ms for s in shown], 500),
    ):
        show(f"{name}, median", median(times), "ms")
        if has_targets:
            show(f"{name}, 95th percentile", percentile_95(times), "ms", at_most=target)
        show(f"{name}, slowest", max(times), "ms", at_most=3000)


def _measure_terrible_opener(tab: Tab) -> None:
    heading("QAJAQ all grey, in the same tab")
    edited, waits = on_the_tree()[0], []
    for case in _TERRIBLE:
        shown, mode = advise(tab, case), "hard" if case.hard else "normal"
        show(f"{mode}: first suggestion", shown.first_ms, "ms")
        show(f"{mode}: settled", shown.settled_ms, "ms")
        for delay in _CANCEL_AFTER_MS:
            waits.append(advise(tab, edited).settled_ms)
            tab.go(case.link).page.wait_for_timeout(delay)
        waits.append(advise(tab, edited).settled_ms)
    show("an edit gets its advice mid-search, slowest", max(waits), "ms")
    show("engine memory", engine_megabytes(tab), "MB", at_most=MOST_MEGABYTES)
