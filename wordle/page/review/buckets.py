"""A picture of how a guess splits the words, with the bucket that came marked."""

from __future__ import annotations

from wordle.page import dom
from wordle.page.board import tile_row
from wordle.page.dom import el
from wordle.page.text import digits
from wordle.page.widgets import bar_chart, folded
from wordle.text import counted, percent

TYPE_CHECKING = False
if TYPE_CHECKING:
    from wordle.page.dom import Element
    from wordle.reports.review import TurnFacts

_FEW = 4


def picture(turn: TurnFacts) -> list[Element]:
    buckets = turn["buckets"]
    if len(buckets) < 2:
        return []
    came = [bucket["pattern"] for bucket in buckets].index(turn["pattern"])

    def table() -> Element:
        bars = [(tile_row("", bucket["pattern"], "tiny"), bucket["words"]) for bucket in buckets]
        caption = f"Words left by each set of colours for {turn['guess'].upper()}"
        return bar_chart(caption, bars, marked=came)

    if len(buckets) <= _FEW:
        return [table()]
    bars = [el("span", cls="came" if index == came else None) for index in range(len(buckets))]
    for index, bar in enumerate(bars):
        dom.set_share(bar, "share", buckets[index]["words"] / buckets[0]["words"])
    caption = (
        f"{len(buckets)} sets of colours could come, leaving up to "
        f"{counted(buckets[0]['words'], 'word')}. The marked one came: it left "
        f"{digits(turn['left'])}, and its chance was {percent(buckets[came]['chance'])}."
    )
    chart = el("div", bars, cls="review-bars", aria_hidden="true")
    figure = el("figure", chart, el("figcaption", caption, cls="fine"))
    return [figure, folded(f"All {len(buckets)} sets of colours", table)]
