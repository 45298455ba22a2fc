"""The built site in Chromium, served from this machine at full speed."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from playwright.sync_api import sync_playwright

from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.site import DIST

_ASK = """([op, args]) => new Promise((resolve, reject) => {
  const worker = document.querySelector("script[worker]").xworker, start = performance.now();
  worker.addEventListener("message", function hear({ data }) {
    const { id, reply, error } = typeof data === "string" ? JSON.parse(data) : {};
    if (id !== -1 || !(reply || error)) return;
    worker.removeEventListener("message", hear);
    error ? reject(Error(error.message)) : resolve([reply, (performance.now() - start) / 1000]);
  });
  worker.postMessage(JSON.stringify({ id: -1, op, channel: "bench", args }));
})"""


@contextmanager
def opened(link: str) -> Iterator[Tab]:
    """A phone-sized tab whose engine is ready. A fault in the page ends the benchmark."""
    with hosted(DIST) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        tab = Tab(browser, host.url).open(link)
        yield tab
        tab.check()
        browser.close()


def timed_reply(tab: Tab, op: str, **args: object) -> tuple[Any, float]:
    """The worker's reply to a question, and the seconds until it came."""
    reply, seconds = tab.page.evaluate(_ASK, [op, args])
    return reply, seconds


def engine_megabytes(tab: Tab) -> float:
    """The size of the worker's WebAssembly memory, which only grows, and so is its peak."""
    return float(timed_reply(tab, "memory")[0]["bytes"]) / 1e6
