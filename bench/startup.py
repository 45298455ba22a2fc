"""How fast the built site starts at 9 Mbit/s and 60 ms."""

import statistics
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import BrowserContext, Playwright, expect, sync_playwright

from bench.report import heading, show
from bench.slow_host import SlowHost
from tests.e2e.browsers import find_chromium
from wordle.builder.site import DIST

_RUNS = 5
_SOLVE = "#solve?rows=crane:--y-g"
TARGETS = {
    "the board is painted": (0.5, "s"),
    "keys work": (1, "s"),
    "first advice, one row after a popular opener": (1, "s"),
    "the same, over the engine's time": (0.35, "x"),
    "the engine is ready, first visit": (7, "s"),
    "downloaded in all, first visit": (6, "MB"),
    "the engine is ready, later visit": (2, "s"),
}
# Seconds since the navigation began, on the page's own clock.
_STOPWATCH = """
window.reached = {};
new MutationObserver(() => {
  for (const name of ["page", "engine"]) {
    if (document.documentElement.dataset[name] !== "ready") continue;
    reached[name] ??= performance.now() / 1000;
  }
}).observe(document, { subtree: true, attributeFilter: ["data-page", "data-engine"] });
new MutationObserver(() => {
  const settled = document.querySelector("[data-testid=suggestion][aria-busy=false]");
  if (settled?.textContent) reached.advice ??= performance.now() / 1000;
}).observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
const watchBoard = () => {
  if (!document.querySelector("[data-testid=board]")) requestAnimationFrame(watchBoard);
  else reached.board = performance.now() / 1000;
};
requestAnimationFrame(watchBoard);
"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime / 1000"


def visit(context: BrowserContext, url: str) -> dict[str, float]:
    page = context.new_page()
    page.add_init_script(_STOPWATCH)
    page.goto(url, wait_until="commit")
    page.wait_for_selector('html[data-offline="ready"]', state="attached", timeout=120_000)
    page.keyboard.press("Escape")
    page.keyboard.press("q")
    expect(page.get_by_test_id("board").locator(".tile").first).to_have_text("q")
    page.keyboard.press("Backspace")
    reached: dict[str, float] = page.evaluate("reached")
    reached["board"] = max(reached["board"], page.evaluate(_FIRST_PAINT))
    page.close()
    return reached


@contextmanager
def new_profile(playwright: Playwright) -> Iterator[BrowserContext]:
    with tempfile.TemporaryDirectory() as profile:
        context = playwright.chromium.launch_persistent_context(
            profile,
            executable_path=find_chromium(playwright),
            viewport={"width": 360, "height": 640},
        )
        context.pages[0].wait_for_timeout(1500)  # the browser's own start is not the site's
        yield context
        context.close()


def first_advice(playwright: Playwright, host: SlowHost) -> list[float]:
    """On a first visit to Solve: its time, and that over the engine's."""
    with new_profile(playwright) as context:
        page = context.new_page()
        page.add_init_script(_STOPWATCH)
        page.goto(host.url + _SOLVE, wait_until="commit")
        page.wait_for_function("() => reached.advice && reached.engine", timeout=120_000)
        reached = page.evaluate("reached")
    return [reached["advice"], reached["advice"] / reached["engine"]]


def visits(playwright: Playwright, host: SlowHost) -> list[float]:
    """The figures of TARGETS, in their order."""
    with new_profile(playwright) as context:
        host.bytes_sent = 0
        first = visit(context, host.url)
        megabytes = host.bytes_sent / 1e6
        later = visit(context, host.url)
    advice = first_advice(playwright, host)
    return [first["board"], first["page"], *advice, first["engine"], megabytes, later["engine"]]


def measure() -> None:
    with SlowHost(DIST) as host, sync_playwright() as playwright:
        threading.Thread(target=host.serve_forever, daemon=True).start()
        results = [visits(playwright, host) for _ in range(_RUNS)]
        host.shutdown()
    heading(f"Start-up at 9 Mbit/s and 60 ms, median of {_RUNS}")
    columns = zip(*results, strict=True)
    for (name, (target, unit)), column in zip(TARGETS.items(), columns, strict=True):
        show(name, statistics.median(column), unit, at_most=target)
