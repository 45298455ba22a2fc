"""Pieces that several views show: figures, a bar chart, and long lists that unfold."""

from __future__ import annotations

from wordle.page import dom, spelling
from wordle.page.board import tile_row, tile_rows
from wordle.page.dom import el
from wordle.page.text import digits

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Sequence

    from wordle.errors import Failure
    from wordle.page.dom import Element, Event
    from wordle.rules import Row

_MOST_WORDS_AT_ONCE = 300


def stat(label: str, figure: object, name: str | None = None) -> Element:
    """An entry of a <dl class="stats">. A figure of None is still to come."""
    shown = el("span", "…", cls="muted") if figure is None else figure
    return el("div", el("dt", label), el("dd", shown, data_figure=name))


def show_fault(field: Element, note: Element, message: str) -> None:
    """Mark a field as refused, with the reason in its note. "" takes both away."""
    note.textContent = message
    dom.set_attribute(field, "aria-invalid", "true" if message else None)


def failure_text(failure: Failure) -> list[object]:
    """The message as children for `dom.el` or `dom.fill`, with its patterns drawn as tiles."""
    parts = failure.get("parts") or [failure["message"]]
    return [tile_row("", part, "tiny") if index % 2 else part for index, part in enumerate(parts)]


def word_row(guess: str, pattern: str, size: str = "small") -> Element:
    """Tiles with the letters of the list in use."""
    return tile_row(guess, pattern, size, spelling.in_use.alphabet)


def word_rows(rows: Sequence[Row]) -> Element:
    return tile_rows(rows, alphabet=spelling.in_use.alphabet)


def bar(share: float) -> Element:
    element = el("span", cls="bar")
    dom.set_share(element, "share", share)
    return element


def bar_chart(
    caption: str, bars: Sequence[tuple[object, int]], marked: int | None = None, scale: int = 0
) -> Element:
    """A chart of (label, value) that is also a table of its figures.

    `marked` is the index of a bar to pick out. `scale` is the value of a full bar.
    """
    most = scale or max([value for _, value in bars] + [1])
    rows = []
    for index, (label, value) in enumerate(bars):
        drawn = el("div", bar(value / most), el("span", digits(value), cls="figure"))
        cells = [el("th", label, scope="row"), el("td", drawn)]
        rows.append(el("tr", cells, aria_current="true" if index == marked else None))
    return el("table", el("caption", caption), el("tbody", rows), cls="bar-chart")


def folded(summary: object, content: Callable[[], object], cls: str | None = None) -> Element:
    """A disclosure whose content is made when it is first opened."""
    details = el("details", el("summary", summary), cls=cls)

    def fill(_: object) -> None:
        if details.childElementCount == 1:
            details.append(el("div", content(), cls="stack tight"))

    details.addEventListener("toggle", fill)
    return details


def batched(
    holder: Element, total: int, item: Callable[[int], Element], first: int, later: int
) -> Element:
    """Put the first few of `total` items in the holder. Returns the button that adds more."""

    def draw(batch: int) -> None:
        start = holder.childElementCount
        for index in range(start, min(start + batch, total)):
            holder.append(item(index))
        left = total - holder.childElementCount
        more.textContent, more.hidden = f"Show more ({digits(left)} left)", not left
        if start:  # the keyboard goes on at the first new item, since the button may be gone
            new = holder.children.item(start)
            control = new.querySelector("a, button, summary")
            if not control:
                control, new.tabIndex = new, -1
            control.focus()

    more = dom.button("", lambda: draw(later), "button small more")
    draw(first)
    return more


def word_list(
    words: Sequence[str],
    note: Callable[[int], str] | None = None,
    on_pick: Callable[[str], object] | None = None,
    first: int = 30,
    used: Sequence[str] = (),
) -> Element:
    """Words as chips. `note(index)` is a figure beside the word. `used` are past answers."""

    def chip(index: int) -> Element:
        content = [spelling.face(words[index]), el("small", note(index)) if note else None]
        if words[index] in used:
            content += [" ", el("small", "used", cls="used")]
        if on_pick:
            return el("li", el("button", content, type="button", value=words[index]))
        return el("li", el("span", content))

    def pick(event: Event) -> None:
        picked = event.target.closest("button")
        if picked and on_pick:
            on_pick(picked.value)

    chips = el("ul", cls="words", on_click=pick)
    more = batched(chips, len(words), chip, first, _MOST_WORDS_AT_ONCE)
    return el("div", chips, more, cls="stack tight word-list")
