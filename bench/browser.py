"""The built site in Chromium, served from this machine at full speed."""

from collections.abc import Iterator
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.site import DIST

_ENGINE_MEMORY = """() => new Promise((resolve) => {
  const worker = document.querySelector("script[worker]").xworker;
  worker.addEventListener("message", ({ data }) => {
    const message = typeof data === "string" ? JSON.parse(data) : {};
    if (message.id === -1) resolve(message.reply.bytes);
  });
  worker.postMessage(JSON.stringify({ id: -1, op: "memory", channel: "bench", args: {} }));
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


def engine_megabytes(tab: Tab) -> float:
    """The size of the worker's WebAssembly memory, which only grows, and so is its peak."""
    return float(tab.page.evaluate(_ENGINE_MEMORY)) / 1e6
