"""A picture of how a guess splits the words, with the bucket that came marked."""

from __future__ import annotations

from wordle.page import dom, spelling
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
_MOST_DRAWN = 243  # all that five letters can give; eight give over a thousand


def picture(turn: TurnFacts) -> list[Element]:
    count = len(turn["buckets"])
    if count < 2:
        return []
    buckets = [
        bucket
        for index, bucket in enumerate(turn["buckets"])
        if index < _MOST_DRAWN or bucket["pattern"] == turn["pattern"]
    ]
    came = [bucket["pattern"] for bucket in buckets].index(turn["pattern"])

    def table() -> Element:
        bars = [(tile_row("", bucket["pattern"], "tiny"), bucket["words"]) for bucket in buckets]
        caption = f"Words left by each set of colours for {spelling.capitals(turn['guess'])}"
        return bar_chart(caption, bars, marked=came)

    if len(buckets) <= _FEW:
        return [table()]
    bars = [el("span", cls="came" if index == came else None) for index in range(len(buckets))]
    for index, bar in enumerate(bars):
        dom.set_share(bar, "share", buckets[index]["words"] / buckets[0]["words"])
    caption = (
        f"{digits(count)} sets of colours could come, leaving up to "
        f"{counted(buckets[0]['words'], 'word')}. The marked one came: it left "
        f"{digits(turn['left'])}, and its chance was {percent(buckets[came]['chance'])}."
    )
    chart = el("div", bars, cls="review-bars", aria_hidden="true")
    figure = el("figure", chart, el("figcaption", caption, cls="fine"))
    which = f"All {count}" if len(buckets) == count else f"The {_MOST_DRAWN} largest"
    return [figure, folded(which + " sets of colours", table)]
