"""How long the luck-free paths take, on the command line and on the page."""

import subprocess
import sys
import time
from statistics import median

from playwright.sync_api import sync_playwright

from tests.e2e.browsers import launch_chromium
from tests.e2e.harness import Tab, hosted
from wordle.builder.site import DIST
from wordle.engine import lists

ALL_TARGET_SECONDS, LOOK_UP_TARGET_MS = 3, 200
_RUNS = 5
_WORDS = 40

# From sending the form to the first frame that shows the path.
_TIME_LOOK_UP = """(word) => new Promise((resolve) => {
  const field = document.getElementById("paths-word");
  const line = document.querySelector('[data-testid="path"]');
  const check = () => {
    if (line.textContent.endsWith(word.toUpperCase())) resolve(performance.now() - start);
    else requestAnimationFrame(check);
  };
  field.value = word;
  const start = performance.now();
  field.form.requestSubmit();
  requestAnimationFrame(check);
})"""


def all_paths_seconds() -> float:
    start = time.perf_counter()
    command = [sys.executable, "-m", "wordle", "path", "--all"]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - start


def look_up_milliseconds() -> list[float]:
    """For words spread over the list. The first is sent the moment that the engine is ready."""
    answers = sorted(lists.named("original").answers)
    with hosted(DIST) as host, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = Tab(browser, host.url).open("#paths").page
        times = []
        for word in answers[:: len(answers) // _WORDS][:_WORDS]:
            times.append(page.evaluate(_TIME_LOOK_UP, word))
            page.wait_for_selector('[data-testid="strategy-path"][aria-busy="false"]')
        browser.close()
    return times


def main() -> None:
    seconds = median(all_paths_seconds() for _ in range(_RUNS))
    _report(
        f"wordle path --all, whole process, median of {_RUNS}", seconds, ALL_TARGET_SECONDS, "s"
    )
    first, *later = look_up_milliseconds()
    _report("Look-up on the page, first", first, LOOK_UP_TARGET_MS, "ms")
    _report(f"Look-up on the page, median of {len(later)}", median(later), LOOK_UP_TARGET_MS, "ms")
    _report(f"Look-up on the page, slowest of {len(later)}", max(later), LOOK_UP_TARGET_MS, "ms")


def _report(name: str, figure: float, target: int, unit: str) -> None:
    shown = f"{figure:.2f}" if unit == "s" else f"{figure:.0f}"
    verdict = "met" if figure <= target else "missed"
    print(f"{name}: {shown} {unit} (target {target} {unit}, {verdict})")


if __name__ == "__main__":
    main()
