"""How soon a phone's screenshot is on the board, once it is chosen."""

import statistics

from playwright.sync_api import FilePayload

from bench.browser import opened
from bench.report import heading, show
from tests.e2e.solving import Solve
from tests.reading.drawn_boards import THEMES, Look, draw, encoded

_RUNS = 5
_ROWS = (("stare", "-----"), ("cloud", "-g---"), ("fling", "-ggg-"), ("blink", "ggggg"))
# From the input's change to the frame after the last row has its letters, on the page's clock.
_STOPWATCH = """(word) => {
  const shows = () => document.querySelector("[data-testid=board]").textContent.includes(word);
  window.seconds = new Promise((resolve) => {
    const start = ({ timeStamp }) => {
      const look = () => {
        if (shows()) resolve((performance.now() - timeStamp) / 1000);
        else requestAnimationFrame(look);
      };
      look();
    };
    addEventListener("change", start, { capture: true, once: true });
  });
}"""


def measure() -> None:
    heading("A screenshot of 1170 x 2532, with the engine ready")
    picture = encoded(draw(_ROWS, Look(THEMES["dark"], screen="phone")))
    file = FilePayload(name="board.png", mimeType="image/png", buffer=picture)
    seconds = [_first_reading(file) for _ in range(_RUNS)]
    show("on the board, the first of a visit", statistics.median(seconds), "s", at_most=1.5)


def _first_reading(file: FilePayload) -> float:
    """No chooser opens, so the reader has no head start."""
    with opened("#solve") as tab:
        solve = Solve(tab)
        solve.settled()
        tab.page.evaluate(_STOPWATCH, _ROWS[-1][0])
        tab.page.get_by_test_id("image-input").set_input_files(file)
        seconds = float(tab.page.wait_for_function("window.seconds").json_value())
        assert [solve.row(index) for index in range(len(_ROWS))] == list(map(":".join, _ROWS))
        return seconds
