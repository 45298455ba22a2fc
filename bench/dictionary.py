"""The first advice on `dictionary`, by command and on the page: python -m bench.dictionary.

The position is the opening one, with all 11,406 words left. The page shows a first suggestion
and then improves it, so both moments are timed.
"""

import json
import resource
import subprocess
import sys
import time
from dataclasses import dataclass

import click
from playwright.sync_api import sync_playwright

from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.site import DIST

TARGET_SECONDS, TARGET_MEGABYTES = 5, 512
_PATIENCE_MS = 900_000
_WORKER_MEMORY = """() => new Promise((resolve) => {
  const worker = document.querySelector("script[worker]").xworker;
  worker.addEventListener("message", ({ data }) => {
    const message = typeof data === "string" ? JSON.parse(data) : {};
    if (message.id === -1) resolve(message.reply.bytes);
  });
  worker.postMessage(JSON.stringify({ id: -1, op: "memory", channel: "bench", args: {} }));
})"""


@dataclass(frozen=True)
class Figure:
    name: str
    seconds: float
    megabytes: float


def by_command() -> list[Figure]:
    """A whole `wordle solve`, which prints only settled advice."""
    start = time.perf_counter()
    command = [sys.executable, "-m", "wordle", "solve", "--list", "dictionary", "--json"]
    printed = subprocess.run(command, capture_output=True, check=True).stdout
    seconds = time.perf_counter() - start
    assert json.loads(printed)["guess"]
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss  # bytes on macOS, else KiB
    return [Figure("command", seconds, peak * (1 if sys.platform == "darwin" else 1024) / 1e6)]


def on_page() -> list[Figure]:
    """From choosing the list, with the engine ready. Memory is the worker's, which only grows."""
    figures = []
    with hosted(DIST) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = Tab(browser, host.url).open("#paths").page
        page.evaluate(_WORKER_MEMORY)  # answered once the engine is free
        start = time.perf_counter()
        page.evaluate("location.hash = '#solve?list=dictionary'")
        word = "/^[a-z]{5}$/i.test(document.querySelector('[data-testid=suggestion]')?.textContent)"
        settled = "document.querySelector('[data-testid=suggestion]').ariaBusy !== 'true'"
        for name, condition in ("page, first suggestion", word), ("page, settled", settled):
            page.wait_for_function(f"() => {condition}", timeout=_PATIENCE_MS)
            seconds = time.perf_counter() - start
            figures.append(Figure(name, seconds, page.evaluate(_WORKER_MEMORY) / 1e6))
        browser.close()
    return figures


def main() -> None:
    """Print each figure beside its target."""
    targets = f"at most {TARGET_SECONDS} s and {TARGET_MEGABYTES} MB"
    click.echo(f"First advice on dictionary: {targets}")
    for measure in by_command, on_page:  # the command first, while it is the only child process
        for figure in measure():
            met = figure.seconds <= TARGET_SECONDS and figure.megabytes <= TARGET_MEGABYTES
            amounts = f"{figure.seconds:6.2f} s {figure.megabytes:5.0f} MB"
            click.echo(f"  {figure.name:<24}{amounts}  {'met' if met else 'MISSED'}")


if __name__ == "__main__":
    main()
