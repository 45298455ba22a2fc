"""Pieces that several views show: progress, a bar chart and a long list of words."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.dom import el
from wordle.page.text import count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.page.dom import Element, Json

_MOST_AT_ONCE = 500


class Progress:
    """A stage, a bar and a Cancel button. Put `element` in the view; it is hidden when idle."""

    def __init__(self, on_cancel: Callable[[], object]) -> None:
        self._on_cancel = on_cancel
        self._stage = el("span")
        self._bar = el("progress", max=1)
        cancel = dom.button("Cancel", self._cancel, "button small")
        self.element = el("div", self._stage, self._bar, cancel, cls="progress", hidden=True)

    def start(self, stage: str) -> None:
        self._bar.removeAttribute("value")
        self.update({"stage": stage})
        self.element.hidden = False

    def update(self, news: Json) -> None:
        """Take a job's {progress, stage}. Fit to be an `on_news` handler."""
        if news.get("stage"):
            self._stage.textContent = news["stage"]
            self._bar.setAttribute("aria-label", news["stage"])
        if news.get("progress") is not None:
            self._bar.value = news["progress"]

    def stop(self) -> None:
        self.element.hidden = True

    def _cancel(self) -> None:
        self.stop()
        self._on_cancel()


def bar_chart(
    caption: str,
    bars: Sequence[tuple[object, float]],
    figure: Callable[[float], str] | None = None,
    marked: int | None = None,
    scale: float = 0,
) -> Element:
    """A chart of (label, value) that is also a table of its figures.

    `marked` is the index of a bar to pick out. `scale` is the value of a full bar.
    """
    most = scale or max([value for _, value in bars] + [0]) or 1
    rows = []
    for index, (label, value) in enumerate(bars):
        bar = el("span", cls="bar")
        dom.set_share(bar, "share", value / most)
        shown = el("span", figure(value) if figure else count(int(value)), cls="figure")
        cells = [el("th", label, scope="row"), el("td", el("div", bar, shown))]
        rows.append(el("tr", cells, aria_current="true" if index == marked else None))
    return el("table", el("caption", caption), el("tbody", rows), cls="bar-chart")


def word_list(
    words: Sequence[str],
    note: Callable[[int], str] | None = None,
    on_pick: Callable[[str], object] | None = None,
    first: int = 30,
) -> Element:
    """Words as chips, drawn a batch at a time. `note(index)` is a figure beside the word."""
    chips = el("ul", cls="words")
    shown = 0

    def draw(batch: int) -> None:
        nonlocal shown
        for index in range(shown, min(shown + batch, len(words))):
            content = [words[index], el("small", note(index)) if note else None]
            if on_pick:
                chips.append(el("li", el("button", content, type="button", value=words[index])))
            else:
                chips.append(el("li", el("span", content)))
        shown = min(shown + batch, len(words))
        more.textContent = f"Show more ({count(len(words) - shown)} left)"
        more.hidden = shown == len(words)

    def pick(event: Element) -> None:
        chip = event.target.closest("button")
        if chip and on_pick:
            on_pick(chip.value)

    more = dom.button("", lambda: draw(min(shown * 3, _MOST_AT_ONCE)), "button small")
    chips.addEventListener("click", pick)
    draw(first)
    return el("div", chips, more, cls="word-list")
