"""The work that one key gives the page, on a CPU slowed four times."""

from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, sync_playwright

from bench.report import heading, percentile_95, show
from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.site import DIST

_SLOWED, _FRAME_MS, _ROUNDS, _REST_MS = 4, 16.7, 8, 150
_GAMES = {
    "Play, one board": ("#play?game=unlimited", "tarse\n"),
    "Play, eight boards": ("#play?game=unlimited&boards=8", "tarse\ncolin\ndumpy\n"),
    "Solve, one board": ("#solve?rows=tarse:-y--y", ""),
    "Solve, eight boards": ("#solve?boards=8&rows=tarse:" + "/".join(["-y--y", "--y--"] * 4), ""),
}
# From the key to the end of the layout that follows the page's last change of the DOM.
_STOPWATCH = """() => {
  window.works = [];
  let start;
  addEventListener("keydown", ({ timeStamp }) => {
    start = timeStamp;
    works.push(0);
  }, true);
  new MutationObserver(() => {
    document.body.offsetHeight;
    works[works.length - 1] ||= performance.now() - start;
  }).observe(document.querySelector("main"), {
    subtree: true, childList: true, characterData: true, attributes: true,
  });
}"""


def measure(earlier: Path | None = None) -> None:
    heading(f"A key's script and layout, on a CPU slowed {_SLOWED} times")
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        for name, (link, played) in _GAMES.items():
            ours = _milliseconds(browser, DIST, link, played)
            show(f"{name}, median", median(ours), "ms", at_most=_FRAME_MS)
            show("  95th percentile", percentile_95(ours), "ms")
            if earlier:
                theirs = _milliseconds(browser, earlier / "dist", link, played)
                show("  earlier, median", median(theirs), "ms")


def _milliseconds(browser: Browser, site: Path, link: str, played: str) -> list[float]:
    """Four letters are typed and deleted again, so that no word is whole and no search begins."""
    with hosted(site) as host:
        tab = Tab(browser, host.url).open(link)
        page = tab.page
        page.keyboard.press("Escape")
        page.keyboard.type(played, delay=400)
        page.wait_for_timeout(4000)
        page.evaluate(_STOPWATCH)
        session = tab.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": _SLOWED})
        for key in [*"chil", *["Backspace"] * 4] * _ROUNDS:
            page.keyboard.press(key)
            page.wait_for_timeout(_REST_MS)
        works: list[float] = page.evaluate("works")
        tab.close()
    if not all(works):
        raise RuntimeError(f"A key changed nothing at {link}.")
    return works
