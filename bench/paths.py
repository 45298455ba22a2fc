"""How long the luck-free paths take, on the command line and on the page."""

from statistics import median

from bench.browser import opened
from bench.process import WORDLE, timed
from bench.report import heading, show
from wordle.engine.words import lists

_MOST_LOOK_UP_MS = 200
_RUNS = 5
_WORDS = 40

# From sending the form to the first frame that shows the path.
_TIME_LOOK_UP = """(word) => new Promise((resolve) => {
  const field = document.querySelector("[role=combobox]");
  const check = () => {
    const line = document.querySelector('[data-testid="path"]');
    if (line?.textContent.endsWith(word.toUpperCase())) resolve(performance.now() - start);
    else requestAnimationFrame(check);
  };
  field.value = word;
  field.dispatchEvent(new Event("input"));
  const start = performance.now();
  field.form.requestSubmit();
  requestAnimationFrame(check);
})"""


def look_up_milliseconds() -> list[float]:
    """For words spread over the list. The first is sent the moment that the engine is ready."""
    answers = sorted(lists.named("original").answers)
    times = []
    with opened("#paths") as tab:
        for word in answers[:: len(answers) // _WORDS][:_WORDS]:
            times.append(tab.page.evaluate(_TIME_LOOK_UP, word))
    return times


def measure() -> None:
    heading("Luck-free paths")
    seconds = median(timed([*WORDLE, "path", "--all"]).seconds for _ in range(_RUNS))
    show(f"wordle path --all, median of {_RUNS}", seconds, "s", at_most=3)
    first, *later = look_up_milliseconds()
    show("look-up on the page, first", first, "ms", at_most=_MOST_LOOK_UP_MS)
    show(f"look-up on the page, median of {len(later)} more", median(later), "ms")
    show("look-up on the page, slowest of those", max(later), "ms", at_most=_MOST_LOOK_UP_MS)
